import { type Columns, rowNumberOf } from './columns.ts';
import { areColumnNames, namesOnlyColumn } from './header.ts';
import { isMost, textOf } from './rows.ts';
import type { Row } from './types.ts';

export const onlyCell = ({ cells }: Row): string => cells.values().next().value ?? '';

export const isWide = ({ cells, unusable }: Row): boolean => cells.size + (unusable?.size ?? 0) > 1;

/** How far down a header is looked for. */
const TOP_ROWS = 6;

function namesColumns({ cells }: Row): boolean {
  const [a, b, c] = cells.values();
  return areColumnNames(a, b) || areColumnNames(b, c);
}

/** How many rows stand above a table: its title, and lines such as `Turma:;5º ano`. */
export function rowsAboveTable(rows: readonly Row[]): number {
  const start = rows.findIndex(isWide);
  const [first, second] = rows.slice(start);
  if (!first || !second || namesColumns(first)) return start;
  const header = rows.slice(0, start + TOP_ROWS).findIndex(namesColumns);
  // A comma or a colon can make a title look like a pair.
  const isProse = (row: Row) => /, |: /.test(textOf(row)) || onlyCell(row).endsWith(':');
  const below = rows.slice(header > start ? header : start + 1);
  const isNarrower = (row: Row) => row.cells.size < (below[0]?.cells.size ?? 0);
  if (header === start + 1 && isNarrower(first)) return header;
  if (isMost(below, isProse)) return start;
  if (header > start && rows.slice(start, header).every((row) => !isWide(row) || isProse(row))) {
    return header;
  }
  const standsApart = start === 0 && second.line > first.line + 1 && isUnbroken(below);
  const isCut = first.text !== undefined && /^[^\t;|"]*, [^\t;|"]*$/.test(first.text);
  return standsApart && isCut && !below.some(isProse) ? 1 : start;
}

const isUnbroken = (rows: readonly Row[]) =>
  rows.length > 1 && (rows.at(-1)?.line ?? 0) - (rows[0]?.line ?? 0) === rows.length - 1;

/** In a list of single items a title looks like one more, so it has to stand out. */
export function hasListTitle([first, ...others]: readonly Row[]): boolean {
  const [second] = others;
  if (!first || !second || namesOnlyColumn(onlyCell(first))) return false;
  if (others.length > 1 && namesOnlyColumn(onlyCell(second))) return true;
  const standsOut = (trait: RegExp) =>
    trait.test(onlyCell(first)) && !isMost(others, (row) => trait.test(onlyCell(row)));
  if (standsOut(/^# |.:$/)) return true;
  const standsApart = second.line > first.line + 1 && isUnbroken(others);
  return standsApart && [/^\p{Lu}/u, /\p{L} /u].some(standsOut);
}

export function isHeader({ cells }: Row, { faces, numbering }: Columns): boolean {
  if (areColumnNames(cells.get(faces[0]), cells.get(faces[1]))) return true;
  return numbering !== undefined && Number.isNaN(rowNumberOf(cells.get(numbering)));
}
