import type { GameEvent, View } from '../games/registry.ts';
import { writeMoves } from '../games/velha/notation.ts';
import { marksIn } from '../games/velha/rules.ts';

/** A match as `analyze --moves` reads it. Null for one with cards or questions, whose turns a list does not tell. */
export function moveListOf(view: View, events: readonly GameEvent[]): string | null {
  if (view.game !== 'velha' || view.quiz) return null;
  return writeMoves([...(view.opening ?? []), ...marksIn(events)], view);
}
