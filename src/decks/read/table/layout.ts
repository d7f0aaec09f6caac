import { same } from '../../../core/lists.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { firstCell, isWide } from '../rows.ts';
import type { DeckNote, DeckProblem, Reading, Row, Table } from '../types.ts';
import { type ColumnChoice, chooseColumns, filledColumns } from './columns.ts';
import type { Verdict } from './header.ts';
import { namesColumns } from './names.ts';
import { type Top, topOfList, topOfTable } from './top-rows.ts';

/** Where one table keeps its title, its header and its faces. */
export interface Layout extends ColumnChoice {
  above: Row[];
  header: Verdict;
  /** Lists that were joined, or printed on several pages, repeat their header. */
  headers: Set<Row>;
  names: Map<number, string>;
  body: Row[];
  notes: DeckNote[];
}

function topOf(rows: readonly Row[], declared: Table['declared'], given: boolean | undefined): Top {
  if (declared || rows[0]?.skip === 'header') {
    return { above: 0, header: { is: given ?? !declared, isSure: true } };
  }
  return (rows.some(isWide) ? topOfTable : topOfList)(rows, given);
}

function headersOf(first: Row, rest: readonly Row[]): Set<Row> {
  const names = [...first.cells.values()];
  const isNamed = namesColumns(names);
  const repeats = (row: Row, at: number) => {
    if (row.skip === 'header') return true;
    if (!isNamed || row.cells.size !== first.cells.size) return false;
    const opensSection = at > 0 && row.line > (rest[at - 1]?.line ?? 0) + 1;
    return (
      (firstCell(row) === names[0] && same([...row.cells.values()], names)) ||
      (opensSection && /^\p{Lu}/u.test(firstCell(row)) && namesColumns(row.cells.values()))
    );
  };
  return new Set([first, ...rest.filter(repeats)]);
}

/** Says what a guess at the columns leaves out. */
function columnNotes(
  body: readonly Row[],
  { faces, numbering }: ColumnChoice,
  metadata?: ReadonlySet<number>,
): DeckNote[] {
  const isExtra = (column: number) =>
    !faces.includes(column) && column !== numbering && !metadata?.has(column);
  const wide = body.find(
    (row) => isWide(row) && !row.isStray && [...row.cells.keys()].some(isExtra),
  );
  const notes: DeckNote[] = numbering ? [{ code: 'numbering-column', column: numbering }] : [];
  return wide ? [...notes, { code: 'extra-columns', used: faces, line: wide.line }] : notes;
}

export function layoutOf(
  rows: readonly Row[],
  declared: Table['declared'],
  given: Reading,
): Result<Layout, DeckProblem> {
  const { above, header } = topOf(rows, declared, given.header);
  const [first, ...rest] = rows.slice(above);
  const headers = header.is && first ? headersOf(first, rest) : new Set<Row>();
  const names = (header.is ? first?.cells : declared?.names) ?? new Map();
  const body = rows.slice(above).filter((row) => !headers.has(row));
  const layout = { above: rows.slice(0, above), header, headers, names, body };
  if (given.columns) {
    const filled = filledColumns(rows.slice(above));
    const column = given.columns.find((each) => !filled.includes(each));
    if (column !== undefined)
      return fail({ code: 'no-such-column', column, filled: filled.slice(0, 12) });
    return ok({ ...layout, faces: given.columns, rivals: [], isPlain: true, notes: [] });
  }
  const wide = body.filter((row) => isWide(row) && !row.isStray);
  const isList = !rows.some(isWide);
  // Under a header of two names, rows with one cell are pairs that lack a side.
  const evidence = wide.length > 0 ? wide : isList ? [] : [...headers, ...body];
  const choice = chooseColumns(evidence, names, declared?.metadata);
  return ok({
    ...layout,
    ...choice,
    notes: isList ? [] : columnNotes(body, choice, declared?.metadata),
  });
}
