/** A place on a board: its index in reading order. */
export type Cell = number;

export interface Size {
  rows: number;
  cols: number;
}

/** A cell as people name it, counted from 1 at the top left. */
export interface Place {
  row: number;
  col: number;
}

export const placeOf = (cell: Cell, { cols }: Size): Place => ({
  row: Math.floor(cell / cols) + 1,
  col: (cell % cols) + 1,
});

export const cellAt = ({ row, col }: Place, { rows, cols }: Size): Cell | null =>
  row >= 1 && row <= rows && col >= 1 && col <= cols ? (row - 1) * cols + col - 1 : null;

export const isOnBoard = (cell: Cell, { rows, cols }: Size): boolean =>
  Number.isInteger(cell) && cell >= 0 && cell < rows * cols;

export const centreOf = ({ rows, cols }: Size): Cell =>
  Math.floor(rows / 2) * cols + Math.floor(cols / 2);

export type Direction = 'up' | 'down' | 'left' | 'right';

/** The next cell that way, or the same one at the edge. */
export function neighbour(cell: Cell, direction: Direction, size: Size): Cell {
  const { row, col } = placeOf(cell, size);
  const down = Number(direction === 'down') - Number(direction === 'up');
  const right = Number(direction === 'right') - Number(direction === 'left');
  return cellAt({ row: row + down, col: col + right }, size) ?? cell;
}

export const formatSize = ({ rows, cols }: Size): string => `${rows}x${cols}`;

export function parseSize(text: string): Size | null {
  const found = /^\s*(\d{1,4})\s*[x×]\s*(\d{1,4})\s*$/i.exec(text);
  return found ? { rows: Number(found[1]), cols: Number(found[2]) } : null;
}

/** On 3x3 the digits lie as on a numeric keypad: 7 is top left, 1 bottom left. */
export const hasNumpad = ({ rows, cols }: Size): boolean => rows === 3 && cols === 3;
export const numpadKey = (cell: Cell): number => 7 - 3 * Math.floor(cell / 3) + (cell % 3);
export const numpadCell = (key: number): Cell | null =>
  key >= 1 && key <= 9 ? numpadKey(key - 1) - 1 : null;
