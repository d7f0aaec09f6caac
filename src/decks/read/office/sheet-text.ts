import { MAX_UNPACKED_BYTES } from '../limits.ts';
import { isWide } from '../rows.ts';
import { DECIMAL } from '../score.ts';
import { quoted } from '../text/typed.ts';
import type { Row } from '../types.ts';
import { Overgrown } from './xml.ts';

export interface Sheet {
  name: string;
  isHidden: boolean;
  rows(): Row[];
}

/**
 * A sheet as it would be pasted: a line for each row, with tabs between the cells. So a sheet is
 * read, and mended, like any other list. In one column, `gato - cat` is a pair as it is when typed.
 */
export function textOfSheet(rows: readonly Row[]): string {
  const isTable = rows.some(isWide);
  // At the start of a line, these would be taken for a bullet, a heading or a rule.
  const needsQuotes = (cell: string, column: number) =>
    /^(?:"|=#)/.test(cell) ||
    (isTable
      ? column === 1 && /^(?:[^\p{L}\d]|\w{1,5} ?[-–.)、．º°])/u.test(cell)
      : DECIMAL.test(cell));
  let text = '';
  let lastLine = 1;
  for (const { line, cells, unusable } of rows) {
    text += '\n'.repeat(Math.min(Math.max(line - lastLine, text ? 1 : 0), 2 ** 20));
    lastLine = line;
    let last = 1;
    const columns = unusable
      ? [...new Set([...cells.keys(), ...unusable.keys()])].sort((a, b) => a - b)
      : cells.keys();
    for (const column of columns) {
      const cell = cells.get(column) ?? '';
      const error = /^#[\w/]{1,12}[!?]?$/.test(cell) ? cell : '#N/A';
      const shown = unusable?.has(column)
        ? `=${error}`
        : needsQuotes(cell, column)
          ? quoted(cell)
          : cell;
      text += '\t'.repeat(Math.max(column - last, column > 1 ? 1 : 0)) + shown;
      last = column;
    }
    if (isTable && last === 1) text += '\t';
    // One long cell can be repeated in every row at no cost in the file's size.
    if (text.length > MAX_UNPACKED_BYTES / 2) throw new Overgrown();
  }
  return text && `${text}\n`;
}
