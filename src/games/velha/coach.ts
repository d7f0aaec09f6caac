import {
  type Clock,
  LEVELS,
  type Mind,
  type Rating,
  type Seat,
  type Skill,
} from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { isRung, RUNGS, strengthOf } from '../../core/ladder.ts';
import { pick, type Random } from '../../core/random.ts';
import { ratingOf, wayAt } from '../../core/rating.ts';
import { type Board, hasLadder, other, shapeOf } from './board.ts';
import { ladderMove } from './ladder.ts';
import { firstChoice, kindMoves, reply, velhaMove } from './opponents.ts';
import { reviewVelha } from './review.ts';
import { marksIn, type VelhaHint, type VelhaParts } from './rules.ts';
import { FORKS, MAKES_THREE, WINS } from './search/patterns.ts';
import { Position } from './search/position.ts';
import type { Verdict } from './search/search.ts';

/** What can be seen on the board comes first, then what was proven, and last what only seems so. */
export function reasonFor(board: Board, seat: Seat, { move, value }: Verdict): VelhaHint['reason'] {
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

/** How No meu ritmo plays one move. */
function skillAt(board: Board, rating: Rating, random: Random): Skill | 'kind' {
  const skills = ['easy' as const, ...(hasLadder(board) ? RUNGS : LEVELS.slice(1))];
  const scale = skills.map((skill) => [ratingOf(skill), skill] as const);
  return wayAt<Skill | 'kind'>([[0, 'kind'], ...scale], rating, random);
}

export function skilledMove(
  board: Board,
  seat: Seat,
  level: Skill | Rating,
  random: Random,
  clock: Clock,
): Cell {
  const skill = typeof level === 'number' ? skillAt(board, level, random) : level;
  if (skill === 'kind') return pick(kindMoves(board), random);
  return isRung(skill)
    ? ladderMove(board, seat, strengthOf(skill), random)
    : velhaMove(board, seat, skill, random, clock);
}

export const mind: Mind<VelhaParts> = {
  move: ({ view }, level, random, clock) => skilledMove(view, view.turn, level, random, clock),
  hint: ({ view }, clock) => velhaHint(view, view.turn, clock),
  comments: ({ view, events }, clock) =>
    reviewVelha(
      { ...shapeOf(view), opening: view.opening },
      marksIn(events),
      clock,
      view.outcome?.winner,
    ),
};
