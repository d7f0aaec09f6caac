import type { Size } from '../../core/grid.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Shape } from './lines.ts';

const MIN_SIDE = 3;
const MAX_SIDE = 20;
const MIN_LINE = 3;
const MAX_LINE = 6;

export type InvalidShape =
  | { code: 'side-out-of-range'; min: number; max: number }
  | { code: 'line-out-of-range'; min: number; max: number };

export function defaultLine({ rows, cols }: Size): number {
  const longer = Math.max(rows, cols);
  return Math.min(longer, longer <= 7 ? 4 : 5);
}

export function checkShape(size: Size, line = defaultLine(size)): Result<Shape, InvalidShape> {
  const { rows, cols } = size;
  const longer = Math.max(rows, cols);
  if (Math.min(rows, cols) < MIN_SIDE || longer > MAX_SIDE) {
    return fail({ code: 'side-out-of-range', min: MIN_SIDE, max: MAX_SIDE });
  }
  const max = Math.min(MAX_LINE, longer);
  if (line < MIN_LINE || line > max) return fail({ code: 'line-out-of-range', min: MIN_LINE, max });
  return ok({ rows, cols, line });
}
