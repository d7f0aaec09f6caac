import type { GameName } from '../core/game.ts';
import type { RoomAddress } from './address.ts';

/** What a device keeps in order to come back to its seat. */
export interface Ticket extends RoomAddress {
  /** Secret: the seat belongs to whoever holds it. */
  token: string;
  /** As the player asked for it. */
  name: string;
  game: GameName;
  /** Everyone seated so far. */
  names: string[];
  finished: boolean;
  /** ISO 8601. */
  savedAt: string;
}
