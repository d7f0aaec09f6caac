import { kindOfFace } from './faces.ts';
import { sum } from './lists.ts';

/** In ems. A word wider than this is broken, or it would shrink the whole face. */
const WIDEST_WORD = 9;
export const LINE_HEIGHT = 1.15;

/** Roughly, in ems. Measuring the real thing would cost a layout in the middle of a flip. */
function letterWidth(letter: string): number {
  if (letter > '\u10ff') return 1.2;
  if (/[mwMW@%]/.test(letter)) return 0.9;
  if (/[ijlíI1.,:;!'| ]/.test(letter)) return 0.36;
  return letter === letter.toLowerCase() ? 0.6 : 0.74;
}

export const widthOf = (text: string) => sum([...text].map(letterWidth));

/** The room that a text needs, in ems, when it is wrapped to a card's shape. */
export interface TextBox {
  wide: number;
  tall: number;
}

export function boxOf(text: string): TextBox {
  const whole = widthOf(text);
  const word = Math.min(WIDEST_WORD, Math.max(...text.split(' ').map(widthOf)));
  const wide = Math.max(word, Math.min(whole, Math.sqrt(whole * 1.6)));
  const lines = whole > wide + 1e-9 ? Math.ceil((1.3 * whole) / wide) : 1;
  return { wide, tall: lines * LINE_HEIGHT };
}

/** One that holds any of these faces that is written, so that they can share a size. */
export function boxOfAll(faces: readonly string[]): TextBox | undefined {
  const texts = faces.filter((face) => kindOfFace(face) === 'text');
  if (texts.length === 0) return undefined;
  const wide = Math.ceil(10 * Math.max(...texts.map((text) => boxOf(text).wide))) / 10;
  return { wide, tall: LINE_HEIGHT * Math.max(...texts.map((text) => linesOf(text, wide))) };
}

export function linesOf(text: string, wide: number): number {
  let [lines, used] = [1, 0];
  for (const word of text.split(' ').map(widthOf)) {
    const longer = used > 0 ? used + widthOf(' ') + word : word;
    if (longer > wide) lines += Math.ceil(word / wide) - Number(used === 0);
    used = longer > wide ? word % wide || wide : longer;
  }
  return lines;
}

/** The least width, in ems, in which each of these takes no more than so many lines. */
export function widthIn(lines: number, texts: readonly string[]): number {
  let wide = Math.max(
    1,
    ...texts.flatMap((text) => [widthOf(text) / lines, ...text.split(' ').map(widthOf)]),
  );
  while (texts.some((text) => linesOf(text, wide + 1e-6) > lines)) wide *= 1.05;
  return wide;
}
