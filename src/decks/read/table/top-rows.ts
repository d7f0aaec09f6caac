import { plainWord } from '../../../core/clean-text.ts';
import { commonest, firstCell, isMost, isWide, shareOf, textOf } from '../rows.ts';
import { isField } from '../text/worksheet.ts';
import type { Row } from '../types.ts';
import { judgeHeader, type Verdict } from './header.ts';
import { namesColumns, namesOnlyColumn } from './names.ts';

/** How far down a header is looked for. */
const TOP_ROWS = 10;

const TITLE_WORD =
  /(?:^|\s)(?:vocabulario|vocabulary|vocabulaire|vocab|wortschatz|glossario|glosario|glossary|flashcards|lista de|list of|word list|revisao|jogo da memoria|turma (?:[a-z]$|\d)|(?:unidade?|unit|aula|licao|lesson|capitulo|chapter|modulo|semana|week|prova) \d|\d ?[º°ªo] (?:ano|serie|bimestre))/;

const isUnbroken = (rows: readonly Row[]) =>
  rows.length > 1 &&
  shareOf(rows.slice(1), (row, at) => row.line > (rows[at]?.line ?? 0) + 1) < 0.25;

const standsApart = ([first, ...others]: readonly Row[]) =>
  (others[0]?.line ?? 0) > (first?.lastLine ?? first?.line ?? 0) + 1 &&
  isUnbroken(others.slice(0, 30));

/** How many things say that a row which looks like a pair is a title, or a line of a form. */
function signsOfTitle(rows: readonly Row[]): number {
  const [row, ...rest] = rows;
  const below = rest.slice(0, 30).filter(isWide);
  if (!row || row.isQuoted || below.length < 2) return 0;
  const only = (trait: (row: Row) => unknown) =>
    Boolean(trait(row)) && shareOf(below.slice(Math.min(4, below.length - 2)), trait) <= 0.2;
  const isCapitalised =
    only((each) => /^\p{Lu}/u.test(firstCell(each))) &&
    !isMost(below, (each) => /^\p{Lu}/u.test(firstCell(each)));
  const plain = (each: Row) =>
    plainWord([...each.cells.values()].slice(0, 4).join(' ').slice(0, 200));

  const hasColon = only((each) => firstCell(each).endsWith(':'));
  const isProse = only((each) => each.isStray || /^[^\t;|"]*, [^\t;|"]*$/.test(textOf(each)));
  const isNarrow = row.cells.size < (commonest(below.map(({ cells }) => cells.size)) ?? 0);
  const signs = [
    hasColon || isProse || isNarrow,
    hasColon && isField(row),
    only((each) => TITLE_WORD.test(plain(each))) && (isCapitalised || /\d/.test(plain(row))),
    isField(row) && (isCapitalised || /\d|___/.test(plain(row))) && /\d|___|:/.test(textOf(row)),
    standsApart(rows),
  ].filter(Boolean).length;
  return signs > 0 && isCapitalised ? signs + 1 : signs - (isNarrow && signs === 1 ? 1 : 0);
}

export interface Top {
  /** How many rows stand above the list: its title, and lines such as `Turma:;5º ano`. */
  above: number;
  /** Whether the row after them is no card either. */
  header: Verdict;
}

export function topOfTable(rows: readonly Row[], given: boolean | undefined): Top {
  const start = Math.max(0, rows.findIndex(isWide));
  const top = rows.slice(start, start + TOP_ROWS + 50);
  const judge = (at: number) =>
    top[at] && !top[at].isQuoted
      ? judgeHeader(top[at], top.slice(at + 1).filter(isWide))
      : { is: false, isSure: true };
  const found = (at: number, header = judge(at)) => ({
    above: start + at,
    header: given === undefined ? header : { is: given, isSure: true },
  });

  const mayBeAbove = (row: Row, at: number) =>
    !isWide(row) ||
    isField(row) ||
    signsOfTitle(top.slice(at)) > 0 ||
    row.cells.size < (top[at + 1]?.cells.size ?? 0);

  for (const [at, row] of top.slice(0, TOP_ROWS).entries()) {
    const isNamed =
      namesColumns(row.cells.values()) &&
      !(
        (isField(row) || row.cells.size < (top[at + 1]?.cells.size ?? 0)) &&
        top.slice(at + 1, TOP_ROWS).some(({ cells }) => namesColumns(cells.values()))
      );
    const isTitle = /\d/.test(textOf(row)) && signsOfTitle(top.slice(at)) > 1;
    if (isNamed && !isTitle && judge(at).is) return found(at);
    if (!mayBeAbove(row, at)) break;
  }
  let at = 0;
  const isAbove = (row: Row | undefined) =>
    row && (!isWide(row) || signsOfTitle(top.slice(at)) > 1);
  while (at < TOP_ROWS && top[at + 1] && isAbove(top[at])) at++;
  const header = judge(at);
  const mayBeTitle = at === 0 && !header.is && signsOfTitle(top) === 1 && !top[0]?.isStray;
  // With no header in sight, what the options say of the first row is said of the title.
  if (given !== undefined && at > 0 && !header.is && header.isSure)
    return given ? { ...found(at), header } : found(0);
  return found(at, mayBeTitle ? { is: false, isSure: false } : header);
}

/** In a list of single items a title looks like one more, so it has to stand out. */
function hasListTitle(rows: readonly Row[]): boolean {
  const [first, ...others] = rows.slice(0, 200);
  const [second] = others;
  if (!first || !second || namesOnlyColumn(firstCell(first))) return false;
  if (others.length > 1 && namesOnlyColumn(firstCell(second))) return true;
  const standsOut = (trait: RegExp, text = firstCell) =>
    trait.test(text(first)) && !isMost(others, (row) => trait.test(text(row)));
  const isShouted = (row: Row) => /^[\p{Lu}\d -]{6,}$/u.test(firstCell(row));
  if (
    standsOut(/.:$/) ||
    (isShouted(first) &&
      others.length > 3 &&
      !others.some((row) => /\p{Lu}{2}/u.test(firstCell(row))))
  )
    return true;
  const isTitled = standsOut(TITLE_WORD, (row) => plainWord(firstCell(row))) && standsOut(/ /);
  return (
    isTitled || (standsApart(rows) && [/^\p{Lu}/u, /\p{L} /u].some((trait) => standsOut(trait)))
  );
}

export function topOfList(rows: readonly Row[], given: boolean | undefined): Top {
  const above = given !== false && hasListTitle(rows) ? 1 : 0;
  const [first, second] = rows.slice(above);
  return {
    above,
    header: {
      is: given ?? Boolean(first && second && namesOnlyColumn(firstCell(first))),
      isSure: true,
    },
  };
}
