import type { Cell } from '../../core/grid.ts';
import type { MemoryEvent, MemoryView } from './rules.ts';

/** The unfound cards that have been shown, oldest showing first, each with its known mates. */
export type Recall = Map<Cell, Cell[]>;

export function learn(recall: Recall, event: MemoryEvent): void {
  if (event.type === 'flip') {
    recall.delete(event.cell);
    recall.set(event.cell, event.mates);
    for (const mate of event.mates) {
      recall.set(mate, [...new Set([...(recall.get(mate) ?? []), event.cell])]);
    }
  } else if (event.type === 'pair' && event.ok) {
    for (const cell of event.cells) recall.delete(cell);
  }
}

/** What someone who forgets nothing knows after these events. */
export function recallOf(events: readonly MemoryEvent[]): Recall {
  const recall: Recall = new Map();
  for (const event of events) learn(recall, event);
  return recall;
}

export const knownMate = (recall: Recall, cell: Cell): Cell | undefined =>
  recall.get(cell)?.find((mate) => recall.has(mate));

export function knownPair(recall: Recall): [Cell, Cell] | undefined {
  for (const cell of recall.keys()) {
    const mate = knownMate(recall, cell);
    if (mate !== undefined) return [cell, mate];
  }
  return undefined;
}

/** The cards not yet known. With two backs, a second card is sought among those with the other one. */
export function newCards({ legal, first, sides }: MemoryView, recall: Recall): Cell[] {
  const unknown = legal.filter((cell) => !recall.has(cell));
  const facing = unknown.filter((cell) => first === null || !sides || sides[cell] !== sides[first]);
  return facing.length > 0 ? facing : unknown;
}
