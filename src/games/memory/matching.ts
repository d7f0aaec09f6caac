import type { Pair } from '../../core/deck.ts';

/** Whether some face was dealt in two pairs, so that either copy serves. */
export function hasInterchangeable(pairs: readonly Pair[]): boolean {
  const faces = pairs.flatMap(([a, b]) => (a === b ? [a] : [a, b]));
  return new Set(faces).size < faces.length;
}

/**
 * Whether no order of correct picks can strand a card of one linked group. By Sumner's theorem on
 * randomly matchable graphs, that holds only when its cards all match each other, or fall into two
 * sides that match across and never within.
 */
export function alwaysFinishes(group: readonly Pair[]): boolean {
  const mates = new Map<string, Set<string>>();
  const repeated = new Set<string>();
  const add = (face: string, mate: string) => {
    if (mates.get(face)?.add(mate)) repeated.add(face);
    else mates.set(face, new Set([mate]));
  };
  for (const [a, b] of group) {
    add(a, b);
    add(b, a);
  }
  const faces = [...mates];
  // A face dealt once has no copy that it would need to match.
  const allMatch = faces.every(
    ([face, own]) => own.size === mates.size - (repeated.has(face) ? 0 : 1),
  );
  const side = faces[0]?.[1] ?? new Set();
  return (
    allMatch ||
    (group.every(([a, b]) => side.has(a) !== side.has(b)) &&
      faces.every(
        ([face, own]) => own.size === (side.has(face) ? mates.size - side.size : side.size),
      ))
  );
}
