import type { Deck, Pair } from '../../core/deck.ts';
import type { Size } from '../../core/grid.ts';
import { chunks } from '../../core/lists.ts';
import { pick, type Random, shuffle } from '../../core/random.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { alwaysFinishes } from './matching.ts';
import { answerMatrix, CLASSIC_MATRIX, OPERATIONS } from './matrix.ts';
import {
  checkSize,
  type InvalidSize,
  largestBoard,
  MIN_PAIRS,
  MIN_PRACTICE_PAIRS,
  type Mode,
  pairsOn,
} from './sizes.ts';

export const MAX_SEATS = 4;

export interface MemoryOptions extends Size {
  mode: Mode;
  seats: number;
  deck: Deck;
}

export interface MemorySetup extends Size {
  mode: Mode;
  seats: number;
  /** The answer matrix, in reading order. */
  cards: string[];
  pairs: Pair[];
}

export type InvalidDeal =
  | InvalidSize
  | { code: 'deck-unplayable'; min: number }
  | { code: 'deck-too-small'; pairs: number; largest: Size };

/** One unlucky pair taken early can shut out several, so a deal that comes short is tried again. */
const ATTEMPTS = 12;

function takeInOrder(order: readonly Pair[], count: number, distinct: boolean): Pair[] {
  const taken: Pair[] = [];
  const faces = new Set<string>();
  for (const pair of order) {
    if (taken.length === count) break;
    const repeats = pair.some((face) => faces.has(face));
    if (repeats && (distinct || !alwaysFinishes(pair, [...taken, pair]))) continue;
    taken.push(pair);
    for (const face of pair) faces.add(face);
  }
  return taken;
}

/** Up to `count` pairs that no order of correct picks can leave unfinishable. */
function choosePairs(deck: Deck, count: number, random: Random): Pair[] {
  const { pairs, inOrder = false, distinct = false } = deck;
  // A deck can be safe whole though not pair by pair: two words that share two translations.
  if (!distinct && pairs.length <= count && pairs.every((pair) => alwaysFinishes(pair, pairs))) {
    return pairs;
  }
  let most: Pair[] = [];
  for (let attempt = 0; attempt < ATTEMPTS && most.length < count; attempt++) {
    const taken = takeInOrder(inOrder ? pairs : shuffle(pairs, random), count, distinct);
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

export function deal(options: MemoryOptions, random: Random): Result<MemorySetup, InvalidDeal> {
  const { mode, seats, deck } = options;
  if (mode === 'classic') return ok(dealClassic(random));
  const asked = checkSize(options, mode);
  if (!asked.ok) return asked;

  const pairs = choosePairs(deck, pairsOn(asked.value), random);
  const dealOn = (size: Size, as: Mode) =>
    ok({ ...size, mode: as, seats, cards: layOut(pairs, size, random), pairs });
  if (pairs.length === pairsOn(asked.value)) return dealOn(asked.value, mode);
  if (pairs.length < MIN_PRACTICE_PAIRS) {
    return fail({ code: 'deck-unplayable', min: MIN_PRACTICE_PAIRS });
  }
  const largest = largestBoard(pairs.length);
  return pairs.length < MIN_PAIRS
    ? dealOn(largest, 'practice')
    : fail({ code: 'deck-too-small', pairs: pairs.length, largest });
}
