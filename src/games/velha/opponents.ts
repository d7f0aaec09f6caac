import type { Level, Seat } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { pick, type Random } from '../../core/random.ts';
import { easyMoves, mediumMoves } from './casual.ts';
import type { Clock } from './clock.ts';
import { perfectMoves } from './exact.ts';
import type { Board } from './lines.ts';

/** The moves that each level chooses among, with equal chances. */
export const CANDIDATES: Record<Level, (board: Board, seat: Seat) => Cell[]> = {
  easy: easyMoves,
  medium: mediumMoves,
  hard: perfectMoves,
};

export const velhaMove = (
  board: Board,
  seat: Seat,
  level: Level,
  random: Random,
  _clock: Clock,
): Cell => pick(CANDIDATES[level](board, seat), random);
