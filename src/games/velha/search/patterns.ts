// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds

/**
 * What a mark on a free cell would make along one direction. The names are those of five in a row:
 * whatever the line, a "four" is one mark short of it and a "three" is two short. The numbers
 * between the names are the same pattern with more ways to grow.
 */
export const DEAD = 0;
const ONE = 1;
const OPEN_ONE = 2;
const TWO = 4;
const OPEN_TWO = 5;
const THREE = 8;
const OPEN_THREE = 10;
export const FOUR = 12;
export const OPEN_FOUR = 13;
export const LINE = 14;

/** A cell's code for a seat holds its pattern in each direction, in this many bits. */
export const PATTERN_BITS = 4;
export const PATTERN_MASK = (1 << PATTERN_BITS) - 1;

/** Whether any pattern in a code, or in two side by side, is a four or better: those begin `11`. */
export const hasFour = (codes: number): boolean => (codes & (codes >> 1) & 0x44444444) !== 0;

/** What a mark on a free cell would make, all four directions together. */
const QUIET = 0;
/** Threatens a fork. */
export const MAKES_THREE = 1;
/** Threatens to win. */
export const MAKES_FOUR = 2;
/** Threatens to win, and prepares another four across it. */
export const MAKES_FOUR_AND_MORE = 3;
/** Threatens to win on two cells. */
export const FORKS = 4;
export const WINS = 5;

/** From the two best of a cell's patterns. */
export function threatOf(best: number, second: number): number {
  if (best === LINE) return WINS;
  if (best === OPEN_FOUR || second === FOUR) return FORKS;
  if (best === FOUR) return second >= THREE ? MAKES_FOUR_AND_MORE : MAKES_FOUR;
  return best >= OPEN_THREE ? MAKES_THREE : QUIET;
}

/** A pattern is named after the best that one more mark makes of it, and the ways to get there. */
function patternBefore(next: readonly number[]): number {
  const ways = (pattern: number) => next.filter((made) => made >= pattern).length;
  if (ways(LINE) > 0) return ways(LINE) > 1 ? OPEN_FOUR : FOUR;
  if (ways(OPEN_FOUR) > 0) return OPEN_THREE + Number(ways(OPEN_FOUR) > 1);
  if (ways(FOUR) > 0) return THREE + Number(ways(FOUR) > 2);
  if (ways(OPEN_THREE) > 0) return OPEN_TWO + Math.min(2, Math.max(0, ways(OPEN_THREE) - 2));
  if (ways(THREE) > 0) return TWO;
  return ways(OPEN_TWO) > 0 ? OPEN_ONE + Number(ways(OPEN_TWO) > 4) : ONE;
}

/** A view is a bit for each cell within reach of the one in its middle. */
export const viewBits = (line: number): number => 2 * line - 1;

/** The bits just beyond the ends of a window. */
export const flanksOf = (window: number): number => ((window << 1) | (window >> 1)) & ~window;

/** Names the pattern of a view in which the middle is already among the `own` marks. */
function patternNamer(line: number, exact: boolean) {
  const known = new Map<number, number>();
  return function patternOf(own: number, blocked: number): number {
    let room = 0;
    let starts = 0;
    for (let window = (1 << line) - 1; window < 1 << viewBits(line); window <<= 1) {
      if (window & blocked || (exact && own & flanksOf(window))) continue;
      if ((window & own) === window) return LINE;
      room |= window;
      starts |= window & -window;
    }
    if (room === 0) return DEAD;
    const key = (starts << viewBits(line)) | (own & room);
    let pattern = known.get(key);
    if (pattern === undefined) {
      const next: number[] = [];
      for (let free = room & ~own; free !== 0; free &= free - 1) {
        next.push(patternOf(own | (free & -free), blocked));
      }
      pattern = patternBefore(next);
      known.set(key, pattern);
    }
    return pattern;
  };
}

const pairTables: Uint8Array[] = [];

/** By X's view above O's: O's pattern above X's. Beyond the edge, both seats have a mark. */
export function patternPairs(line: number): Uint8Array {
  if (pairTables[line]) return pairTables[line];
  const bits = viewBits(line);
  const middle = 1 << (line - 1);
  const pairs = new Uint8Array(1 << (2 * bits));
  const patternOf = patternNamer(line, false);
  const fill = (xs: number, os: number, bit: number): void => {
    if (bit === 1 << bits) {
      const pattern = patternOf(xs | middle, os);
      pairs[(xs << bits) | os]! |= pattern;
      pairs[(os << bits) | xs]! |= pattern << PATTERN_BITS;
      return;
    }
    const afterEdge = (xs & os & (bit >> 1)) !== 0;
    const beyond = bit < middle ? bit === 1 || afterEdge : bit > middle;
    if (beyond) fill(xs | bit, os | bit, 2 * bit);
    if (bit > middle && afterEdge) return;
    fill(xs, os, 2 * bit);
    if (bit === middle) return;
    fill(xs | bit, os, 2 * bit);
    fill(xs, os | bit, 2 * bit);
  };
  fill(0, 0, 1);
  pairTables[line] = pairs;
  return pairs;
}

/**
 * The same for an exact line, whose views have one more cell on each side. A table of those would
 * be too large, so each seat's view is folded to the usual width, and named when it is first met.
 */
export class ExactPatterns {
  private readonly bits: number;
  /** By the seat's view above what blocks it: the pattern, plus 1. */
  private readonly known: Uint8Array;
  private readonly patternOf: (own: number, blocked: number) => number;

  constructor(line: number) {
    this.bits = viewBits(line);
    this.known = new Uint8Array(1 << (2 * this.bits));
    this.patternOf = patternNamer(line, true);
  }

  pair(xs: number, os: number): number {
    return this.pattern(xs & ~os, os) | (this.pattern(os & ~xs, xs) << PATTERN_BITS);
  }

  private pattern(marks: number, rivals: number): number {
    const { bits, known } = this;
    const view = (1 << bits) - 1;
    const own = ((marks >> 1) & view) | (1 << (bits >> 1));
    // An outermost mark spoils only the window next to it, as a rival's at that window's end would.
    const blocked = ((rivals >> 1) & view) | (marks & 1) | ((marks >> 2) & (1 << (bits - 1)));
    const at = (own << bits) | blocked;
    if (known[at] === 0) known[at] = 1 + this.patternOf(own, blocked);
    return known[at]! - 1;
  }
}

const exactTables: ExactPatterns[] = [];

export function exactPatterns(line: number): ExactPatterns {
  exactTables[line] ??= new ExactPatterns(line);
  return exactTables[line];
}
