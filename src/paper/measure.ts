import { fractionIn, picturesIn } from '../core/faces.ts';
import { LINE_HEIGHT, linesOf, widthOf } from '../core/text-box.ts';
import { isText } from './deck.ts';

/** In millimetres: what is left under a heading, on A4 and on Letter. */
export const BODY = { width: 184, height: 212 };

/** In ems. A wider word is broken sooner than shrunk. */
const WIDEST_WORD = 20;

/** The largest size at which all of these that are written fit a box. */
export function sizeToFit(
  faces: readonly string[],
  width: number,
  height: number,
  largest: number,
): number {
  const fits = (text: string, size: number) =>
    linesOf(text, width / size) * LINE_HEIGHT * size <= height &&
    text.split(' ').every((word) => Math.min(WIDEST_WORD, widthOf(word)) * size < width);
  let size = largest;
  for (const text of faces.filter(isText)) while (size > 1 && !fits(text, size)) size *= 0.96;
  return size;
}

export const anyWider = (faces: readonly string[], ems: number): boolean =>
  faces.some((face) => isText(face) && widthOf(face) > ems);

/** Things to count need more room than one picture does. */
export const anyToCount = (faces: readonly string[]): boolean =>
  faces.some((face) => picturesIn(face).length > 1 && !fractionIn(face));

/** The size of running text: 12 points. */
export const READING_SIZE = 4.3;

/** The height of a face across the page. It is capped so that a question and six choices fit one. */
export const heightOf = (face: string): number =>
  isText(face)
    ? Math.min(29, 2.5 + linesOf(face, 164 / READING_SIZE) * LINE_HEIGHT * READING_SIZE)
    : 24;

/** Fills each page in turn. */
export function byHeight<T extends { height: number }>(items: readonly T[]): T[][] {
  const pages: T[][] = [];
  let used = Infinity;
  for (const item of items) {
    used += item.height;
    if (used > BODY.height) {
      pages.push([]);
      used = item.height;
    }
    pages.at(-1)?.push(item);
  }
  return pages;
}
