import type { Deck, Pair } from '../../core/deck.ts';
import type { Size } from '../../core/grid.ts';
import { chunks } from '../../core/lists.ts';
import { type Extras, extrasFor } from '../../core/media.ts';
import { hasTwoSides, linkedGroups, shuffledAfter } from '../../core/pairs.ts';
import { pick, type Random, shuffle } from '../../core/random.ts';
import { fail, must, ok, type Result } from '../../core/result.ts';
import type { InvalidSize, Mode } from './sizes.ts';
import { checkSize, largestBoard, MIN_PAIRS, MIN_PRACTICE_PAIRS, pairsOn } from './sizes.ts';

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

export type Matrix = readonly (readonly string[])[];

export const OPERATIONS = ['copy', 'transpose', 'reverse-rows', 'reverse-columns'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** Clássico's main matrix. It has no symmetry, so the four operations give four boards. */
export const CLASSIC_MATRIX: Matrix = [
  ['3', '7', '1', '5'],
  ['8', '2', '6', '3'],
  ['4', '1', '8', '7'],
  ['6', '5', '4', '2'],
];

/** Makes the answer matrix from the main one. */
export function answerMatrix(main: Matrix, operation: Operation): Matrix {
  switch (operation) {
    case 'copy':
      return main.map((row) => [...row]);
    case 'transpose':
      return must(main[0]).map((_, col) => main.map((row) => must(row[col])));
    case 'reverse-rows':
      return [...main].reverse();
    case 'reverse-columns':
      return main.map((row) => [...row].reverse());
  }
}

export interface MemoryOptions extends Size {
  mode: Mode;
  deck: Deck;
  /** Gives each side of the pairs its own back, if they have two. */
  backs?: boolean | undefined;
  /** Cartas abertas: every card is face up from the start. */
  open?: boolean | undefined;
  /** The players get a look at every card before the first is turned. */
  peek?: boolean | undefined;
  /** Set by a teacher, and so for learning and not for the ranking. */
  assigned?: boolean | undefined;
  /** The players are one team, and take a move each. */
  together?: boolean | undefined;
  /** For each seat, the misses that it may make without losing the turn. */
  hearts?: number[] | undefined;
  /** Pairs of the deck to deal before any other. */
  first?: Pair[] | undefined;
}

export interface MemorySetup extends Size, Extras {
  backs?: true | undefined;
  open?: true | undefined;
  peek?: true | undefined;
  assigned?: true | undefined;
  together?: true | undefined;
  hearts?: number[] | undefined;
  mode: Mode;
  seats: number;
  /** The answer matrix, in reading order. */
  cards: string[];
  pairs: Pair[];
}

export const MOST_HEARTS = 3;

export type InvalidDeal =
  | InvalidSize
  | { code: 'deck-unplayable'; min: number }
  | { code: 'deck-too-small'; pairs: number; largest: Size };

/** One unlucky pair taken early can shut out several, so a deal that comes short is tried again. */
const ATTEMPTS = 24;
/** With so many pairs to choose from, luck matters little and each attempt takes long. */
const LARGE_DECK = 1000;

/** Adds to `start`, in order, each pair that keeps the board safe, until there are `count`. */
function takeInOrder(
  start: Pair[],
  order: readonly Pair[],
  count: number,
  distinct: boolean,
): Pair[] {
  const taken = [...start];
  const groupOf = new Map<string, Pair[]>();
  const settle = (group: Pair[]) => {
    for (const face of group.flat()) groupOf.set(face, group);
  };
  linkedGroups(start).forEach(settle);
  for (const pair of order) {
    if (taken.length === count) break;
    const [left = [], right = []] = pair.map((face) => groupOf.get(face));
    const group = left === right ? [...left, pair] : [...left, ...right, pair];
    if (group.length > 1 && (distinct || !alwaysFinishes(group))) continue;
    taken.push(pair);
    settle(group);
  }
  return taken;
}

/** A group can be safe whole though not pair by pair: two words that share two translations. */
function takeGroupsFirst(groups: readonly Pair[][], count: number): Pair[] {
  const whole: Pair[] = [];
  const loose: Pair[] = [];
  for (const group of groups) {
    const fits = whole.length + group.length <= count && alwaysFinishes(group);
    (fits ? whole : loose).push(...group);
  }
  return takeInOrder(whole, loose, count, false);
}

/** Up to `count` pairs that no order of correct picks can leave unfinishable. */
function choosePairs({ deck, first = [] }: MemoryOptions, count: number, random: Random): Pair[] {
  const { pairs, inOrder = false, distinct = false } = deck;
  if (!distinct && pairs.length <= count && linkedGroups(pairs).every(alwaysFinishes)) return pairs;
  const attempts = pairs.length > LARGE_DECK ? 2 : ATTEMPTS;
  let most: Pair[] = [];
  for (let attempt = 0; attempt < attempts && most.length < count; attempt++) {
    const order = inOrder && first.length === 0 ? pairs : shuffledAfter(first, pairs, random);
    const taken =
      distinct || attempt % 2 === 0
        ? takeInOrder([], order, count, distinct)
        : takeGroupsFirst(linkedGroups(order), count);
    if (taken.length > most.length) most = taken;
  }
  return most;
}

function dealClassic(random: Random): MemorySetup {
  const cards = answerMatrix(CLASSIC_MATRIX, pick(OPERATIONS, random)).flat();
  const pairs = [...new Set(cards)].sort().map((face): Pair => [face, face]);
  return { rows: 4, cols: 4, mode: 'classic', seats: 1, cards, pairs };
}

function layOut(pairs: Pair[], { rows, cols }: Size, random: Random): string[] {
  const operation = pick(OPERATIONS, random);
  // A matrix that will be transposed starts turned, so that the board keeps its shape.
  const main = chunks(shuffle(pairs.flat(), random), operation === 'transpose' ? rows : cols);
  return answerMatrix(main, operation).flat();
}

export function deal(
  options: MemoryOptions & { seats: number },
  random: Random,
): Result<MemorySetup, InvalidDeal> {
  const { mode, seats, deck } = options;
  if (mode === 'classic') return ok(dealClassic(random));
  const asked = checkSize(options, mode);
  if (!asked.ok) return asked;

  const pairs = choosePairs(options, pairsOn(asked.value), random);
  const dealOn = (size: Size, as: Mode) =>
    ok({
      ...size,
      mode: as,
      seats,
      cards: layOut(pairs, size, random),
      pairs,
      ...extrasFor(pairs, deck),
      // Treino tells as much by itself.
      ...(options.assigned && as === 'standard' && { assigned: true as const }),
      ...(seats > 1 && options.together && { together: true as const }),
      ...(seats > 1 &&
        !options.together &&
        options.hearts?.some(Boolean) && { hearts: options.hearts }),
      ...(options.peek && { peek: true as const }),
      ...(options.backs && hasTwoSides(pairs) && { backs: true as const }),
    });
  if (pairs.length === pairsOn(asked.value)) return dealOn(asked.value, mode);
  if (pairs.length < MIN_PRACTICE_PAIRS) {
    return fail({ code: 'deck-unplayable', min: MIN_PRACTICE_PAIRS });
  }
  const largest = largestBoard(pairs.length);
  return pairs.length < MIN_PAIRS
    ? dealOn(largest, 'practice')
    : fail({ code: 'deck-too-small', pairs: pairs.length, largest });
}
