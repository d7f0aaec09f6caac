import { cleanText, excerpt, isLongerThan } from '../../core/clean-text.ts';
import { MAX_FACE_LENGTH } from '../../core/deck.ts';
import { MAX_CELLS } from './limits.ts';
import type { Row, Skipped, SkipReason } from './types.ts';

/** Far more than any face, so that a huge cell is still too long but costs little to clean. */
const MAX_CELL_UNITS = 20 * MAX_FACE_LENGTH;

export function faceOf(raw: string): string {
  const text = raw.length > MAX_CELL_UNITS ? raw.replace(/\s+/g, ' ') : raw;
  if (text.length > MAX_CELL_UNITS)
    return cleanText(text.slice(0, 100)).padEnd(MAX_CELL_UNITS, '.');
  const face = cleanText(text);
  return /^(?: |\u200c|\u200d|\ufe0f)*$/.test(face) ? '' : face;
}

/** What can share a character with what stands before or after it. */
const JOINING = /\u200d+.?|[\p{M}\p{Cf}\p{EMod}\p{RI}\u0900-\u11ff]/gu;

export function isTooLong(face: string): boolean {
  if (face.length <= MAX_FACE_LENGTH) return false;
  // Counting characters is slow, so it is left for the faces that might fit.
  const atLeast = [...face.replace(JOINING, '')].length;
  return atLeast > MAX_FACE_LENGTH || isLongerThan(face, MAX_FACE_LENGTH);
}

export function putCell(cells: Row['cells'], column: number, raw: string): void {
  const face = raw && cells.size < MAX_CELLS && faceOf(raw);
  if (face) cells.set(column, face);
}

export function markUnusable(row: Row, column: number, reason: SkipReason): void {
  row.unusable = (row.unusable ?? new Map()).set(column, reason);
}

export const textOf = ({ text, cells }: Row): string => text ?? [...cells.values()].join(' | ');

export const skip = (row: Row, reason: SkipReason): Skipped => ({
  line: row.line,
  reason,
  text: excerpt([...row.cells.values()].join(' | '), 60),
});

/** The lines that have something on them, with their numbers. Line ends must be `\n`. */
export function* filledLines(text: string, filled = /\S/g): Generator<[number, string]> {
  let line = 1;
  for (let start = 0; ; line++) {
    filled.lastIndex = start;
    const found = filled.exec(text);
    if (!found) return;
    let end = text.indexOf('\n', start);
    for (; end >= 0 && end < found.index; end = text.indexOf('\n', start)) {
      start = end + 1;
      line++;
    }
    yield [line, text.slice(start, end < 0 ? undefined : end)];
    if (end < 0) return;
    start = end + 1;
  }
}

const SAMPLE_LINES = 500;
const SAMPLE_WIDTH = 2000;

/** Enough of the text to tell its form by, without the rows that are only separators. */
export function sampleOf(text: string): [number, string][] {
  const sample: [number, string][] = [];
  for (const [line, content] of filledLines(text, /[^\s,;|"]/g)) {
    if (sample.push([line, content.slice(0, SAMPLE_WIDTH)]) === SAMPLE_LINES) break;
  }
  return sample;
}

export const isMost = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  2 * items.filter(test).length > items.length;

export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
