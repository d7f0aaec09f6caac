import type { Cell } from '../../core/grid.ts';
import { knownMate, knownPair, learn, type Recall } from './recall.ts';
import type { MemoryEvent } from './rules.ts';

/** A miss that what had been shown was enough to avoid. `better` is the pair that was there to take. */
export interface MemorySlip {
  kind: 'forgot-mate' | 'forgot-pair';
  better: [Cell, Cell];
}

/** For each move, how its miss was avoidable, if it was. */
export function reviewMemory(events: readonly MemoryEvent[]): (MemorySlip | null)[] {
  const recall: Recall = new Map();
  const slips: (MemorySlip | null)[] = [];
  let chance: MemorySlip | null = null;
  let turned = 0;
  for (const event of events) {
    const pair = turned === 0 ? knownPair(recall) : undefined;
    learn(recall, event);
    if (event.type === 'pair') {
      slips.push(event.ok ? null : chance);
      turned = 0;
    } else if (++turned === 1) {
      const mate = knownMate(recall, event.cell);
      if (mate !== undefined) chance = { kind: 'forgot-mate', better: [event.cell, mate] };
      else chance = pair ? { kind: 'forgot-pair', better: pair } : null;
    }
  }
  return slips;
}
