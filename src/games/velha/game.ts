import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { hasNumpad } from '../../core/grid.ts';
import { isRung } from '../../core/ladder.ts';
import { same } from '../../core/lists.ts';
import { extrasFor } from '../../core/media.ts';
import { ok } from '../../core/result.ts';
import { Count, EXTRAS, PairSchema } from '../../core/schemas.ts';
import { checkShape, hasLadder, shapeOf } from './board.ts';
import { isWholePuzzle, puzzleTries, withPuzzles } from './puzzle.ts';
import { isWholeQuiz, timeToRead } from './questions.ts';
import { quizLesson, velhaWithQuestions } from './quiz.ts';
import type { VelhaParts, VelhaSetup } from './rules.ts';
import { statesOf } from './rules.ts';

const QuizSchema = v.pipe(
  v.object({
    pairs: v.array(PairSchema),
    asks: v.picklist([0, 1]),
    choices: v.array(v.array(Count)),
    ...EXTRAS,
  }),
  v.check((quiz) => isWholeQuiz(quiz)),
);

const isOpenAfter = ({ opening = [], ...shape }: VelhaSetup): boolean =>
  statesOf(shape, opening)[opening.length]?.outcome === null;

export const velhaGame: Game<VelhaParts> = {
  rules: withPuzzles(velhaWithQuestions),
  mind: async () => (await import('./coach.ts')).mind,
  searches: (board, level = 'hard') => (level === 'hard' || isRung(level)) && !hasNumpad(board),
  hasLadder,
  mostSeats: 2,
  undoes: ({ quiz, solutions }) => !quiz && !solutions,
  hints: ({ quiz }) => !quiz?.asking,
  setupSchema: v.pipe(
    v.object({
      rows: Count,
      cols: Count,
      line: Count,
      exact: v.optional(v.literal(true)),
      opening: v.optional(v.array(Count)),
      solutions: v.optional(v.array(v.array(Count))),
      quiz: v.optional(QuizSchema),
    }),
    v.check(
      (setup) =>
        same(checkShape(setup), ok(shapeOf(setup))) && isOpenAfter(setup) && isWholePuzzle(setup),
    ),
  ),
  seatsOf: () => 2,
  deckOf: ({ deck }) => deck ?? null,
  optionsOf: ({ quiz, ...shape }) =>
    quiz
      ? { ...shape, deck: { name: '', pairs: quiz.pairs, ...extrasFor(quiz.pairs, quiz) } }
      : shape,
  lessonOf: quizLesson,
  triesOf: puzzleTries,
  favouring: (options, first) => ({ ...options, first }),
  isShrunk: () => false,
  modeOf: ({ quiz, solutions }) => (quiz ? 'quiz' : solutions ? 'puzzle' : null),
  unranked: ({ quiz, opening }) => (quiz ? 'quiz' : opening ? 'opening' : null),
  cellsLeft: () => 1,
  pauseBefore({ quiz }) {
    const shown = quiz?.asking ?? quiz?.missed;
    return quiz ? timeToRead(shown) : 0;
  },
  scoresOf: () => null,
  movesOf: (seat, moves) => Math.ceil((moves - seat) / 2),
};
