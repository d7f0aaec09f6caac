import { nameKey } from '../core/names.ts';
import { namesOf, type Player } from './record.ts';

export const includesPlayer = (players: readonly Player[], name: string): boolean =>
  namesOf(players).some((other) => nameKey(other) === nameKey(name));

/** The players with one renamed, or deleted when `to` is null. Null once no person is left. */
export function replacePlayer(
  players: readonly Player[],
  from: string,
  to: string | null,
): Player[] | null {
  const replacement: Player = to === null ? { kind: 'removed' } : { kind: 'person', name: to };
  const replaced = players.map((player) => (includesPlayer([player], from) ? replacement : player));
  return namesOf(replaced).length > 0 ? replaced : null;
}
