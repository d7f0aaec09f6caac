import { characters } from '../core/clean-text.ts';
import { sum } from '../core/lists.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours take no room
const COLOUR = /\x1b\[[\d;]*m/g;
const NARROW = /^[ -~\xa0-\xff\u2190-\u2193\u2500-\u259f]*$/;

function unicodeWidth(text: string): number {
  const measure: typeof import('fast-string-width') = require('fast-string-width');
  // It counts a joiner between letters as a column.
  return measure.default(text.replace(/(?<=\p{L}\p{M}*)(?:\u200c|\u200d)/gu, ''));
}

/** Columns on screen. Latin text and box drawing skip the Unicode tables, which are slow to start. */
export function widthOf(text: string): number {
  const bare = text.replace(COLOUR, '');
  return NARROW.test(bare) ? bare.length : unicodeWidth(bare);
}

export const spaces = (count: number): string => ' '.repeat(Math.max(0, count));

export const padEnd = (text: string, width: number): string => text + spaces(width - widthOf(text));
export const padStart = (text: string, width: number): string =>
  spaces(width - widthOf(text)) + text;

export const centre = (text: string, width: number): string =>
  padEnd(spaces(Math.floor((width - widthOf(text)) / 2)) + text, width);

/** Shortens uncoloured text to fit, marking the cut. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  for (const character of characters(text)) {
    if (widthOf(kept + character) > width - 2) break;
    kept += character;
  }
  return `${kept}..`.slice(0, kept.length + Math.min(2, width));
}

/** Breaks uncoloured text between words, and inside a word only when it is wider than a line. */
export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const lines: string[] = [];
  let line = '';
  const add = (glue: string, piece: string) => {
    if (line !== '' && widthOf(line + glue + piece) > width) {
      lines.push(line);
      line = '';
    }
    line += line === '' ? piece : glue + piece;
  };
  for (const word of text.split(' ')) {
    const pieces = widthOf(word) > width ? characters(word) : [word];
    for (const [index, piece] of pieces.entries()) add(index === 0 ? ' ' : '', piece);
  }
  return [...lines, line];
}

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
