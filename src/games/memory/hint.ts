import type { Cell } from '../../core/grid.ts';
import { must } from '../../core/result.ts';
import { knownMate, knownPair, recallOf } from './recall.ts';
import type { MemoryEvent, MemoryView } from './rules.ts';

export type MemoryHint =
  | { cell: Cell; reason: 'seen-mate' | 'new-card' }
  | { cell: Cell; reason: 'seen-pair'; mate: Cell };

export function memoryHint(view: MemoryView, events: readonly MemoryEvent[]): MemoryHint {
  const recall = recallOf(events);
  if (view.first === null) {
    const pair = knownPair(recall);
    if (pair) return { cell: pair[0], reason: 'seen-pair', mate: pair[1] };
  } else {
    const mate = knownMate(recall, view.first);
    if (mate !== undefined) return { cell: mate, reason: 'seen-mate' };
  }
  return { cell: must(view.legal.find((cell) => !recall.has(cell))), reason: 'new-card' };
}
