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

const widthOf = (line: string, separator: string) =>
  line.replace(/"[^"]*"/g, '').split(separator).length;

/** How many cells a row has, going by the lines whose quotes are all closed. */
function usualWidth(text: string, separator: string): number | null {
  if (separator === '\n') return 1;
  const closed = sampleOf(text).filter(([, line]) => line.split('"').length % 2 === 1);
  const widths = closed.map(([, line]) => widthOf(line, separator));
  return commonest(widths.filter((width) => width > 1)) ?? null;
}

/**
 * Two lone quotes can look like one cell with line breaks. `span` is every line that such a cell
 * touches. They are taken for rows if each could be one, and the cell is the less likely reading.
 */
function judge(
  span: string,
  content: string,
  separator: string,
  width: number | null,
): 'cell' | 'doubtful' | 'rows' {
  const lines = span.split('\n').filter((line) => line.trim());
  const cut = separator === ',' ? /,(?! )/ : separator;
  const rows = lines.filter((line) => line.split(cut).length >= (width ?? 2)).length;
  if (rows < 2 || 3 * rows <= 2 * lines.length) return 'cell';
  if (rows > 2 || content[0] === '\n' || content[0] === separator) return 'rows';
  const joinedWidth = widthOf(span, separator);
  if (joinedWidth !== (width ?? Math.max(2, joinedWidth))) return 'rows';
  if (!content.includes(separator)) return 'cell';
  return separator === '\t' ? 'rows' : 'doubtful';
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
  let width: number | null | undefined;
  let line = 1;
  let at = 0;

  function readCell(row: Row, rowStart: number): string {
    const start = at;
    const quoted = quotedAt(text, start, separator);
    if (quoted && !quoted.content.includes('\n')) {
      at = quoted.end;
      return quoted.content;
    }
    if (quoted) {
      if (width === undefined) width = usualWidth(text, separator);
      // A row that has already crossed a line break is plainly CSV, so its quotes are trusted.
      const verdict =
        line > row.line
          ? 'cell'
          : judge(text.slice(rowStart, lineEnd(quoted.end) - 1), quoted.content, separator, width);
      if (verdict !== 'rows') {
        if (verdict === 'doubtful' && notes.length === 0)
          notes.push({ code: 'joined-lines', line });
        line += quoted.content.split('\n').length - 1;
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
      const raw = readCell(row, start);
      putCell(row.cells, column, raw && prepare ? prepare(raw, column, row) : raw);
      if (at >= text.length || text[at] === '\n') break;
    }
    row.text = text.slice(start, at);
    if (row.cells.size > 0 || row.unusable) rows.push(row);
  }
  return { rows, notes };
}
