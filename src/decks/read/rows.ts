import { cleanText, excerpt, isLongerThan } from '../../core/clean-text.ts';
import { MAX_FACE_LENGTH } from '../../core/deck.ts';
import { sum } from '../../core/lists.ts';
import { MAX_CELLS } from './limits.ts';
import type { Row, Skipped, SkipReason } from './types.ts';

/** Far more than any face, so that a huge cell is still too long but costs little to clean. */
export const MAX_CELL_UNITS = 20 * MAX_FACE_LENGTH;

export function faceOf(raw: string): string {
  const text = raw.length > MAX_CELL_UNITS ? raw.replace(/\s+/g, ' ') : raw;
  const face = cleanText(text.slice(0, MAX_CELL_UNITS));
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

export function rowOf(line: number, parts: readonly string[], more: Partial<Row> = {}): Row {
  const row: Row = Object.assign(more, { line, cells: new Map() });
  for (let index = 0; index < parts.length; index++)
    putCell(row.cells, index + 1, parts[index] ?? '');
  return row;
}

export const firstCell = ({ cells }: Row): string => cells.values().next().value ?? '';

export const isWide = ({ cells, unusable }: Row): boolean => cells.size + (unusable?.size ?? 0) > 1;

export const textOf = ({ text, cells }: Row): string => text ?? [...cells.values()].join(' | ');

/** A line that is no part of the list is shown as it was written, wherever it was cut. */
export const proseOf = ({ text }: Row, reason: SkipReason): string | undefined =>
  reason === 'prose' || reason === 'above-list' || reason === 'heading'
    ? text?.slice(0, MAX_CELL_UNITS).replace(/[\s;,]{1,99}$/, '')
    : undefined;

export const skip = (row: Row, reason: SkipReason): Skipped => ({
  line: row.line,
  reason,
  text: excerpt(proseOf(row, reason) ?? [...row.cells.values()].slice(0, 20).join(' | '), 60),
});

/** Up to 50. Chinese and Japanese have no spaces, and about two characters to a word. */
export const wordCount = (text: string): number =>
  text.split(/ |[\u3041-\u9fff]{2}(?=\S)/, 50).length;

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

const SAMPLE_START = 120;
const SAMPLE_RUN = 36;

/** All of a short list. Of a long one, its start and runs from all over it, down to its end. */
export function sampleOf<T>(items: readonly T[]): readonly T[] {
  if (items.length <= SAMPLE_START + 5 * SAMPLE_RUN) return items;
  const step = 2 * Math.floor((items.length - SAMPLE_START) / 10);
  const runs = [1, 2, 3, 4, 5].map((n) => SAMPLE_START + n * step);
  return [
    items.slice(0, SAMPLE_START),
    ...runs.map((end) => items.slice(end - SAMPLE_RUN, end)),
  ].flat();
}

export const shareOf = <T>(
  items: readonly T[],
  test: (item: T, index: number) => unknown,
): number => (items.length > 0 ? items.filter(test).length / items.length : 0);

export const mean = (values: readonly number[]): number => sum(values) / (values.length || 1);

/** From 1 when all differ, down towards 0 when one value repeats. */
export const varietyOf = (values: readonly string[]): number =>
  new Set(values).size / (values.length || 1);

export const isMost = <T>(items: readonly T[], test: (item: T) => unknown): boolean =>
  shareOf(items, test) > 0.5;

export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
