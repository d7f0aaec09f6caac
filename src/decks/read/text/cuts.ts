import { commonest, isMost, isWide, putCell, shareOf } from '../rows.ts';
import type { Reading, Row, Table } from '../types.ts';
import { byCell, signInCells } from './cells.ts';
import { type Cutting, meantWidth, splitDelimited } from './delimited.ts';
import { labelsOf, splitLabelled, unfolded } from './labelled.ts';
import { bodyOf, contentOf, type Outline } from './outline.ts';
import { withOutline } from './prose.ts';
import { joinRunOn, openersOf, splitBlocks, splitCouples } from './several-lines.ts';
import { cut, inventedSigns, literalSign, masked, SIGNS, type Sign } from './signs.ts';
import { splitTyped, strayRow, tidy, unpunctuated } from './typed.ts';

/** One way to cut a text into rows and cells. */
export interface Cut {
  reading: Reading;
  /** Whether a program writes lists this way, rather than a person. */
  isDelimited?: boolean;
  /** The lines that it cuts, where they are not the text's own. */
  outline?(whole: Outline): Outline;
  /** How likely it is before any list is seen. 1 unless given. */
  prior?: number;
  table(outline: Outline): Table;
}

/** What a list's own first lines say about it. */
export interface Declared {
  separator?: string | undefined;
  prepare?: Cutting['prepare'];
  table?: Table['declared'];
}

/** What a line is worth as a single item: any cut that explains less than this is no cut. */
export const ITEM_WEIGHT = 0.32;

const DELIMITERS = new Map(Object.entries({ tab: '\t', ';': ';', '|': '|', ',': ',' }));
const WIDE_GAP = /(\S)(?: {2,}|\u3000+)(?=\S)/g;

const typedTable = (rows: Row[]): Table => ({ rows, notes: [] });

/** A line added by hand to a list that a program wrote. */
function withStrays(table: Table): Table {
  if (!table.rows.some(isWide)) return table;
  const rows = table.rows.map((row) => {
    const isBare = row.weight === 0 && !row.lastLine && !/^\s*"[^"]*"\s*$/.test(row.text ?? '');
    return (isBare && strayRow(row.line, tidy(row.text?.slice(0, 8000) ?? ''))) || row;
  });
  return { ...table, rows };
}

/** People line up a second column with as many tabs as it takes. */
function withoutPadding(table: Table): Table {
  const couples = table.rows.filter(({ cells, unusable }) => cells.size === 2 && !unusable);
  const places = couples.map(({ cells }) => [...cells.keys()].join());
  const usual = commonest(places);
  const isPadded =
    couples.length > 0.8 * table.rows.filter(isWide).length &&
    shareOf(places, (place) => place === usual) < 0.9;
  for (const row of isPadded ? table.rows.filter(({ unusable }) => !unusable) : []) {
    row.cells = new Map([...row.cells.values()].map((cell, at) => [at + 1, cell]));
  }
  return table;
}

function delimitedCuts(
  name: string,
  mark: string,
  sample: string,
  given: Reading,
  { prepare, table: declared }: Declared,
): Cut[] {
  const at = (split: Reading['split'], cutting: Cutting): Cut => ({
    reading: { separator: name, split },
    isDelimited: true,
    table(outline) {
      const table = splitDelimited(bodyOf(outline), mark, { ...cutting, prepare });
      return withStrays(
        mark === '\t' && !given.columns && !declared ? withoutPadding(table) : table,
      );
    },
  });
  const atFirst = at('first', { width: 2, joinsRest: true });
  if (mark === '\t' || mark === '|') return [at('every', {}), ...(given.split ? [atFirst] : [])];
  const width = Math.max(meantWidth(sample, mark), ...(given.columns ?? []));
  const atEvery = at('every', { width, joinsRest: mark === ',' && width > 2 });
  if (width > 2 && !given.split) return [atEvery];
  // By hand, a second comma is part of the answer, while a second semicolon opens a column.
  return mark === ',' && !given.columns
    ? [atFirst, atEvery]
    : [atEvery, { ...atFirst, prior: 0.87 }];
}

/** Columns lined up with spaces, as tabs become in an e-mail or a PDF. */
const LINED_UP: Cut = {
  reading: { separator: 'space', split: 'every' },
  table(outline) {
    const table = splitDelimited(bodyOf(outline).replace(WIDE_GAP, '$1\t'), '\t');
    for (const row of table.rows) row.weight = (row.weight ?? 0) * 0.42;
    return withStrays(table);
  },
};

const typedCut = (sign: Sign, split: Reading['split']): Cut => ({
  reading: { separator: sign.name, split },
  table: (outline) => typedTable(splitTyped(contentOf(outline), sign, split === 'every')),
});

function typedCuts(sample: Outline, given: Reading): Cut[] {
  const lines = contentOf(sample).map(({ text, lead, beforeBold }) => {
    const line = tidy(text);
    return { line, lead: lead || beforeBold, mask: masked(line, lead) };
  });
  const cutsAt = (sign: Sign) => {
    const rests = lines.flatMap(({ line, mask, lead }) => cut(line, sign, mask, lead)?.[1] ?? []);
    if (rests.length === 0 || (rests.length < lines.length / 10 && !given.separator)) return [];
    const mayBeColumns = given.split || given.columns || isMost(rests, (rest) => cut(rest, sign));
    return [typedCut(sign, 'first'), ...(mayBeColumns ? [typedCut(sign, 'every')] : [])];
  };
  const cuts = [...SIGNS, ...inventedSigns(lines.map(({ mask }) => mask))].flatMap(cutsAt);
  const { separator = 'none' } = given;
  const isKnown =
    separator === 'none' ||
    DELIMITERS.has(separator) ||
    cuts.some(({ reading }) => reading.separator === separator);
  return isKnown ? cuts : cutsAt(literalSign(separator));
}

const singleItems = ({ prepare }: Declared): Cut => ({
  reading: { separator: 'none' },
  table(outline) {
    const bare = unpunctuated(contentOf(outline));
    const table = splitDelimited(bodyOf(outline), '\n', { prepare });
    for (const row of table.rows) {
      row.weight = ITEM_WEIGHT;
      putCell(row.cells, 1, bare(row.cells.get(1) ?? ''));
    }
    return table;
  },
});

function severalLineCuts(sample: Outline, byLine: readonly Cut[]): Cut[] {
  const shaped = (cards: Reading['cards'], table: Cut['table']): Cut => ({
    reading: { cards, separator: 'none' },
    table,
  });
  // The text around a table is seldom cards, and any text could be joined into some.
  if (3 * sample.rows.filter(({ skip }) => !skip).length >= sample.lines.length) return [];
  const labels = labelsOf(unfolded(sample.lines));
  const content = contentOf(sample);
  const isSpaced = shareOf(content, ({ gap }) => gap > 0) > 0.15;
  const runOn = (isSpaced ? byLine : []).flatMap((each): Cut[] => {
    if (!joinRunOn(each.table(sample).rows)) return [];
    const table = (outline: Outline) => {
      const { rows, notes } = each.table(outline);
      return { rows: joinRunOn(rows) ?? rows, notes };
    };
    return [{ ...each, reading: { ...each.reading, cards: 'blocks' }, table }];
  });
  return [
    ...runOn,
    ...(labels.length > 0
      ? [shaped('labels', ({ lines }) => splitLabelled(unfolded(lines), labels))]
      : []),
    ...openersOf(sample.lines).map((opens) =>
      shaped('blocks', ({ lines }) => typedTable(splitBlocks(lines, opens))),
    ),
    ...(content.length > 1
      ? [shaped('two-lines', (outline) => typedTable(splitCouples(contentOf(outline))))]
      : []),
  ];
}

function cellCuts(sample: Outline): Cut[] {
  const sign = signInCells(sample);
  // Two equations side by side are as likely to be a problem and its answer.
  return sign
    ? [
        {
          ...typedCut(sign, undefined),
          reading: { cards: 'cells', separator: 'none' },
          outline: byCell,
          prior: sign.name === '=' ? 1.5 : 2,
        },
      ]
    : [];
}

/** Every way of cutting a list that its sample and the given options allow. Ties go to the earlier. */
export function cutsOf(sample: Outline, options: Reading, declared: Declared): Cut[] {
  const body = bodyOf(sample);
  const named = (mark?: string) => [...DELIMITERS].find(([, each]) => each === mark)?.[0] ?? mark;
  const given = { ...options, separator: named(options.separator ?? declared.separator) };
  const delimiters = new Map(DELIMITERS);
  if (declared.separator && !options.separator)
    delimiters.set(given.separator ?? '', declared.separator);
  const delimited = [...delimiters]
    .filter(([name, mark]) => body.includes(mark) || name === given.separator)
    .flatMap(([name, mark]) => delimitedCuts(name, mark, body, given, declared));
  const isExport =
    declared.table !== undefined || (declared.separator !== undefined && !options.separator);
  const byLine = isExport
    ? delimited
    : [...delimited, ...typedCuts(sample, given), ...(body.search(WIDE_GAP) < 0 ? [] : [LINED_UP])];
  const all = [
    ...byLine,
    // Beside a table, this only leaves out the other lines.
    { ...singleItems(declared), prior: sample.rows.some(({ skip }) => !skip) ? 0.8 : 1 },
    ...(isExport ? [] : [...severalLineCuts(sample, byLine), ...cellCuts(sample)]),
  ];
  return all
    .map((each) => ({ ...each, reading: { cards: 'lines' as const, ...each.reading } }))
    .filter(({ reading }) =>
      (['cards', 'separator', 'split'] as const).every((key) => {
        const wanted = given[key];
        return wanted === undefined || (reading[key] ?? wanted) === wanted;
      }),
    )
    .filter(({ reading }) => given.separator !== 'none' || given.cards || reading.cards === 'lines')
    .map((each) => ({
      ...each,
      table(whole) {
        const outline = each.outline?.(whole) ?? whole;
        const table = each.table(outline);
        return {
          declared: declared.table,
          ...table,
          rows: withOutline(table.rows, outline),
        } as Table;
      },
    }));
}
