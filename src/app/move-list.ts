import type { GameEvent, View } from '../games/registry.ts';
import { writeMoves } from '../games/velha/notation.ts';
import { playedIn } from './activities.ts';

/** A match as `analyze --moves` reads it. Null for one with cards or questions, whose turns a list does not tell. */
export function moveListOf(view: View, events: readonly GameEvent[]): string | null {
  if (playedIn(view) !== 'velha') return null;
  return writeMoves(
    events.flatMap((event) => (event.type === 'mark' ? event.cell : [])),
    view,
  );
}
