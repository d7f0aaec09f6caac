import { characters, cleanText, excerpt } from '../../../core/clean-text.ts';
import { MAX_DECK_NAME_LENGTH, MAX_DECK_PAIRS, type Pair } from '../../../core/deck.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { ENCODED_TWICE } from '../encoding/decode.ts';
import { MAX_ROWS, TOO_MANY_PAIRS } from '../limits.ts';
import { faceOf, firstCell, isTooLong, isWide, proseOf, skip, textOf } from '../rows.ts';
import type {
  DeckNote,
  DeckProblem,
  ReadDeck,
  ReadOptions,
  Row,
  SkipReason,
  Table,
} from '../types.ts';
import { isFrame } from '../types.ts';
import { filledColumns } from './columns.ts';
import { type Layout, layoutOf } from './layout.ts';
import { stacked } from './side-by-side.ts';

export interface Dealt {
  deck: ReadDeck;
  /** Of the table that has most of the rows. */
  layout: Layout;
  /** The row of each pair. */
  cards: Row[];
}

function pairOf(row: Row, { faces }: Layout, isList: boolean): Pair | SkipReason {
  const { cells, unusable } = row;
  if (isList) return unusable?.values().next().value ?? [firstCell(row), firstCell(row)];
  const [left, right] = row.isStray ? [1, 2] : faces;
  const [a, b] = [cells.get(left), cells.get(right)];
  const fault = unusable?.get(left) ?? unusable?.get(right);
  if (fault) return fault;
  if (a && b) return [a, b];
  return a || b || cells.size === 1 ? 'lone-cell' : 'other-columns';
}

const titleOf = (row: Row) =>
  cleanText(
    (row.cells.size === 1 ? firstCell(row) : textOf(row)).slice(0, 2000).replace(/[\t;|]+/g, ' '),
  );

function nameOf(title: string, fileName = ''): string {
  const stem = (fileName.split(/[\\/]/).at(-1) ?? '').replace(/(.)\.[a-z\d]{1,5}$/i, '$1');
  return characters(title.replace(/^#+ |[:,]+$/g, '') || cleanText(stem))
    .slice(0, MAX_DECK_NAME_LENGTH)
    .join('')
    .trim();
}

const isGarbled = (face: string) => face.includes('\ufffd') || ENCODED_TWICE.test(face);

/** Rows by the table that they are in. The lines outside any are one more. */
function tablesOf(rows: readonly Row[]): Row[][] {
  const tables = new Map<string | undefined, Row[]>();
  for (const row of rows) {
    if (row.skip && row.skip !== 'header') continue;
    if (!tables.get(row.table)?.push(row)) tables.set(row.table, [row]);
  }
  return [...tables.values()].sort((a, b) => b.length - a.length);
}

/** A skipped row as a line to mend, with the faces that it has. */
function looseLine(row: Row, layout: Layout | undefined): string {
  const faces = row.isStray
    ? []
    : [...new Set(layout?.faces)].flatMap((column) => row.cells.get(column) ?? []);
  return (faces.length > 0 ? faces : [...row.cells.values()].slice(0, 2)).join(' = ');
}

function columnsOf({ body, names, faces }: Layout): ReadDeck['columns'] {
  const rows = body.slice(0, 200).filter((row) => !row.isStray);
  const all = filledColumns(rows).map((column) => ({
    column,
    name: excerpt(names.get(column) ?? ''),
    firstCells: rows
      .flatMap(({ cells }) => cells.get(column) ?? [])
      .slice(0, 3)
      .map((cell) => excerpt(cell, 24)),
  }));
  return { all, used: faces };
}

/** Every row becomes a pair, the title, or a skipped line with its reason. */
export function tableToDeck(
  { rows: cut, notes, declared }: Table,
  options: ReadOptions,
): Result<Dealt, DeckProblem> {
  const rows = options.columns || cut.length > MAX_ROWS ? cut : stacked(cut);
  if (rows.length > MAX_ROWS) return fail(TOO_MANY_PAIRS);
  const layouts = new Map<string | undefined, Layout>();
  const roles = new Map<Row, SkipReason>();
  for (const table of tablesOf(rows)) {
    // What the options say is about the main table; another follows it where it can.
    const given = layoutOf(
      table,
      declared,
      layouts.size > 0 ? { columns: options.columns } : options,
    );
    const layout = given.ok || layouts.size === 0 ? given : layoutOf(table, declared, {});
    if (!layout.ok) return layout;
    layouts.set(table[0]?.table, layout.value);
    for (const row of layout.value.above) roles.set(row, 'above-list');
    for (const row of layout.value.headers) roles.set(row, 'header');
  }
  const [main] = layouts.values();
  const isList =
    !options.columns && !rows.some((row) => isWide(row) && (!row.skip || row.skip === 'header'));
  const roleOf = (row: Row) => roles.get(row) ?? (row.skip === 'header' ? undefined : row.skip);
  const top = rows.find((row) => row.skip !== 'comment');
  const titleRow =
    top &&
    /^(?:heading|above-list|prose)$/.test(roleOf(top) ?? '') &&
    (top.skip !== 'prose' || titleOf(top).length <= MAX_DECK_NAME_LENGTH)
      ? top
      : undefined;

  const deck = { pairs: [] as Pair[], skipped: [] as ReadDeck['skipped'] };
  const leftOut = new Set<string>();
  const cards: Row[] = [];
  let garbled: DeckNote | undefined;
  for (const row of rows) {
    if (row === titleRow) continue;
    const layout = layouts.get(row.table);
    const read = roleOf(row) ?? (layout ? pairOf(row, layout, isList) : 'prose');
    const pair = typeof read !== 'string' && read.some(isTooLong) ? 'too-long' : read;
    if (typeof pair === 'string') {
      deck.skipped.push(skip(row, pair));
      if (!isFrame(pair)) leftOut.add(faceOf(proseOf(row, pair) ?? '') || looseLine(row, layout));
      continue;
    }
    if (deck.pairs.push(pair) > MAX_DECK_PAIRS) return fail(TOO_MANY_PAIRS);
    cards.push(row);
    if (!garbled && pair.some(isGarbled)) garbled = { code: 'garbled-text', line: row.line };
  }
  if (!main || cards.length === 0) {
    const first =
      deck.skipped.find(({ reason }) => !isFrame(reason)) ??
      deck.skipped[0] ??
      (titleRow && skip(titleRow, 'heading'));
    return fail(first ? { code: 'no-pairs', first } : { code: 'empty' });
  }
  const title = titleRow ? titleOf(titleRow) : '';
  return ok({
    deck: {
      name: nameOf(title, options.fileName),
      title:
        titleRow && titleRow.skip !== 'heading'
          ? { line: titleRow.line, text: excerpt(title, 200) }
          : undefined,
      ...deck,
      leftOut: [...leftOut].filter(Boolean),
      notes: [...notes, ...main.notes, ...(garbled ? [garbled] : [])],
      doubts: [],
      columns: columnsOf(main),
    },
    layout: main,
    cards,
  });
}
