import { type Place, placeOf, type Size } from '../../core/grid.ts';
import type { Board } from './lines.ts';

/** It lies between cells when a side is even. */
export const centreOf = ({ rows, cols }: Size): Place => ({
  row: (rows + 1) / 2,
  col: (cols + 1) / 2,
});

/** In steps, a diagonal one counting as one. */
export const distance = (a: Place, b: Place): number =>
  Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));

export const markedPlaces = (board: Board): Place[] =>
  board.marks.flatMap((mark, cell) => (mark === null ? [] : placeOf(cell, board)));
