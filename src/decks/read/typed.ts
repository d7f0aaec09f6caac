import { MAX_ROWS } from './limits.ts';
import { commonest, filledLines, isMost, putCell, sampleOf } from './rows.ts';
import type { Row, Table } from './types.ts';

/** What people type between two faces, surest first. Weights compare with CSV's, which reach 1. */
const SIGNS = [
  { weight: 0.9, sign: / (?:=|=>|-{1,2}>|<->) | ?[→⇒↔] ?/ },
  { weight: 0.8, sign: / (?:--?|[–—]) / },
  { weight: 0.7, sign: /: / },
  { weight: 0.65, sign: /(?<=[^=<>!])(?:=>?|->)(?=[^=])/ },
  { weight: 0.55, sign: /(?<=\p{L})(?:- | -| ?[–—] ?)(?=\p{L})/u },
  { weight: 0.5, sign: /(?<=\p{L}):(?!\/\/)|:(?=\p{L})/u },
];
type Sign = (typeof SIGNS)[number];

/** A subtraction with its answer, as in `9 - 3 = 6` or `9 - 3,6`: its dash separates nothing. */
const SUBTRACTION = /^[\d +×x*÷()–-]{1,40} [–-] [\d +×x*÷()]{1,40}[=,]/;

const tidy = (line: string) => line.replace(/\s+/g, ' ').trim();

function splits(line: string, { sign }: Sign): boolean {
  const found = sign.exec(line);
  if (!found || found.index === 0) return false;
  return !(/^ [–-] $/.test(found[0]) && SUBTRACTION.test(line));
}

const surestSign = (line: string) => SIGNS.find((sign) => splits(line, sign));

/** How surely a line is a typed pair, from 0 to 1. */
export const typedWeight = (line: string): number => surestSign(tidy(line))?.weight ?? 0;

function splitOnce(line: string, { sign }: Sign): string[] {
  const found = sign.exec(line);
  return found ? [line.slice(0, found.index), line.slice(found.index + found[0].length)] : [line];
}

/** Splits lines such as `gato - cat`. The list's usual sign goes first, but lines may differ. */
export function splitTyped(text: string): Table {
  const sample = sampleOf(text).map(([, line]) => tidy(line));
  const users = (sign: Sign) => sample.filter((line) => splits(line, sign)).length;
  const usual = SIGNS.reduce((a, b) => (users(b) * b.weight > users(a) * a.weight ? b : a));
  // A sign that repeats on a few lines is part of their second face. On most, it makes columns.
  const columns = commonest(sample.map((line) => line.split(usual.sign).length)) ?? 2;
  const [first = '', ...others] = sample;
  const titled =
    others.length > 1 && !splits(first, usual) && others.every((line) => splits(line, usual));

  const rows: Row[] = [];
  for (const [line, raw] of filledLines(text)) {
    const typed = tidy(raw);
    const isTitle = titled && typed === first;
    const sign = splits(typed, usual) ? usual : !isTitle && surestSign(typed);
    let parts = [typed];
    if (sign) parts = columns > 2 ? typed.split(sign.sign, 1000) : splitOnce(typed, sign);
    const row: Row = { line, cells: new Map(), text: typed };
    for (const [index, part] of parts.entries()) putCell(row.cells, index + 1, part);
    if (row.cells.size > 0 && rows.push(row) > MAX_ROWS) break;
  }
  return { rows, notes: [] };
}

const MARKER =
  /^[^\S\n]{0,20}(?:(?:\(?\d{1,5}(?:\)|\.-?|[º°]\))|[a-z]\)|[-*+–—])[^\S\n]+(?=[^\s=:])|\d{1,5}[.)](?=\p{L})|[•◦▪▫‣⁃●○■□·✓✔➢➤\uf0a7\uf0b7][^\S\n]*(?=[^\s,;|]))/gmu;

/** Takes the numbers or bullets off a list that has them. A bare first line is then its title. */
export function withoutMarkers(text: string): { text: string; title?: string } {
  const sample = sampleOf(text);
  const isMarked = ([, line]: [number, string]) => line.search(MARKER) === 0;
  const [first, ...others] = sample;
  if (!first || !isMost(sample, isMarked)) return { text };
  const bare = text.replace(MARKER, '');
  if (isMarked(first) || !others.every(isMarked)) return { text: bare };
  return { text: bare.replace(first[1], ''), title: first[1] };
}
