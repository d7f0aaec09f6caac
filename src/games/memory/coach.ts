import type { Mind, Seat } from '../../core/game.ts';
import { must } from '../../core/result.ts';
import { memoryMove } from './opponents.ts';
import type { Recall } from './recall.ts';
import { knownMate, knownPair, learn, newCards, recallOf } from './recall.ts';
import type { MemoryEvent, MemoryHint, MemoryParts, MemorySlip, MemoryView } from './rules.ts';
import { pairsOn } from './sizes.ts';
import { perfectRecallMean } from './strategy.ts';

function openHint({ first, legal }: MemoryView, events: readonly MemoryEvent[]): MemoryHint {
  const mate = first === null ? undefined : knownMate(recallOf(events), first);
  return mate === undefined
    ? { cell: must(legal[0]), reason: 'open-card' }
    : { cell: mate, reason: 'open-mate' };
}

export function memoryHint(view: MemoryView, events: readonly MemoryEvent[]): MemoryHint {
  if (view.open) return openHint(view, events);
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

/**
 * For each move, how its miss was avoidable, if it was. Against a rival, turning only known cards
 * may be meant, since it keeps the others from them.
 */
export function reviewMemory(
  view: MemoryView,
  events: readonly MemoryEvent[],
): (MemorySlip | null)[] {
  const recall: Recall = new Map();
  const unseen = new Set(view.faces.keys());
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
      if (mate !== undefined)
        chance = { kind: view.open ? 'wrong-mate' : 'forgot-mate', better: [event.cell, mate] };
      else chance = pair ? { kind: 'forgot-pair', better: pair } : null;
      mover = event.seat;
    } else if (event.type === 'pair') {
      const [fresh] = unseen;
      const isIdle =
        view.scores.length === 1 && unseen.size === unseenBefore && fresh !== undefined;
      slips.push(
        event.ok ? null : (chance ?? (isIdle ? { kind: 'nothing-new', better: [fresh] } : null)),
      );
      mover = null;
    }
  }
  return slips;
}

export const mind: Mind<MemoryParts> = {
  move: ({ view, events }, level, random) => memoryMove(view, events, level, random),
  hint: ({ view, events }) => memoryHint(view, events),
  slips: ({ view, events }) => reviewMemory(view, events),
  par: (view) => (view.open ? null : perfectRecallMean(pairsOn(view))),
};
