import { LEVELS, type Mind, type Rating, type Skill } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { nearestLevel } from '../../core/ladder.ts';
import { pick, type Random } from '../../core/random.ts';
import { RATINGS, type Scale, wayAt } from '../../core/rating.ts';
import { must } from '../../core/result.ts';
import { skilledMove, velhaHint } from '../../games/velha/coach.ts';
import { WRONG_ANSWERS } from './about.ts';
import type { QuizParts } from './rules.ts';

const WRONG_BY_RATING: Scale<number> = [
  [0, 75],
  ...LEVELS.map((level) => [RATINGS[level], WRONG_ANSWERS[level]] as const),
];

/** One of the choices on offer, wrong as often as the level is. */
export function quizAnswer(
  choices: readonly Cell[],
  right: Cell,
  level: Skill | Rating,
  random: Random,
): Cell {
  const wrong = choices.filter((choice) => choice !== right);
  const often =
    typeof level === 'number'
      ? wayAt(WRONG_BY_RATING, level, random)
      : WRONG_ANSWERS[nearestLevel(level)];
  return random(100) < often ? pick(wrong, random) : right;
}

export const mind: Mind<QuizParts> = {
  move: ({ view, answerKey }, level, random, clock) =>
    view.asking
      ? quizAnswer(view.legal, must(answerKey[0]), level, random)
      : skilledMove(view, view.turn, level, random, clock),

  hint({ view }, clock) {
    const hint = velhaHint(view, view.turn, clock);
    // What is proven of plain play does not hold where a turn can be lost.
    const isProof = ['forces-win', 'holds-draw', 'resists'].includes(hint.reason);
    return isProof ? { ...hint, reason: 'promising' } : hint;
  },

  // Turns are lost by chance and no line can be forced, so only the answers are judged.
  comments: ({ events }) => [
    { slip: null },
    ...events
      .filter((event) => event.type === 'answer')
      .map(({ ok, prompt, right }) => ({
        slip: ok ? null : { kind: 'wrong-answer' as const, better: [], prompt, right },
      })),
  ],
};
