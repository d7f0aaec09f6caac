import type { Cell } from '../../../core/grid.ts';
import { range } from '../../../core/lists.ts';
import { must } from '../../../core/result.ts';
import type { Board } from '../board.ts';

const FLIP_ROWS = 1;
const FLIP_COLS = 2;
const TRANSPOSE = 4;

function imageOf(cell: Cell, symmetry: number, { rows, cols }: Board): Cell {
  let row = Math.floor(cell / cols);
  let col = cell % cols;
  if (symmetry & FLIP_ROWS) row = rows - 1 - row;
  if (symmetry & FLIP_COLS) col = cols - 1 - col;
  return symmetry & TRANSPOSE ? col * cols + row : row * cols + col;
}

/** Each turn or mirror that leaves the marks as they are, as the image of every cell. */
export const symmetriesOf = (board: Board): Cell[][] =>
  range(board.rows === board.cols ? 2 * TRANSPOSE : TRANSPOSE)
    .filter((symmetry) =>
      board.marks.every((mark, at) => board.marks[imageOf(at, symmetry, board)] === mark),
    )
    .map((symmetry) => board.marks.map((_, cell) => imageOf(cell, symmetry, board)));

/** `cell`, then its other images. */
export const twinsOf = (cell: Cell, symmetries: readonly Cell[][]): Cell[] =>
  symmetries.map((images) => must(images[cell]));
