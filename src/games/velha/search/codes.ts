// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds
import {
  DEAD,
  LINE,
  MAKES_FOUR_AND_MORE,
  PATTERN_BITS,
  PATTERN_MASK,
  threatOf,
} from './patterns.ts';
import { WEIGHTS } from './weights.ts';

/** A tally counts the cells that carry each of the three gravest threats, in this many bits. */
export const TALLY_BITS = 10;
export const tallyShift = (threat: number): number => TALLY_BITS * (threat - MAKES_FOUR_AND_MORE);

/** The evaluation knows a code by this many numbers, each a whole number of `1 / TRAIT_UNIT`. */
export const TRAITS = 6;
export const TRAIT_UNIT = 512;
/** Their weights are finer, since a code adds up ten. */
export const TRAIT_WEIGHT_UNIT = 8 * TRAIT_UNIT;

/** All that the search wants to know of a cell's four patterns, by their code. */
export interface CodeTables {
  threat: Uint8Array;
  /** Where its traits start in `traits`, which holds them two to a word. */
  kind: Uint16Array;
  traits: Int32Array;
  tally: Int32Array;
  /** What a move there gains, by the code of the seat that makes it and by the rival's. */
  attack: Int16Array;
  defence: Int16Array;
}

/**
 * Weights come in rows, one for each pattern after `DEAD`: its weight alone, then that of its
 * crossing with each pattern up to itself. This is a weight's place among them all.
 */
export const weightIndex = (pattern: number, weaker: number): number =>
  (pattern * (pattern + 1)) / 2 - 1 + weaker;

/** A cell that wins is never weighed, so `LINE` has no weights. */
export const CODE_WEIGHTS = weightIndex(LINE, 0);

const CODES = 1 << (4 * PATTERN_BITS);

/** The weights that a code adds up: those of its patterns alone, and of every two that cross. */
export function weightsIn(code: number): number[] {
  const indices: number[] = [];
  for (let rest = code; rest > 0; rest >>= PATTERN_BITS) {
    const pattern = rest & PATTERN_MASK;
    if (pattern === DEAD) continue;
    indices.push(weightIndex(pattern, DEAD));
    for (let others = rest >> PATTERN_BITS; others > 0; others >>= PATTERN_BITS) {
      const other = others & PATTERN_MASK;
      if (other !== DEAD)
        indices.push(weightIndex(Math.max(pattern, other), Math.min(pattern, other)));
    }
  }
  return indices;
}

/** The code with two neighbouring patterns swapped, so that it is smaller; itself if there are none. */
function smallerOrder(code: number): number {
  for (let shift = 0; shift < 3 * PATTERN_BITS; shift += PATTERN_BITS) {
    const low = (code >> shift) & PATTERN_MASK;
    const high = (code >> (shift + PATTERN_BITS)) & PATTERN_MASK;
    if (high > low) return code ^ (((low ^ high) * ((1 << PATTERN_BITS) + 1)) << shift);
  }
  return code;
}

function build(): CodeTables {
  const threat = new Uint8Array(CODES);
  const kind = new Uint16Array(CODES);
  const traits: number[] = [];
  const tally = new Int32Array(CODES);
  const attack = new Int16Array(CODES);
  const defence = new Int16Array(CODES);
  const workOut = (code: number) => {
    const indices = weightsIn(code);
    const total = (weights: number[]) => indices.reduce((sum, at) => sum + (weights[at] ?? 0), 0);
    const trait = (n: number) =>
      Math.round((total(WEIGHTS.traits[n]!) * TRAIT_UNIT) / TRAIT_WEIGHT_UNIT);
    const made = threatOf(code & PATTERN_MASK, (code >> PATTERN_BITS) & PATTERN_MASK);
    threat[code] = made;
    kind[code] = traits.length;
    for (let n = 0; n < TRAITS; n += 2) traits.push(trait(n) + (trait(n + 1) << 16));
    if (made >= MAKES_FOUR_AND_MORE) tally[code] = 1 << tallyShift(made);
    attack[code] = total(WEIGHTS.attack);
    defence[code] = total(WEIGHTS.defence);
  };
  // Directions are all alike, so only codes with their best patterns lowest are worked out.
  for (let code = 0; code < CODES; code++) {
    const like = smallerOrder(code);
    if (like === code) workOut(code);
    threat[code] = threat[like]!;
    kind[code] = kind[like]!;
    tally[code] = tally[like]!;
    attack[code] = attack[like]!;
    defence[code] = defence[like]!;
  }
  return { threat, kind, traits: Int32Array.from(traits), tally, attack, defence };
}

let tables: CodeTables | undefined;

export function codeTables(): CodeTables {
  tables ??= build();
  return tables;
}
