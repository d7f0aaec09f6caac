import { characters, cleanText } from '../../core/clean-text.ts';
import { MAX_DECK_NAME_LENGTH, MAX_DECK_PAIRS, type Pair } from '../../core/deck.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { checkColumns, columnNotes, guessColumns } from './columns.ts';
import { namesOnlyColumn } from './header.ts';
import { MAX_ROWS, TOO_MANY_PAIRS } from './limits.ts';
import { isTooLong, skip, textOf } from './rows.ts';
import { hasListTitle, isHeader, isWide, onlyCell, rowsAboveTable } from './top-rows.ts';
import type {
  DeckNote,
  DeckProblem,
  ReadDeck,
  ReadOptions,
  Row,
  SkipReason,
  Table,
} from './types.ts';

/** Where a table keeps its title, its header and its faces. */
interface Layout {
  above: Row[];
  header: boolean;
  body: Row[];
  pairOf(row: Row): Pair | SkipReason;
  notes: DeckNote[];
}

function listLayout({ rows, title, declared }: Table, { header }: ReadOptions): Layout {
  const start = !title && !declared && header !== false && hasListTitle(rows) ? 1 : 0;
  const body = rows.slice(start);
  const [first, second] = body;
  return {
    above: rows.slice(0, start),
    header: header ?? Boolean(first && second && !declared && namesOnlyColumn(onlyCell(first))),
    body,
    pairOf: (row) => row.unusable?.values().next().value ?? [onlyCell(row), onlyCell(row)],
    notes: [],
  };
}

function tableLayout({ rows, declared }: Table, options: ReadOptions): Result<Layout, DeckProblem> {
  const start = declared ? 0 : Math.max(0, rowsAboveTable(rows));
  const body = rows.slice(start);
  const guessed = guessColumns(body.filter(isWide), declared?.metadata);
  const chosen = options.columns ? checkColumns(body, options.columns) : ok(guessed);
  if (!chosen.ok) return chosen;
  const { faces } = chosen.value;
  const [first] = body;
  const looksNamed = first && [chosen.value, guessed].some((columns) => isHeader(first, columns));
  const header = options.header ?? Boolean(looksNamed && !declared);

  function pairOf({ cells, unusable }: Row): Pair | SkipReason {
    const [a, b] = faces.map((column) => cells.get(column));
    const fault = unusable?.get(faces[0]) ?? unusable?.get(faces[1]);
    if (fault) return fault;
    if (!a || !b) return a || b || cells.size === 1 ? 'lone-cell' : 'other-columns';
    // Lists that were joined, or printed on several pages, repeat their header.
    const repeats = header && a === first?.cells.get(faces[0]) && b === first.cells.get(faces[1]);
    return repeats && looksNamed ? 'header' : [a, b];
  }
  const notes = options.columns ? [] : columnNotes(body, guessed, declared?.metadata);
  return ok({ above: rows.slice(0, start), header, body, pairOf, notes });
}

function titleOf(row: Row): string {
  if (row.cells.size === 1) return onlyCell(row);
  return textOf(row).replace(/[\t;|]+/g, ' ');
}

function nameOf(title: string | undefined, fileName = ''): string {
  const stem = (fileName.split(/[\\/]/).at(-1) ?? '').replace(/(.)\.[a-z\d]{1,5}$/i, '$1');
  const name = cleanText((title ?? '').slice(0, 2000)).replace(/^#+ |[:,]+$/g, '');
  return characters(name || cleanText(stem))
    .slice(0, MAX_DECK_NAME_LENGTH)
    .join('')
    .trim();
}

/** A lost character, or UTF-8 that some program read as Windows-1252 and saved again. */
const GARBLED = /\ufffd|[a-z]Ã[¡-¿]|Ã[¡-¿][a-z]|â€/;

/** Every row becomes a pair, the title, or a skipped line with its reason. */
export function tableToDeck(table: Table, options: ReadOptions): Result<ReadDeck, DeckProblem> {
  if (table.rows.length > MAX_ROWS) return fail(TOO_MANY_PAIRS);
  if (table.rows.length === 0) return fail({ code: 'empty' });
  const isList = !options.columns && !table.rows.some(isWide);
  const layout = isList ? ok(listLayout(table, options)) : tableLayout(table, options);
  if (!layout.ok) return layout;
  const { above, header, body, pairOf } = layout.value;

  const titleRow = table.title ? undefined : above[0];
  const skipped = [
    ...(table.declared?.skipped ?? []),
    ...above.slice(titleRow ? 1 : 0).map((row) => skip(row, 'above-list')),
  ];
  const pairs: Pair[] = [];
  // A spreadsheet can repeat one long face in every row at no cost in size.
  const lengths = new Map<string, boolean>();
  function isOverlong(face: string): boolean {
    const verdict = lengths.get(face) ?? isTooLong(face);
    lengths.set(face, verdict);
    return verdict;
  }
  let garbled: DeckNote | undefined;
  for (const row of body) {
    const pair = header && row === body[0] ? 'header' : pairOf(row);
    if (typeof pair === 'string') skipped.push(skip(row, pair));
    else if (pair.some(isOverlong)) {
      skipped.push(skip(row, 'too-long'));
    } else {
      if (pairs.push(pair) > MAX_DECK_PAIRS) return fail(TOO_MANY_PAIRS);
      if (GARBLED.test(pair.join(' '))) garbled ??= { code: 'garbled-text', line: row.line };
    }
  }
  const first = skipped.find(({ reason }) => reason !== 'header') ?? skipped[0];
  if (pairs.length === 0) return fail(first ? { code: 'no-pairs', first } : { code: 'empty' });
  return ok({
    name: nameOf(titleRow ? titleOf(titleRow) : table.title, options.fileName),
    pairs,
    skipped,
    notes: [...table.notes, ...layout.value.notes, ...(garbled ? [garbled] : [])],
  });
}
