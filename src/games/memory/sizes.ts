import type { Size } from '../../core/grid.ts';
import { allBest, range } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';

export const MODES = ['standard', 'classic', 'practice'] as const;
export type Mode = (typeof MODES)[number];

const MAX_SIDE = 10;
export const MAX_PAIRS = (MAX_SIDE * MAX_SIDE) / 2;
export const MIN_PAIRS = 8;
export const MIN_PRACTICE_PAIRS = 2;

export type InvalidSize =
  | { code: 'side-out-of-range'; min: number; max: number }
  | { code: 'odd-cells'; size: Size; nearest: Size[] }
  | { code: 'too-few-cards'; min: number; practice: boolean };

const ALL_SIZES = range(MAX_SIDE * MAX_SIDE).map((n) => ({
  rows: Math.floor(n / MAX_SIDE) + 1,
  cols: (n % MAX_SIDE) + 1,
}));

export const pairsOn = ({ rows, cols }: Size): number => (rows * cols) / 2;

export function checkSize({ rows, cols }: Size, mode: Mode): Result<Size, InvalidSize> {
  const size = { rows, cols };
  if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > MAX_SIDE) {
    return fail({ code: 'side-out-of-range', min: 1, max: MAX_SIDE });
  }
  const practice = mode === 'practice';
  const fewest = practice ? MIN_PRACTICE_PAIRS : MIN_PAIRS;
  if (!Number.isInteger(pairsOn(size))) {
    const valid = ALL_SIZES.filter((s) => Number.isInteger(pairsOn(s)) && pairsOn(s) >= fewest);
    const nearest = allBest(valid, (s) => -Math.hypot(s.rows - rows, s.cols - cols));
    return fail({ code: 'odd-cells', size, nearest });
  }
  return pairsOn(size) < fewest
    ? fail({ code: 'too-few-cards', min: 2 * fewest, practice })
    : ok(size);
}

/** The squarest of the largest boards that so many pairs fill. */
export function largestBoard(pairs: number): Size {
  const filled = ALL_SIZES.filter(
    (size) => size.rows <= size.cols && Number.isInteger(pairsOn(size)) && pairsOn(size) <= pairs,
  );
  return allBest(filled, pairsOn).reduce((a, b) => (b.rows > a.rows ? b : a));
}

/** The squarest of the smallest boards that hold so many pairs. */
export function smallestBoard(pairs: number): Size {
  const enough = range(MAX_PAIRS + 1)
    .slice(MIN_PRACTICE_PAIRS)
    .map(largestBoard)
    .find((size) => pairsOn(size) >= pairs);
  return enough ?? largestBoard(MAX_PAIRS);
}
