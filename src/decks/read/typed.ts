import { areColumnNames } from './header.ts';
import { MAX_ROWS } from './limits.ts';
import { commonest, filledLines, isMost, putCell, sampleOf } from './rows.ts';
import type { Row, Table } from './types.ts';

/** What people type between two faces, surest first. Weights compare with CSV's, which reach 1.
 * A captured group is what must stand before the sign: Safari 16 has no lookbehind. */
const SIGNS = [
  { weight: 0.9, sign: / (?:=|=>|-{1,2}>|<->) | ?[→⇒↔] ?/ },
  { weight: 0.8, sign: / (?:--?|[\u2010-\u2015]) / },
  { weight: 0.7, sign: /: / },
  { weight: 0.65, sign: /([^=<>!])(?:=>?|->)(?=[^=])/ },
  { weight: 0.55, sign: /(?:([\p{L}\d])- |(\p{L})(?: -| ?[–—] ?))(?=\p{L})/u },
  { weight: 0.5, sign: /(\p{L}):(?!\/\/)|:(?=\p{L})/u },
];
type Sign = (typeof SIGNS)[number];

/** The start of a subtraction, whose dash separates nothing when the answer follows. */
const SUBTRACTION = '^[\\d +×x*÷()–-]{1,40} [–-] [\\d +×x*÷()]{1,40}';
const SOLVED = new RegExp(`${SUBTRACTION}=`);
const SOLVED_IN_CSV = new RegExp(`${SUBTRACTION}[,;] ?-?\\d+$`);

const tidy = (line: string) => line.replace(/\s+/g, ' ').trim();

/** What stands before the first sign, the sign, and the rest. */
function cut(line: string, { sign }: Sign): [string, string, string] | null {
  const found = sign.exec(line);
  if (!found) return null;
  const start = found.index + (found[1] ?? found[2] ?? '').length;
  const end = found.index + found[0].length;
  return [line.slice(0, start), line.slice(start, end), line.slice(end)];
}

function splits(line: string, sign: Sign): boolean {
  const [before, mark = ''] = cut(line, sign) ?? [];
  return Boolean(before) && !(/^ [–-] $/.test(mark) && SOLVED.test(line));
}

const surestSign = (line: string) => SIGNS.find((sign) => splits(line, sign));

/** How surely a line is a typed pair, from 0 to 1. */
export const typedWeight = (line: string): number =>
  SOLVED_IN_CSV.test(tidy(line)) ? 0 : (surestSign(tidy(line))?.weight ?? 0);

const MOST_COLUMNS = 1000;

/** The last part holds whatever is left. */
function split(line: string, sign: Sign, most = MOST_COLUMNS): string[] {
  const parts: string[] = [];
  let rest = line;
  while (parts.length + 1 < most) {
    const found = cut(rest, sign);
    if (!found) break;
    parts.push(found[0]);
    rest = found[2];
  }
  return [...parts, rest];
}

/** Splits lines such as `gato - cat`. The list's usual sign goes first, but lines may differ. */
export function splitTyped(text: string): Table {
  const numbered = sampleOf(text);
  const sample = numbered.map(([, line]) => tidy(line));
  const users = (sign: Sign) => sample.filter((line) => splits(line, sign)).length;
  const usual = SIGNS.reduce((a, b) => (users(b) * b.weight > users(a) * a.weight ? b : a));
  // A sign that repeats on a few lines is part of their second face. On most, it makes columns.
  const columns = commonest(sample.map((line) => split(line, usual).length)) ?? 2;
  const [first = '', ...others] = sample;
  const isCapitalised = (line: string) => /^[#\p{Lu}]/u.test(line);
  const standsOut =
    (isCapitalised(first) && !isMost(others, isCapitalised)) ||
    (numbered[1]?.[0] ?? 0) > (numbered[0]?.[0] ?? 0) + 1;
  const titled =
    standsOut &&
    others.length > 1 &&
    !splits(first, usual) &&
    others.every((l) => splits(l, usual));

  // Lists in prose style end each line with a semicolon or a comma, and the last with a stop.
  const isPunctuated = sample.length > 1 && isMost(sample, (line) => /[;,]$/.test(line));

  const rows: Row[] = [];
  for (const [line, raw] of filledLines(text)) {
    const typed = isPunctuated ? tidy(raw).replace(/[;,.]$/, '') : tidy(raw);
    const isTitle = titled && typed === first;
    const sign = splits(typed, usual) ? usual : !isTitle && surestSign(typed);
    const parts = sign ? split(typed, sign, columns > 2 ? MOST_COLUMNS : 2) : [typed];
    const row: Row = { line, cells: new Map(), text: typed };
    for (const [index, part] of parts.entries()) putCell(row.cells, index + 1, part);
    if (row.cells.size > 0 && rows.push(row) > MAX_ROWS) break;
  }
  const maySubtract = isMost(sample, (line) => {
    const [, from, taken] = /^(\d+) [–-] (\d+)$/.exec(line) ?? [];
    return Number(from) >= Number(taken);
  });
  return { rows, notes: maySubtract ? [{ code: 'split-subtractions' }] : [] };
}

const GAP = '[^\\S\\n]';
const MARKERS = [
  // `1. `, `(2) `, `a) `, `- `, unless a sign follows, as in `+ - mais`.
  `(?:\\(?\\d{1,5}(?:\\)|\\.-?|[º°]\\))|[a-z]\\)|[-*+–—])${GAP}+(?![-–—=:]${GAP})(?=\\S)`,
  '\\d{1,5}[.)](?=\\p{L})',
  // `1 - gato = cat`, but not `1 - um`, where the number is a face.
  '\\d{1,5} ?[-–] (?=\\p{L}{2}[^\\n]{0,200}?(?: = |: ))',
  '\\d{1,5}- ?(?=\\p{L}[^\\n]{0,200}? [-–—] )',
  // The last two are the bullets of text copied from Word.
  `[•◦▪▫‣⁃●○■□·✓✔➢➤\\uf0a7\\uf0b7]${GAP}*(?![-–—=:]${GAP})(?=[^\\s,;|])`,
];
const MARKER = new RegExp(`^${GAP}{0,20}(?:${MARKERS.join('|')})`, 'gmu');

const WIDE_GAP = /(\S) {3,}(?=\S)/g;

/** Columns lined up with spaces, as tabs become in an e-mail or a PDF, are given their tabs back. */
export function withTabs(text: string): string | null {
  const sample = sampleOf(text);
  const isLinedUp = isMost(sample, ([, line]) => line.search(WIDE_GAP) >= 0) && sample.length > 1;
  return isLinedUp ? text.replace(WIDE_GAP, '$1\t') : null;
}

/** Takes the numbers or bullets off a list that has them. A bare first line is then its title. */
export function withoutMarkers(text: string): { text: string; title?: string } {
  const sample = sampleOf(text);
  const isMarked = ([, line]: [number, string]) => line.search(MARKER) === 0;
  const [first, ...others] = sample;
  // A title and a header may stand above the first marker.
  const start = sample.slice(0, 4).findIndex(isMarked);
  const list = sample.slice(start);
  if (!first || start < 0 || !isMost(start > 0 && list.length > 1 ? list : sample, isMarked)) {
    return { text };
  }
  const bare = text.replace(MARKER, '');
  const sign = surestSign(first[1]);
  const isHeader = sign && areColumnNames(...(split(first[1], sign, 2) as [string, string]));
  if (isMarked(first) || !others.every(isMarked) || isHeader) return { text: bare };
  return { text: bare.replace(first[1], ''), title: first[1] };
}
