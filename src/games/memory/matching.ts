import type { Pair } from '../../core/deck.ts';

/** Two cards match when their faces form a dealt pair. */
export const isPair = (pairs: readonly Pair[], a: string, b: string): boolean =>
  pairs.some(([left, right]) => (left === a && right === b) || (left === b && right === a));

/** Whether some face was dealt in two pairs, so that either copy serves. */
export function hasInterchangeable(pairs: readonly Pair[]): boolean {
  const faces = pairs.flatMap(([a, b]) => (a === b ? [a] : [a, b]));
  return new Set(faces).size < faces.length;
}

/** The pairs that shared faces link to `pair`, itself included. */
function linkedTo(pair: Pair, pairs: readonly Pair[]): Pair[] {
  const faces = new Set(pair);
  const touches = ([a, b]: Pair) => faces.has(a) || faces.has(b);
  for (let size = 0; size < faces.size; ) {
    size = faces.size;
    for (const face of pairs.filter(touches).flat()) faces.add(face);
  }
  return pairs.filter(touches);
}

/**
 * Whether no order of correct picks can strand the cards linked to `pair`. By Sumner's theorem on
 * randomly matchable graphs, that holds only when they all match each other, or fall into two
 * sides that match across and never within.
 */
export function alwaysFinishes(pair: Pair, pairs: readonly Pair[]): boolean {
  const group = linkedTo(pair, pairs);
  const cards = group.flat();
  const side = (face: string) => isPair(group, pair[0], face);
  const everyTwo = (expected: (a: string, b: string) => boolean) =>
    cards.every((a, index) =>
      cards.slice(index + 1).every((b) => isPair(group, a, b) === expected(a, b)),
    );
  return everyTwo(() => true) || everyTwo((a, b) => side(a) !== side(b));
}
