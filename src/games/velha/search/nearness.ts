import { weightIndex } from './codes.ts';
import { perShape } from './geometry.ts';
import { WEIGHTS } from './weights.ts';

/** A move appeals more near the last two, up to this many rows and columns away. */
export const NEAR = 4;

/** The place of an offset's weight, laid out as those of two patterns are; -1 when it has none. */
export function nearIndex(down: number, right: number): number {
  const far = Math.max(Math.abs(down), Math.abs(right));
  return far > NEAR ? -1 : weightIndex(far, Math.min(Math.abs(down), Math.abs(right)));
}

/** By `size * last + cell`: the appeal that a cell owes to the last move. Row `size` is for none. */
export const nearnessOf = perShape(({ rows, cols }) => {
  const size = rows * cols;
  const spread = (weights: number[]) => {
    const table = new Int16Array((size + 1) * size);
    for (let down = -NEAR; down <= NEAR; down++) {
      for (let right = -NEAR; right <= NEAR; right++) {
        const weight = weights[nearIndex(down, right)] ?? 0;
        for (let row = Math.max(0, -down); row < Math.min(rows, rows - down); row++) {
          for (let col = Math.max(0, -right); col < Math.min(cols, cols - right); col++) {
            table[(size + 1) * (row * cols + col) + down * cols + right] = weight;
          }
        }
      }
    }
    return table;
  };
  return { own: spread(WEIGHTS.nearOwn), rival: spread(WEIGHTS.nearRival) };
});
