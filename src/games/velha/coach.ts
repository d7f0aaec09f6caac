import type { Clock, Mind, Seat, Skill } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { isRung, nearestLevel, strengthOf } from '../../core/ladder.ts';
import type { Random } from '../../core/random.ts';
import { must } from '../../core/result.ts';
import type { Board } from './board.ts';
import { other, shapeOf } from './board.ts';
import { ladderMove } from './ladder.ts';
import { firstChoice, reply, velhaAnswer, velhaMove } from './opponents.ts';
import { choiceCell } from './questions.ts';
import { reviewVelha } from './review.ts';
import type { VelhaEvent, VelhaHint, VelhaParts } from './rules.ts';
import { marksIn } from './rules.ts';
import { FORKS, MAKES_THREE, WINS } from './search/patterns.ts';
import { Position } from './search/position.ts';
import type { Verdict } from './search/search.ts';
import { proven } from './search/search.ts';

/** What can be seen on the board comes first, then what was proven, and last what only seems so. */
function reasonFor(board: Board, seat: Seat, { move, value }: Verdict): VelhaHint['reason'] {
  const position = new Position(board);
  const rival = other(seat);
  const makes = position.threat(move, seat);
  const denies = position.threat(move, rival);
  if (makes === WINS) return 'wins';
  if (denies === WINS) return 'blocks';
  if (makes === FORKS) return 'forks';
  if (value === 'win') return 'forces-win';
  if (value === 'loss') return 'resists';
  const facedFork = position.count(FORKS, rival) > 0;
  if (value === 'draw') return facedFork ? 'stops-fork' : 'holds-draw';
  position.place(move, seat);
  if (facedFork && position.count(FORKS, rival) === 0) return 'stops-fork';
  if (makes >= MAKES_THREE) return 'threatens';
  return denies >= MAKES_THREE ? 'defends' : 'promising';
}

export function velhaHint(board: Board, seat: Seat, clock: Clock): VelhaHint {
  const verdict = reply(board, seat, firstChoice, clock);
  return { cell: verdict.move, reason: reasonFor(board, seat, verdict) };
}

export const skilledMove = (
  board: Board,
  seat: Seat,
  skill: Skill,
  random: Random,
  clock: Clock,
): Cell =>
  isRung(skill)
    ? ladderMove(board, seat, strengthOf(skill), random)
    : velhaMove(board, seat, skill, random, clock);

/** With questions, turns are lost by chance and no line can be forced, so only the answers are judged. */
const answerSlips = (events: readonly VelhaEvent[]): (VelhaParts['slip'] | null)[] =>
  events
    .filter((event) => event.type === 'answer')
    .map(({ ok, prompt, right }) =>
      ok ? null : { kind: 'wrong-answer', better: [], prompt, right },
    );

export const mind: Mind<VelhaParts> = {
  move({ view, events }, level, random, clock) {
    const last = events.at(-1);
    if (last?.type === 'ask')
      return choiceCell(
        view,
        velhaAnswer(last.choices.length, last.right, nearestLevel(level), random),
      );
    return view.puzzle
      ? must(view.puzzle.solution[view.moves])
      : skilledMove(view, view.turn, level, random, clock);
  },
  hint({ view }, clock) {
    if (view.puzzle) {
      const cell = must(view.puzzle.solution[view.moves]);
      return { cell, reason: reasonFor(view, view.turn, proven(cell, 'win')) };
    }
    const hint = velhaHint(view, view.turn, clock);
    // What is proven of plain play does not hold where a turn can be lost.
    const isProof = ['forces-win', 'holds-draw', 'resists'].includes(hint.reason);
    return view.quiz && isProof ? { ...hint, reason: 'promising' } : hint;
  },
  comments({ view, events }, clock) {
    const cells = marksIn(events);
    if (view.quiz) return [null, ...answerSlips(events)].map((slip) => ({ slip }));
    if (!view.puzzle)
      return reviewVelha(
        { ...shapeOf(view), opening: view.opening },
        cells,
        clock,
        view.outcome?.winner,
      );
    const win = { cells: view.puzzle.solution, wasMissed: false };
    return [{ slip: null, win }, ...cells.map(() => ({ slip: null }))];
  },
  par: () => null,
};
