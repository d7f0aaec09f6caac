/** How long a missed pair stays up: long enough for a slow reader. */
export const readingTime = (faces: readonly (string | null | undefined)[]): number =>
  Math.min(10_000, 1300 + 45 * faces.join('').length);
