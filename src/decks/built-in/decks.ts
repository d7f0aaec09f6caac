import type { Deck, Pair } from '../../core/deck.ts';
import { range } from '../../core/lists.ts';
import { ANIMALS, FRUIT } from '../pictures.ts';
import { FIRST_WORDS } from './first-words.ts';
import type { BuiltInName } from './names.ts';
import { STATES } from './states.ts';

const twice = (face: string): Pair => [face, face];

/** Every `a sign b` for a and b in the range, with its answer. */
function arithmetic(
  sign: string,
  from: number,
  to: number,
  answer: (a: number, b: number) => number,
): Pair[] {
  const terms = range(to - from + 1).map((n) => n + from);
  return terms.flatMap((a) => terms.map((b): Pair => [`${a}${sign}${b}`, `${answer(a, b)}`]));
}

const PAIRS: Record<BuiltInName, () => Pair[]> = {
  animals: () => ANIMALS.map(([face]) => twice(face)),
  fruit: () => FRUIT.map(([face]) => twice(face)),
  numbers: () => range(50).map((n) => twice(`${n + 1}`)),
  letters: () => [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => [letter, letter.toLowerCase()]),
  words: () => FIRST_WORDS,
  sums: () => arithmetic('+', 1, 10, (a, b) => a + b),
  times: () => arithmetic('×', 2, 10, (a, b) => a * b),
  capitals: () => STATES,
};

export const builtInDeck = (name: BuiltInName): Deck => ({
  name,
  pairs: PAIRS[name](),
  builtIn: true,
  inOrder: name === 'numbers',
  distinct: true,
});
