// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds

/**
 * What a mark on a free cell would make along one direction. The names are those of five in a row:
 * whatever the line, a "four" is one mark short of it and a "three" is two short.
 * One more mark raises a pattern by two.
 */
const DEAD = 0;
const ONE = 1;
const THREE = 5;
const OPEN_THREE = 6;
const FOUR = 7;
const OPEN_FOUR = 8;
const LINE = 9;
const PATTERNS = 10;

/** A direction's key has a base-3 digit for each of the `line - 1` cells on either side. */
export const OWN = 1;
export const BLOCKED = 2;

/** A cell's code has a decimal digit for each direction: its pattern. */
export const DIGIT = Int32Array.of(1, PATTERNS, PATTERNS ** 2, PATTERNS ** 3);

/** What a mark on a free cell would make, all four directions together. */
export const QUIET = 0;
/** Threatens a fork. */
export const MAKES_THREE = 1;
/** Threatens to win. */
export const MAKES_FOUR = 2;
/** Threatens to win, and prepares another four across it. */
export const MAKES_FOUR_AND_MORE = 3;
/** Threatens to win on two cells. */
export const FORKS = 4;
export const WINS = 5;
export const THREATS = 6;

function patternOf(key: number, reach: number, powers: Int32Array, known: Uint8Array): number {
  let run = 0;
  let room = 0;
  let wins = 0;
  let best = DEAD;
  for (let side = 0; side < 2; side++) {
    let unbroken = true;
    for (let step = 0; step < reach; step++) {
      const power = powers[side * reach + step]!;
      const digit = Math.floor(key / power) % 3;
      if (digit === BLOCKED) break;
      room++;
      unbroken &&= digit === OWN;
      if (unbroken) run++;
      if (digit === OWN) continue;
      const next = known[key + OWN * power]!;
      if (next === LINE) wins++;
      best = Math.max(best, next);
    }
  }
  if (run >= reach) return LINE;
  if (room < reach) return DEAD;
  if (wins > 0) return wins > 1 ? OPEN_FOUR : FOUR;
  return Math.max(ONE, best - 2);
}

const patternTables: Uint8Array[] = [];

/** The pattern of every key. Each follows from those with one more mark, whose keys are larger. */
export function patternTable(line: number): Uint8Array {
  if (patternTables[line]) return patternTables[line];
  const reach = line - 1;
  const powers = Int32Array.from({ length: 2 * reach }, (_, place) => 3 ** place);
  const table = new Uint8Array(3 ** (2 * reach));
  for (let key = table.length - 1; key >= 0; key--) {
    table[key] = patternOf(key, reach, powers, table);
  }
  patternTables[line] = table;
  return table;
}

function threatOf(best: number, second: number): number {
  if (best === LINE) return WINS;
  if (best === OPEN_FOUR || second === FOUR) return FORKS;
  if (best === FOUR) return second >= THREE ? MAKES_FOUR_AND_MORE : MAKES_FOUR;
  return best === OPEN_THREE ? MAKES_THREE : QUIET;
}

/** By pattern: its worth alone, and a factor for the worth of two that cross. */
const ALONE = [0, 1, 2, 3, 7, 8, 20, 18, 50, 60];
const CROSSING = [0, 0, 0, 1, 2, 3, 7, 8, 8, 8];

interface CodeTables {
  threat: Uint8Array;
  /** Zero only for a cell that is in no line its player can still finish. */
  worth: Int16Array;
}

let tables: CodeTables | undefined;

export function codeTables(): CodeTables {
  if (tables) return tables;
  const codes = PATTERNS ** DIGIT.length;
  tables = { threat: new Uint8Array(codes), worth: new Int16Array(codes) };
  for (let code = 0; code < codes; code++) {
    let best = DEAD;
    let second = DEAD;
    let worth = 0;
    for (let rest = code; rest > 0; rest = Math.floor(rest / PATTERNS)) {
      const pattern = rest % PATTERNS;
      second = Math.max(second, Math.min(best, pattern));
      best = Math.max(best, pattern);
      worth += ALONE[pattern]!;
    }
    tables.threat[code] = threatOf(best, second);
    tables.worth[code] = worth + CROSSING[best]! * CROSSING[second]!;
  }
  return tables;
}
