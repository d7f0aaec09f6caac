import { plainWord } from '../../../core/clean-text.ts';
import { mean, sampleOf, shareOf, varietyOf, wordCount } from '../rows.ts';
import type { Row } from '../types.ts';
import { languageOf, nameOf, type Role } from './names.ts';

export type Faces = [number, number];

export interface ColumnChoice {
  faces: Faces;
  /** Other choices that are nearly as likely. */
  rivals: Faces[];
  /** The column that only numbers the rows. */
  numbering?: number | undefined;
  /** Whether every column left out is plainly no face. */
  isPlain: boolean;
}

/** The columns that have anything, from the left. */
export function filledColumns(rows: readonly Row[]): number[] {
  const columns = new Set<number>();
  for (const { cells, unusable } of rows) {
    for (const column of cells.keys()) columns.add(column);
    for (const column of unusable?.keys() ?? []) columns.add(column);
  }
  return [...columns].sort((a, b) => a - b);
}

const rowNumberOf = (cell: string) => Number(/^#?(\d{1,6})(?:[.)º°]|[.,]0+)?$/.exec(cell)?.[1]);

/** Counting may skip, slip, start again or be sorted away; years and answers do not count at all. */
function counts(cells: readonly string[]): boolean {
  const values = cells.map(rowNumberOf).filter((value) => !Number.isNaN(value));
  if (values.length === 0 || values.length < 0.75 * cells.length) return false;
  const steps = values.filter((value, index) => value - 1 === values[index - 1]).length;
  const isShuffled = new Set(values).size === values.length && Math.max(...values) <= values.length;
  return isShuffled || (steps > 0 && 2 * steps >= values.length - 1);
}

const GRAMMAR =
  /^\(?(?:der|die|das|[oa]s?|el|l[aeo]s?|l'|il|the|an?|de|het|un[ae]?|uma?|en|ett|[mfnv]|pl|v[ti]|adj|adv|prep|conj|pron|s[mf]?|subst|(?:masc|fem|neut)\w*|noun|verbo?|ad(?:jec?tiv[eo]|v[eé]rb\w*)|substantivo|sustantivo|[abc][12]|true|false)\.?\)?$/i;

/** What stands beside a word without being its meaning, and on how many cells it must show. */
const ASIDES: [(cell: string) => unknown, number][] = [
  [(cell) => GRAMMAR.test(cell), 0.7],
  [(cell) => /^\/.+\/$|^\[.+\]$|[ˈˌəɪʊʃʒɛɔːŋ]/.test(cell), 0.5],
  [(cell) => /[āēīōūǎěǐǒǔǖǘǚǜ]|^(?:[a-zü]+[1-5] ?)+$/.test(cell.slice(0, 40)), 0.45],
  [
    (cell) =>
      /^https?:|\.(?:mp3|ogg|wav|png|jpe?g|gif|svg|webp)\]?$|^[\da-f-]{20,}$|^\d{4}-\d\d-\d\d/i.test(
        cell,
      ),
    0.7,
  ],
  [(cell) => !/[\p{L}\d\p{So}]/u.test(cell), 0.9],
];

const BY_ROLE: Record<Role, number> = {
  term: 2,
  meaning: 2,
  language: 2,
  other: 1.1,
  aside: 0.15,
  numbering: 0.02,
};

/** Whether a column spells out, or uses in a sentence, what a column to its left says. */
function echoes(rows: readonly Row[], column: number, left: number): boolean {
  const filled = rows.filter(({ cells }) => cells.has(column) && cells.has(left));
  const share = (test: (cell: string, word: string) => unknown) =>
    shareOf(filled, ({ cells }) => test(cells.get(column) ?? '', cells.get(left) ?? ''));
  const stem = (word: string) =>
    word
      .toLowerCase()
      .replace(/^(?:to|the|der|die|das|el|l[ae]|[oa]) /, '')
      .slice(0, 4);
  return (
    share((cell, word) => cell === word) > 0.6 ||
    share(
      (cell, word) =>
        wordCount(cell) > wordCount(word) + 1 && cell.toLowerCase().includes(stem(word)),
    ) > 0.6 ||
    (share((cell) => /^[\p{sc=Hira}\p{sc=Kana}ー\P{L}]+$/u.test(cell) && /\p{L}/u.test(cell)) >
      0.8 &&
      share((_, word) => /\p{sc=Han}/u.test(word)) > 0.3)
  );
}

const MOST_COMPARED = 12;

/** How much each column looks like a side of the cards: about 1 for plain words with no name. */
function profile(rows: readonly Row[], columns: readonly number[], names: Map<number, string>) {
  const isNumeric = (cells: readonly string[]) =>
    shareOf(cells, (cell) => /^[\d\s.,%-]+$/.test(cell)) > 0.9;
  const numeric = columns.filter((column) =>
    isNumeric(rows.flatMap((row) => row.cells.get(column) ?? [])),
  ).length;
  // Beside two columns of words, several of numbers are ids and counts. One may be the year.
  const areIds = numeric > 1 && columns.length - numeric > 1;
  let place = 0;
  const sides: number[] = [];
  return columns.map((column) => {
    const cells = rows.flatMap((row) => row.cells.get(column) ?? []);
    const role = nameOf(names.get(column))?.role;
    const isNamed = role !== undefined && BY_ROLE[role] > 1.5;
    const isNumbers = isNumeric(cells);
    const isNumbering = role === 'numbering' || (place === 0 && !isNamed && counts(cells));
    const isConstant = cells.length > 1 && new Set(cells).size === 1;
    const isAside =
      ASIDES.some(([test, share]) => shareOf(cells, test) >= share) ||
      (varietyOf(cells) < 0.8 && shareOf(cells, (cell) => languageOf(plainWord(cell))) > 0.9) ||
      sides.slice(0, 3).some((left) => echoes(rows, column, left));
    const variety = isConstant ? 0.05 : Math.min(1, varietyOf(cells) / 0.7) ** 2;
    const content =
      Math.max(variety, isNumbers && !isConstant ? 0.4 : 0.05) *
      (isAside ? 0.2 : 1) *
      (isNumbers && (areIds || (sides.length > 1 && numeric < columns.length)) ? 0.4 : 1);
    const fill = shareOf(
      rows,
      ({ cells, unusable }) => cells.has(column) || unusable?.get(column) === 'cell-error',
    );
    const look = isNumbering
      ? 0.02
      : fill *
        (role ? BY_ROLE[role] : 1) *
        (isNamed && !isConstant ? Math.max(content, 0.45) : content);
    // People put the two sides first, and what else they know after them.
    const isLong =
      !isNamed &&
      place > 1 &&
      mean(cells.map(wordCount)) >
        3 + 2 * mean(rows.map(({ cells }) => wordCount(cells.get(sides[1] ?? 0) ?? '')));
    const score = look * (place === 0 && !isNumbers ? 1.15 : 0.9 ** place) * (isLong ? 0.7 : 1);
    if (look > 0.5) place = sides.push(column);
    return { column, score, role, isNumbering, isConstant, cells };
  });
}

/** `1;um` is a pair even under `Nº`. */
const SPELLED = /^(?:um|uma|one|uno|un|eins|primeiro|first|zero|i)$/i;

/** Of two columns, both are faces unless one says nothing. */
function ofTwo(
  [a, b]: ReturnType<typeof profile>,
  names: Map<number, string>,
): ColumnChoice | null {
  if (!a || !b) return null;
  const both: Faces = [a.column, b.column];
  // A program leaves the name of its index blank.
  const isIndex = a.role === 'numbering' || (names.size > 0 && !names.has(a.column));
  if (isIndex && counts(a.cells) && !SPELLED.test(b.cells[0] ?? '')) {
    const rivals = b.role === 'term' || b.role === 'language' ? [] : [both];
    return { faces: [b.column, b.column], rivals, numbering: a.column, isPlain: true };
  }
  const isCategory = ({ role, cells }: typeof a) => role === 'aside' && varietyOf(cells) < 0.5;
  const varied = [a, b].filter(
    (each) => each.cells.length < 4 || !(each.isConstant || isCategory(each)),
  );
  const [only] = varied.length === 1 ? varied : [];
  const isIndexed =
    a.isNumbering && (a.cells.length > 30 || a.cells[0] === '0') && !SPELLED.test(b.cells[0] ?? '');
  const alone = only ?? (isIndexed ? b : undefined);
  return { faces: both, rivals: alone ? [[alone.column, alone.column]] : [], isPlain: true };
}

/** A rival this close to the best makes a doubt. */
const NEARLY = 0.78;

/** The two columns that look most like the sides of the cards, given rows of two cells or more. */
export function chooseColumns(
  all: readonly Row[],
  names: Map<number, string>,
  metadata?: ReadonlySet<number>,
): ColumnChoice {
  const rows = sampleOf(all);
  const filled = filledColumns(rows).filter((column) => !metadata?.has(column));
  const isNamed = (column: number) => BY_ROLE[nameOf(names.get(column))?.role ?? 'other'] > 1.5;
  const fills = filled
    .slice(0, 100)
    .map((column) => shareOf(rows, ({ cells }) => cells.has(column)));
  const [, second = 0] = [...fills].sort((a, b) => b - a);
  const compared = filled
    .filter((column, index) => 2 * (fills[index] ?? 0) >= second || isNamed(column))
    .filter((column, index) => index < MOST_COMPARED || isNamed(column))
    .slice(0, 2 * MOST_COMPARED);
  const [first = 1] = filled;
  if (filled.length < 2) return { faces: [first, first], rivals: [], isPlain: true };
  const columns = profile(rows, compared, names);
  const two = columns.length === 2 && ofTwo(columns, names);
  if (two) return two;

  const ranked = columns
    .flatMap((a, at) =>
      columns.slice(at + 1).map((b) => {
        // A word goes with its meaning, sooner than with another word for it.
        const isAlike = a.role === b.role && (a.role === 'term' || a.role === 'meaning');
        return {
          faces: [a.column, b.column] as Faces,
          score: a.score * b.score * (isAlike ? 0.6 : 1),
        };
      }),
    )
    .sort((a, b) => b.score - a.score);
  const [best = { faces: [first, first] as Faces, score: 0 }, ...others] = ranked;
  // Where even the best holds a column that is no side, any of the next may be meant.
  const rivals = others.filter(
    ({ score }) => score >= best.score * (best.score < 0.25 ? 0.1 : NEARLY),
  );
  const left = columns.filter(({ column }) => !best.faces.includes(column));
  const numbering = left.find(({ isNumbering }) => isNumbering)?.column;
  return {
    faces: best.faces,
    rivals: rivals.slice(0, 4).map(({ faces }) => faces),
    numbering,
    isPlain: left.every(
      ({ column, score, isNumbering }) =>
        isNumbering || (score < 0.3 && column > best.faces[0] && column < best.faces[1]),
    ),
  };
}
