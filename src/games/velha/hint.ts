import type { Seat } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { must } from '../../core/result.ts';
import type { Clock } from './clock.ts';
import { moveScore, perfectMoves } from './exact.ts';
import { type Board, freeCells, other, winningCells, winningRun, withMark } from './lines.ts';

export interface VelhaHint {
  cell: Cell;
  reason:
    | 'wins'
    | 'blocks'
    | 'forks'
    | 'stops-fork'
    | 'forces-win'
    | 'holds-draw'
    | 'resists'
    | 'threatens'
    | 'defends'
    | 'promising';
}

const forks = (board: Board, cell: Cell, seat: Seat): boolean =>
  winningCells(withMark(board, cell, seat), seat).length > 1;

function reasonFor(board: Board, cell: Cell, seat: Seat): VelhaHint['reason'] {
  if (winningRun(board, cell, seat)) return 'wins';
  if (winningRun(board, cell, other(seat))) return 'blocks';
  if (forks(board, cell, seat)) return 'forks';
  const score = moveScore(board, cell, seat);
  if (score !== 0) return score > 0 ? 'forces-win' : 'resists';
  return freeCells(board).some((at) => forks(board, at, other(seat))) ? 'stops-fork' : 'holds-draw';
}

export function velhaHint(board: Board, seat: Seat, _clock: Clock): VelhaHint {
  const cell = must(perfectMoves(board, seat)[0]);
  return { cell, reason: reasonFor(board, cell, seat) };
}
