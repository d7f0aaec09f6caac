import type { Level, Mind, Rating } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { nearestLevel } from '../../core/ladder.ts';
import { pick, type Random } from '../../core/random.ts';
import { RATINGS, type Scale, wayAt } from '../../core/rating.ts';
import { must } from '../../core/result.ts';
import { knownMate, knownPair, newCards, type Recall, recallOf } from './recall.ts';
import type { MemoryEvent, MemoryHint, MemoryParts, MemoryView } from './rules.ts';
import { pairsOn } from './sizes.ts';
import { reviewMemory } from './slips.ts';
import { perfectRecallMean, shouldWaste } from './strategy.ts';

/** How many of the last cards shown a player keeps, and how often in a hundred one slips their mind. */
interface Span {
  span: number;
  slips: number;
}

const MEMORY = { easy: { span: 2, slips: 0 }, medium: { span: 6, slips: 10 } };

function remembered(all: Recall, first: Cell | null, level: Level | Span, random: Random): Recall {
  if (level === 'hard') return all;
  const { span, slips } = typeof level === 'string' ? MEMORY[level] : level;
  const kept = [...all.keys()]
    .filter((cell) => cell !== first)
    .filter((_, at, { length }) => at >= length - span)
    .filter(() => random(100) >= slips);
  return new Map([...all].filter(([cell]) => cell === first || kept.includes(cell)));
}

export function memoryMove(
  view: MemoryView,
  events: readonly MemoryEvent[],
  level: Level | Span,
  random: Random,
): Cell {
  const { first, legal } = view;
  const recall = remembered(recallOf(events), first, level, random);
  const sure = first === null ? knownPair(recall)?.[0] : knownMate(recall, first);
  if (sure !== undefined) return sure;

  const known = legal.filter((cell) => recall.has(cell));
  // Wasting a turn was worked out for cards that all have one back.
  if (view.sides) return pick(newCards(view, recall), random);
  const pairsLeft = view.faces.length / 2 - view.found.length;
  if (level === 'hard' && first !== null && shouldWaste(pairsLeft, known.length))
    return pick(known, random);
  return pick(newCards(view, recall), random);
}

/** From Intermediário up, the span grows with the board, so that each rating is stronger than the last on any. */
function scaleFor(pairs: number): Scale<Level | Span | 'kind'> {
  const span = (share: number) => Math.round(6 * Math.max(1, pairs / 6) ** share);
  return [
    [0, 'kind'],
    [10, { span: 0, slips: 0 }],
    [RATINGS.easy, 'easy'],
    [38, { span: 4, slips: 10 }],
    [RATINGS.medium, 'medium'],
    [67, { span: span(0.5), slips: 6 }],
    [83, { span: span(1), slips: 3 }],
    [RATINGS.hard, 'hard'],
  ];
}

function ratedMove(
  view: MemoryView,
  events: readonly MemoryEvent[],
  rating: Rating,
  random: Random,
): Cell {
  const way = wayAt(scaleFor(pairsOn(view)), rating, random);
  if (way !== 'kind') return memoryMove(view, events, way, random);
  // Weaker than chance, for someone who has only chance: it thinks again before it takes a mate that it has seen.
  const cell = pick(view.legal, random);
  const isMate = view.first !== null && knownMate(recallOf(events), view.first) === cell;
  return isMate ? pick(view.legal, random) : cell;
}

export function memoryHint(view: MemoryView, events: readonly MemoryEvent[]): MemoryHint {
  const recall = recallOf(events);
  if (view.first === null) {
    const pair = knownPair(recall);
    if (pair) return { cell: pair[0], reason: 'seen-pair', mate: pair[1] };
  } else {
    const mate = knownMate(recall, view.first);
    if (mate !== undefined) return { cell: mate, reason: 'seen-mate', mate };
  }
  return { cell: must(newCards(view, recall)[0]), reason: 'new-card' };
}

export const mind: Mind<MemoryParts> = {
  move: ({ view, events }, level, random) =>
    typeof level === 'number'
      ? ratedMove(view, events, level, random)
      : memoryMove(view, events, nearestLevel(level), random),
  hint: ({ view, events }) => memoryHint(view, events),
  comments: ({ view, events }) =>
    [null, ...reviewMemory({ ...view, seats: view.scores.length }, events)].map((slip) => ({
      slip,
    })),
  par: (view) => perfectRecallMean(pairsOn(view)),
};
