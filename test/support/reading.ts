import { expect, test } from 'vitest';
import { readDeckText } from '../../src/decks/read/read-deck.ts';

/** Pairs as `a~b`, with `a` alone for an item that pairs with itself. */
export const brief = ({ pairs }) => pairs.map(([a, b]) => (a === b ? a : `${a}~${b}`)).join(' ¦ ');

export function read(text, options) {
  const { value, error } = readDeckText(text, options);
  if (error) return error;
  const skipped = value.skipped.map(({ line, reason }) => `${line} ${reason}`);
  const [notes, doubts] = [value.notes, value.doubts].map((all) => all.map(({ code }) => code));
  return { name: value.name, pairs: brief(value), skipped, notes, doubts };
}

/** Each case is a text, its pairs, and whatever else its reading has. */
export const cases = (table) =>
  test.each(table)('%j', (text, pairs, more = {}) => {
    const { options, ...expected } = more;
    const plain = { name: '', pairs, skipped: [], notes: [], doubts: [] };
    expect(read(text, options)).toEqual({ ...plain, ...expected });
  });

export const PETS = 'gato~cat ¦ cão~dog';
