import { nameKey } from '../core/names.ts';
import { namesOf, type Player } from '../match/record.ts';
import type { Summary } from '../match/summary.ts';

export interface KnownPlayer {
  name: string;
  matches: number;
}

export const includesPlayer = (players: readonly Player[], name: string): boolean =>
  namesOf(players).some((other) => nameKey(other) === nameKey(name));

/** The players with one renamed, or deleted when `to` is null. Null when the match goes too. */
export function replacePlayer(
  { players, outcome }: Summary,
  from: string,
  to: string | null,
): Player[] | null {
  const replacement: Player = to === null ? { kind: 'removed' } : { kind: 'person', name: to };
  const replaced = players.map((player) => (includesPlayer([player], from) ? replacement : player));
  // Nobody could finish a match for a deleted player.
  return namesOf(replaced).length > 0 && (to !== null || outcome) ? replaced : null;
}
