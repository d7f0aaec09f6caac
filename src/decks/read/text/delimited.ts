import { MAX_ROWS } from '../limits.ts';
import { commonest, filledLines, markUnusable, putCell, shareOf } from '../rows.ts';
import { namesColumns } from '../table/names.ts';
import type { DeckNote, Row, Table } from '../types.ts';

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

/** The first lines whose quotes are all closed, with what they quote taken out. */
function closedLines(text: string): string[] {
  const lines: string[] = [];
  for (const [, whole] of filledLines(text, /[^\s,;|"]/g)) {
    const line = whole.slice(0, 2000).replace(/"[^"]*"/g, '\0');
    if (!line.includes('"') && lines.push(line) === 300) break;
  }
  return lines;
}

/** How many cells a row has. */
function usualWidth(text: string, separator: string): number | null {
  if (separator === '\n') return 1;
  const widths = closedLines(text).map((line) => line.split(separator).length);
  return commonest(widths.filter((width) => width > 1)) ?? null;
}

/**
 * How many cells a row was meant to have, where a face may hold the separator unquoted. A header
 * says so. Otherwise, among `casa,house` and its like, a comma with a space after it is prose.
 */
export function meantWidth(text: string, separator: string): number {
  const rows = closedLines(text)
    .map((line) => line.split(separator))
    .filter((cells) => cells.length > 1);
  const [first = []] = rows;
  if (namesColumns(first)) return first.length;
  const tight = rows.map(
    (cells) => 1 + cells.slice(1).filter((cell) => !/^ [^\0]/.test(cell)).length,
  );
  const widths =
    shareOf(tight, (width) => width > 1) > 0.5 ? tight : rows.map(({ length }) => length);
  const usual = commonest(widths.filter((width) => width > 1)) ?? 2;
  return shareOf(widths, (width) => width === 2) >= 0.25 ? 2 : usual;
}

export interface Cutting {
  /** Rows with more cells are joined down to this many: where prose shows, or else at their end. */
  width?: number | undefined;
  joinsRest?: boolean | undefined;
  /** Sees every cell before it is cleaned. */
  prepare?: ((raw: string, column: number, row: Row) => string) | undefined;
}

interface Cell {
  raw: string;
  isQuoted: boolean;
}

function joinDown(
  cells: Cell[],
  separator: string,
  { width = Infinity, joinsRest }: Cutting,
): void {
  const join = (at: number) => {
    const [before, after] = [cells[at - 1] as Cell, ...cells.splice(at, 1)];
    before.raw += separator + after?.raw;
  };
  while (cells.length > width && !cells.at(-1)?.raw.trim()) cells.pop();
  for (let at = cells.length - 1; at > 0 && cells.length > width; at--) {
    const [before, cell] = [cells[at - 1], cells[at]];
    if (!before?.isQuoted && !cell?.isQuoted && cell?.raw[0] === ' ') join(at);
  }
  while (joinsRest && cells.length > width) join(cells.length - 1);
}

/** How surely a separator that cut a row was meant to: prose puts a space after its own. */
function weightOf(separator: string, { cells, text = '' }: Row, cuts: number): number {
  // As in `gato;`, which a spreadsheet writes.
  if (cells.size < 2) return cuts > 0 ? 0.5 : 0;
  if (separator === '\t')
    return /\t ?[-–—=:][ \t]|[ \t][-–—=] ?\t/.test(text) && cells.size < 4 ? 0.3 : 1.5;
  const unquoted = text.includes('"') ? text.replace(/"[^"]*"/g, '"') : text;
  if (separator === ';') return /;(?!\s)|";| ;/.test(unquoted) ? 1 : 0.75;
  if (separator !== ',') return 0.99;
  // `0,5 meio`
  if (/^[^,]*\d,\d+ \p{L}{2}[^,]*$/u.test(unquoted)) return 0.1;
  return /(?:^|\D),(?!\s)|,(?![\s\d])|",/.test(unquoted) ? 0.98 : 0.6;
}

/** How a sheet's text writes a formula that has no result. */
const CELL_ERROR = /^=#[\w/]{1,12}[!?]?$/;

/** Far past the last column that a spreadsheet has. */
const MOST_CUTS = 20_000;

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

/** Splits CSV and its kin in one pass. With `\n` as the separator, each line is one cell. */
export function splitDelimited(text: string, separator: string, cutting: Cutting = {}): Table {
  const { prepare } = cutting;
  const rows: Row[] = [];
  const notes: DeckNote[] = [];
  const lineEnd = (from: number) => text.indexOf('\n', from) + 1 || text.length + 1;
  let width: number | null | undefined;
  let line = 1;
  let at = 0;

  function readCell(row: Row, rowStart: number): Cell {
    const start = at;
    const quoted = quotedAt(text, start, separator);
    if (quoted && !quoted.content.includes('\n')) {
      at = quoted.end;
      return { raw: quoted.content, isQuoted: true };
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
        row.lastLine = line;
        at = quoted.end;
        return { raw: quoted.content, isQuoted: true };
      }
    }
    while (at < text.length && text[at] !== separator && text[at] !== '\n') at++;
    return { raw: text.slice(start, at), isQuoted: false };
  }

  for (; at < text.length && rows.length <= MAX_ROWS; at++, line++) {
    if (text[at] === '\n') continue;
    const start = at;
    const row: Row = { line, cells: new Map() };
    const cells: Cell[] = [];
    for (; ; at++) {
      const cell = readCell(row, start);
      if (cells.length < MOST_CUTS) cells.push(cell);
      if (at >= text.length || text[at] === '\n') break;
    }
    const cuts = cells.length - 1;
    joinDown(cells, separator, cutting);
    for (const [index, { raw, isQuoted }] of cells.entries()) {
      if (!isQuoted && raw[0] === '=' && CELL_ERROR.test(raw))
        markUnusable(row, index + 1, 'cell-error');
      putCell(row.cells, index + 1, raw && prepare ? prepare(raw, index + 1, row) : raw);
    }
    if (row.cells.size === 0 && !row.unusable) continue;
    row.text = text.slice(start, at);
    row.weight = weightOf(separator, row, cuts);
    rows.push(row);
  }
  return { rows, notes };
}
