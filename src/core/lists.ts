/** A loop, since `Array.from` is several times slower and every view calls this. */
export function range(length: number): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < length; index++) indexes.push(index);
  return indexes;
}

export const chunks = <T>(items: readonly T[], size: number): T[][] =>
  range(Math.ceil(items.length / size)).map((n) => items.slice(n * size, (n + 1) * size));

/** As few as `size` allows, and none much shorter than the rest. */
export const evenChunks = <T>(items: readonly T[], size: number): T[][] =>
  chunks(items, Math.ceil(items.length / Math.ceil(items.length / size)) || 1);

/** The first goes last, and the rest move up one. */
export const rotated = <T>(items: readonly T[]): T[] => [...items.slice(1), ...items.slice(0, 1)];

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** The items that share the highest score. Scores within a rounding error count as equal. */
export function allBest<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const top = Math.max(...scores) - 1e-9;
  return items.filter((_, index) => (scores[index] ?? top) >= top);
}

/** For plain data, whose keys come in one order. */
export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** For ids and ISO dates. Names go by `compareNames`. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** `Array.with`, which Chrome 109 lacks. */
export function withItem<T>(items: readonly T[], index: number, item: T): T[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}
