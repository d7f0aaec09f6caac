import type { Pair } from '../../core/deck.ts';

/** Two cards match when their faces form a dealt pair. */
export const isPair = (pairs: readonly Pair[], a: string, b: string): boolean =>
  pairs.some(([left, right]) => (left === a && right === b) || (left === b && right === a));

export const hasTwoSides = (pairs: readonly Pair[]): boolean => pairs.some(([a, b]) => a !== b);

/** Whether some face was dealt in two pairs, so that either copy serves. */
export function hasInterchangeable(pairs: readonly Pair[]): boolean {
  const faces = pairs.flatMap(([a, b]) => (a === b ? [a] : [a, b]));
  return new Set(faces).size < faces.length;
}

/** Pairs gathered into the groups that shared faces link. */
export function linkedGroups(pairs: readonly Pair[]): Pair[][] {
  const byFace = new Map<string, Pair[]>();
  for (const pair of pairs) {
    for (const face of new Set(pair)) {
      if (!byFace.get(face)?.push(pair)) byFace.set(face, [pair]);
    }
  }
  const groups: Pair[][] = [];
  for (const start of byFace.keys()) {
    const faces = new Set([start]);
    const group: Pair[] = [];
    for (const face of faces) {
      for (const pair of byFace.get(face) ?? []) {
        faces.add(pair[0]).add(pair[1]);
        if (pair[0] === face) group.push(pair);
      }
      byFace.delete(face);
    }
    groups.push(group);
  }
  return groups;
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
