import type { Size } from '../core/grid.ts';
import type { Lineup } from './menu-tree.ts';

export type BoardChoice = Size & { line?: number };

const sizes = (...pairs: [number, number][]): Size[] =>
  pairs.map(([rows, cols]) => ({ rows, cols }));

const VELHA_BOARDS = [
  { rows: 3, cols: 3, line: 3 },
  { rows: 5, cols: 5, line: 4 },
  { rows: 15, cols: 15, line: 5 },
];

/** The boards that set-up screens offer. The first is the default. */
export function boardChoices(lineup: Lineup): BoardChoice[] {
  if (lineup.game === 'velha') return VELHA_BOARDS;
  if (lineup.kind === 'practice') return sizes([2, 3], [2, 2], [2, 4], [3, 4], [4, 4]);
  return sizes([4, 4], [4, 5], [4, 6], [6, 6], [8, 8], [10, 10]);
}
