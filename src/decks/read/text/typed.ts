import { kindOfFace } from '../../../core/faces.ts';
import { firstCell, isMost, isWide, rowOf, sampleOf, shareOf, wordCount } from '../rows.ts';
import type { Row } from '../types.ts';
import type { Line } from './outline.ts';
import { BOLD, cut, masked, type Sign, SURE_SIGNS, weightIn } from './signs.ts';

/** A tab stays, unless it only pads another sign. */
export const tidy = (text: string): string =>
  text
    .trim()
    .replace(/\s{2,}|[^\S \t]/g, (gap) => (gap.includes('\t') ? '\t' : ' '))
    .replace(/[ \t]([-–—=]|[-=]>)[ \t]|(:)\t/g, (_, mark, colon) => (colon ? ': ' : ` ${mark} `));

const QUOTED = /^"((?:[^"]|"")+)" ?[-–=:] ?"((?:[^"]|"")+)",?$/;

export const quoted = (face: string): string => `"${face.replaceAll('"', '""')}"`;

/** `"a = b" = "c"`: how to type faces that would be misread. */
function quotedRow(line: number, text: string): Row | null {
  const faces = text[0] === '"' && QUOTED.exec(text)?.slice(1);
  if (!faces) return null;
  const parts = faces.map((face) => face.replaceAll('""', '"'));
  return rowOf(line, parts, { text, weight: 1.5, isQuoted: true });
}

const LONGEST_TERM = 8;

/** A line that lacks its list's separator, but is a pair typed in some other usual way. */
export function strayRow(line: number, text: string, lead = '', usual?: Sign): Row | null {
  const literal = quotedRow(line, text);
  if (literal) return { ...literal, isStray: true, weight: 0.5 };
  const mask = masked(text, lead);
  for (const sign of usual === BOLD || !lead ? SURE_SIGNS : [...SURE_SIGNS, BOLD]) {
    const faces = cut(text, sign, mask, lead);
    if (!faces) continue;
    const isSame = sign.name === usual?.name;
    if (!isSame && sign.weight < 0.8 && wordCount(faces[0]) > LONGEST_TERM) return null;
    return rowOf(line, faces, {
      text,
      weight: isSame ? sign.weight : sign.weight / 2,
      isStray: !isSame,
    });
  }
  return null;
}

const MOST_PARTS = 64;

function everyPart([first, rest]: [string, string], sign: Sign): string[] {
  const parts = [first];
  let last = rest;
  for (let next = cut(last, sign); next && parts.length < MOST_PARTS; next = cut(last, sign)) {
    parts.push(next[0]);
    last = next[1];
  }
  return [...parts, last];
}

/** Lists in prose style end each line with a semicolon or a comma, and the last with a stop. */
export function unpunctuated(lines: readonly Line[]): (text: string) => string {
  const isPunctuated =
    lines.length > 1 && isMost(sampleOf(lines), ({ text }) => /[;,]$/.test(text.trimEnd()));
  return (text) => (isPunctuated ? text.replace(/[;,.]$/, '') : text);
}

/** Below pictures and their words, a word by itself is waiting for its picture. */
function withWaitingWords(rows: Row[]): Row[] {
  const cut = sampleOf(rows).filter(isWide);
  const [first] = cut;
  if (!first || !isMost(cut, (row) => kindOfFace(firstCell(row)) === 'pictures')) return rows;
  return rows.map((row) => {
    const { line, text = '' } = row;
    const isWaiting =
      line > first.line && !isWide(row) && /^\p{L}[\p{L} -]{0,30}\p{L}$/u.test(text);
    return isWaiting ? rowOf(line, [text, text], { text, weight: 0.5, isStray: true }) : row;
  });
}

/** Cuts lines such as `gato - cat` at the first sign, or into columns at every one. */
export function splitTyped(lines: readonly Line[], sign: Sign, atEvery: boolean): Row[] {
  const bare = unpunctuated(lines);
  const rows = lines.map(({ line, text: raw, lead, beforeBold }) => {
    const whole = tidy(raw);
    const literal = quotedRow(line, whole);
    if (literal) return literal;
    const text = bare(whole);
    const faces = cut(text, sign, masked(text, lead), lead || beforeBold);
    if (faces)
      return rowOf(line, atEvery ? everyPart(faces, sign) : faces, {
        text,
        weight: weightIn(text, sign),
      });
    return strayRow(line, text, lead, sign) ?? rowOf(line, [text], { text });
  });
  // Flashcard notes mark their cards with `::`, among any amount of other writing.
  const isOther = (row: Row) => row.isStray || !row.weight;
  const isAmongNotes =
    sign.name === '::' &&
    shareOf(rows, isOther) > 0.3 &&
    rows.filter((row) => !isOther(row)).length > 2;
  return isAmongNotes
    ? rows.map((row) => (isOther(row) ? { ...row, skip: 'comment' } : row))
    : withWaitingWords(rows);
}
