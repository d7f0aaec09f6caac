import type { Cell } from '../../../core/grid.ts';
import { range } from '../../../core/lists.ts';
import type { Board } from '../lines.ts';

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

/** `cell`, then its images under each turn or mirror that leaves the marks as they are. */
export const twinsOf = (cell: Cell, board: Board): Cell[] =>
  range(board.rows === board.cols ? 2 * TRANSPOSE : TRANSPOSE)
    .filter((symmetry) =>
      board.marks.every((mark, at) => board.marks[imageOf(at, symmetry, board)] === mark),
    )
    .map((symmetry) => imageOf(cell, symmetry, board));
