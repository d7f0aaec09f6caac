import { fail, ok, type Result } from '../../core/result.ts';
import { namesNumbering } from './header.ts';
import type { DeckNote, DeckProblem, Row } from './types.ts';

export interface Columns {
  faces: [number, number];
  /** The column that only numbers the rows. */
  numbering?: number | undefined;
}

/** How many rows fill each column, from the left. */
function fillOf(rows: readonly Row[]): [column: number, count: number][] {
  const counts = new Map<number, number>();
  for (const { cells, unusable } of rows) {
    const filled = unusable ? new Set([...cells.keys(), ...unusable.keys()]) : cells.keys();
    for (const column of filled) counts.set(column, (counts.get(column) ?? 0) + 1);
  }
  return [...counts].sort(([a], [b]) => a - b);
}

export const rowNumberOf = (cell = ''): number =>
  Number(/^#?(\d{1,6})(?:[.)º°]|[.,]0+)?$/.exec(cell)?.[1]);

/** Counting may skip, slip, start again or be sorted away; years and answers do not count at all. */
function numbersRows(rows: readonly Row[], column: number): boolean {
  const cells = rows.flatMap((row) => row.cells.get(column) ?? []);
  const values = cells.map((cell) => rowNumberOf(cell)).filter((value) => !Number.isNaN(value));
  if (values.length === 0 || values.length < 0.75 * (cells.length - 1)) return false;
  if (namesNumbering(cells[0])) return true;
  const steps = values.filter((value, index) => value - 1 === values[index - 1]).length;
  const isShuffled = new Set(values).size === values.length && Math.max(...values) <= values.length;
  return isShuffled || (steps > 0 && 2 * steps >= values.length - 1);
}

export function checkColumns(
  rows: readonly Row[],
  faces: [number, number],
): Result<Columns, DeckProblem> {
  const filled = fillOf(rows).map(([column]) => column);
  const column = faces.find((each) => !filled.includes(each));
  if (column === undefined) return ok({ faces });
  return fail({ code: 'no-such-column', column, filled: filled.slice(0, 12) });
}

/** The first two columns that most rows fill, given rows of two cells or more. */
export function guessColumns(rows: readonly Row[], metadata?: ReadonlySet<number>): Columns {
  const fill = fillOf(rows).filter(([column]) => !metadata?.has(column));
  const [, second = 0] = fill.map(([, count]) => count).sort((a, b) => b - a);
  const [a = 1, b = a, c] = fill
    .filter(([, count]) => 2 * count >= second)
    .map(([column]) => column);
  if (c !== undefined && numbersRows(rows, a)) return { faces: [b, c], numbering: a };
  return { faces: [a, b] };
}

/** Says what a guess at the columns leaves out. */
export function columnNotes(
  rows: readonly Row[],
  { faces, numbering }: Columns,
  metadata?: ReadonlySet<number>,
): DeckNote[] {
  const isExtra = (column: number) =>
    !faces.includes(column) && column !== numbering && !metadata?.has(column);
  const wide = rows.find(({ cells }) => [...cells.keys()].some(isExtra));
  const notes: DeckNote[] = numbering ? [{ code: 'numbering-column', column: numbering }] : [];
  return wide ? [...notes, { code: 'extra-columns', used: faces, line: wide.line }] : notes;
}
