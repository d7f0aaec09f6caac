import type { Pair } from '../../core/deck.ts';
import type { Lesson, Miss, Recalled, Seat, Try } from '../../core/game.ts';
import type { Cell, Size } from '../../core/grid.ts';
import { range } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import type { MemorySetup } from './deal.ts';
import { knownMate, knownPair, learn, type Recall } from './recall.ts';
import type { MemoryEvent, MemorySlip } from './rules.ts';

/**
 * For each move, how its miss was avoidable, if it was. Against a rival, turning only known cards
 * may be meant, since it keeps the others from them.
 */
export function reviewMemory(
  board: Size & { seats: number },
  events: readonly MemoryEvent[],
): (MemorySlip | null)[] {
  const recall: Recall = new Map();
  const unseen = new Set(range(board.rows * board.cols));
  const slips: (MemorySlip | null)[] = [];
  let chance: MemorySlip | null = null;
  let mover: Seat | null = null;
  let unseenBefore = 0;
  for (const event of events) {
    const opens = event.type === 'flip' && event.seat !== mover;
    const pair = opens ? knownPair(recall) : undefined;
    if (opens) unseenBefore = unseen.size;
    learn(recall, event);
    if (event.type === 'flip') unseen.delete(event.cell);
    if (opens) {
      const mate = knownMate(recall, event.cell);
      if (mate !== undefined) chance = { kind: 'forgot-mate', better: [event.cell, mate] };
      else chance = pair ? { kind: 'forgot-pair', better: pair } : null;
      mover = event.seat;
    } else if (event.type === 'pair') {
      const [fresh] = unseen;
      const isIdle = board.seats === 1 && unseen.size === unseenBefore && fresh !== undefined;
      slips.push(
        event.ok ? null : (chance ?? (isIdle ? { kind: 'nothing-new', better: [fresh] } : null)),
      );
      mover = null;
    }
  }
  return slips;
}

export function memoryTries(setup: MemorySetup, events: readonly MemoryEvent[], own: Seat): Try[] {
  const slips = reviewMemory(setup, events);
  return events
    .filter((event) => event.type === 'pair')
    .flatMap(({ seat, ok }, move) =>
      seat !== own ? [] : ok ? 'good' : slips[move] ? 'fault' : 'blind',
    );
}

const pairAt = ({ pairs, cards }: MemorySetup, ...cells: Cell[]): Pair =>
  must(pairs.find((pair) => cells.every((cell) => pair.includes(must(cards[cell])))));

/** Luck is left out. Where both cards were `inSight`, a wrong move misses the pair of each. */
export function memoryLesson(
  setup: MemorySetup,
  events: readonly MemoryEvent[],
  seats: readonly Seat[],
  inSight = false,
): Lesson {
  const face = (cell: Cell) => must(setup.cards[cell]);
  const pairOf = (...cells: Cell[]) => pairAt(setup, ...cells);
  const slips = reviewMemory(setup, events);
  const moves = events.filter((event) => event.type === 'pair');
  const found = moves.filter(({ ok }) => ok).map(({ cells }) => pairOf(...cells));
  const misses = moves.flatMap(({ seat, ok, cells: [a, b] }, move): Miss[] => {
    const slip = slips[move];
    if (ok || !slip || !seats.includes(seat)) return [];
    const first = { pair: pairOf(a), took: face(b) };
    if (inSight) return [first, { pair: pairOf(b), took: face(a) }];
    if (slip.kind === 'nothing-new') return [first];
    return [{ pair: pairOf(...slip.better), took: slip.kind === 'forgot-pair' ? null : face(b) }];
  });
  const isCleared = found.length === setup.pairs.length;
  return { seen: isCleared ? setup.pairs : [...found, ...misses.map(({ pair }) => pair)], misses };
}

/** A pair counts as known when its second card was in sight or had been seen, and it was neither the last nor missed before. */
export function memoryRecalled(
  setup: MemorySetup,
  events: readonly MemoryEvent[],
  inSight = false,
): Recalled[] {
  const seen = new Set(inSight ? range(setup.cards.length) : []);
  const tried = new Set<Pair>();
  let left = setup.pairs.length;
  const slips = reviewMemory(setup, events);
  return events
    .filter((event) => event.type === 'pair')
    .flatMap(({ seat, ok, cells }, move) => {
      const [a, b] = cells;
      const pair = ok ? pairAt(setup, a, b) : pairAt(setup, a);
      const wasSeen = seen.has(b);
      seen.add(a).add(b);
      const told = { move, seat, pair, how: 'matched' as const };
      if (ok) {
        const isKnown = --left > 0 && wasSeen && !tried.has(pair);
        return { ...told, result: isKnown ? 'right' : 'none' };
      }
      // Taking one known card for another is a mistake. Turning a new one may be a search.
      if (!inSight && !(wasSeen && slips[move]?.kind === 'forgot-mate')) return [];
      tried.add(pair);
      return { ...told, result: inSight ? 'wrong' : 'doubt' };
    });
}
