import { MAX_ROWS } from './limits.ts';
import { commonest, putCell, sampleOf } from './rows.ts';
import type { DeckNote, Row, Table } from './types.ts';

interface Quoted {
  content: string;
  /** Where the separator or line end after the closing quote stands. */
  end: number;
}

const isPadding = (char: string | undefined, separator: string) =>
  char !== separator && (char === ' ' || char === '\u00a0' || char === '\t');

/** The cell at `start`, if it is quoted from end to end. Any other quote is just a character. */
function quotedAt(text: string, start: number, separator: string): Quoted | null {
  let open = start;
  while (isPadding(text[open], separator)) open++;
  if (text[open] !== '"') return null;
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return null;
  let end = close + 1;
  while (isPadding(text[end], separator)) end++;
  if (end < text.length && text[end] !== separator && text[end] !== '\n') return null;
  return { content: text.slice(open + 1, close).replaceAll('""', '"'), end };
}

/** How many cells the lines without quotes have. */
function usualWidth(text: string, separator: string): number {
  const plain = sampleOf(text).filter(([, line]) => !line.includes('"'));
  const widths = plain.map(([, line]) => line.split(separator).length);
  return commonest(widths.filter((width) => width > 1)) ?? 2;
}

/**
 * Whether two lone quotes only look like one cell with line breaks. `lines` are all those that the
 * cell touches: they are rows of their own if each is as wide as a row and the cell is unlikely.
 */
function swallowsRows(lines: string[], content: string, separator: string, width: number): boolean {
  const widthOf = (line: string) => line.split(separator === ',' ? /,(?! )/ : separator).length;
  const filled = lines.filter((line) => line.trim());
  const rows = filled.filter((line) => widthOf(line) >= width).length;
  if (filled.length > 2) return rows > 2 && 3 * rows > 2 * filled.length;
  if (rows < 2) return false;
  const sides = content.split('\n').filter((part) => part.includes(separator)).length;
  // With separators on both sides of the break, joining the lines leaves one cell for a whole row.
  const alone = sides === 2 && /^\s*"/.test(lines[0] ?? '') && /"\s*$/.test(lines.at(-1) ?? '');
  return separator === '\t' || alone || content[0] === '\n' || content[0] === separator;
}

/**
 * Splits CSV and its kin in one pass. With `\n` as the separator, each line is one cell.
 * `prepare` sees every cell before it is cleaned.
 */
export function splitDelimited(
  text: string,
  separator: string,
  prepare?: (raw: string, column: number, row: Row) => string,
  maxRows = MAX_ROWS,
): Table {
  const rows: Row[] = [];
  const notes: DeckNote[] = [];
  const lineEnd = (from: number) => text.indexOf('\n', from) + 1 || text.length + 1;
  let width: number | undefined;
  let line = 1;
  let at = 0;

  function readCell(lineStart: number): string {
    const start = at;
    const quoted = quotedAt(text, start, separator);
    if (quoted && !quoted.content.includes('\n')) {
      at = quoted.end;
      return quoted.content;
    }
    if (quoted) {
      width ??= usualWidth(text, separator);
      const lines = () => text.slice(lineStart, lineEnd(quoted.end) - 1).split('\n');
      if (lineStart < 0 || !swallowsRows(lines(), quoted.content, separator, width)) {
        const parts = quoted.content.split('\n');
        const doubtful =
          separator === '\n' ? parts.length > 2 : parts.slice(1).some((p) => p.includes(separator));
        if (doubtful && notes.length === 0) notes.push({ code: 'joined-lines', line });
        line += parts.length - 1;
        at = quoted.end;
        return quoted.content;
      }
    }
    while (at < text.length && text[at] !== separator && text[at] !== '\n') at++;
    return text.slice(start, at);
  }

  for (; at < text.length && rows.length <= maxRows; at++, line++) {
    if (text[at] === '\n') continue;
    const start = at;
    const row: Row = { line, cells: new Map() };
    for (let column = 1; ; column++, at++) {
      // A row that has already crossed a line break is plainly CSV, so its quotes are trusted.
      const raw = readCell(line === row.line ? start : -1);
      putCell(row.cells, column, raw && prepare ? prepare(raw, column, row) : raw);
      if (at >= text.length || text[at] === '\n') break;
    }
    row.text = text.slice(start, at);
    if (row.cells.size > 0 || row.unusable) rows.push(row);
  }
  return { rows, notes };
}
