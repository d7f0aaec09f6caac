import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import { must } from '../../../core/result.ts';
import { type Board, other, windowsThrough } from '../board.ts';

/** A stretch of `line` cells, and the cells just beyond its ends where a mark would make it too long. */
export interface Window {
  cells: Cell[];
  flanks: Cell[];
}

function flanksOf({ cols, marks }: Board, cells: Cell[]): Cell[] {
  const beyond = (end: Cell, inner: Cell): Cell[] => {
    const col = 2 * (end % cols) - (inner % cols);
    const cell = 2 * end - inner;
    return col >= 0 && col < cols && cell >= 0 && cell < marks.length ? [cell] : [];
  };
  return [cells, [...cells].reverse()].flatMap(([end, inner]) => beyond(must(end), must(inner)));
}

/** The windows through `cell` with which `seat` can still win. */
export const openWindows = (board: Board, cell: Cell, seat: Seat): Window[] =>
  windowsThrough(board, cell)
    .filter((cells) => cells.every((at) => board.marks[at] !== other(seat)))
    .map((cells) => ({ cells, flanks: board.exact ? flanksOf(board, cells) : [] }))
    .filter(({ flanks }) => flanks.every((at) => board.marks[at] !== seat));
