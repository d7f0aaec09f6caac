import { sum } from '../core/lists.ts';
import { clip, padEnd, padStart, widthOf } from './width.ts';

const GAP = '  ';
const NARROWEST = 8;

/** Aligns rows, numbers to the right. The column `elastic` is shortened when `width` is too little. */
export function alignColumns(
  rows: (string | number)[][],
  elastic: number,
  width: number,
): string[] {
  const widths: number[] = [];
  const numeric: boolean[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) {
      widths[index] = Math.max(widths[index] ?? 0, widthOf(String(cell)));
      numeric[index] ||= typeof cell === 'number';
    }
  }
  const excess = sum(widths) + GAP.length * (widths.length - 1) - width;
  if (excess > 0) widths[elastic] = Math.max(NARROWEST, (widths[elastic] ?? 0) - excess);

  return rows.map((row) =>
    row
      .map((cell, index) => {
        const room = widths[index] ?? 0;
        return (numeric[index] ? padStart : padEnd)(clip(String(cell), room), room);
      })
      .join(GAP)
      .trimEnd(),
  );
}
