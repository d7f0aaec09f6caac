import type { GameName } from '../core/game.ts';
import { includesPlayer } from '../match/players.ts';
import type { MatchFilter, Player } from '../match/record.ts';
import type { Summary } from '../match/summary.ts';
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
  stage: 'waiting' | 'playing' | 'over';
  /** As in a summary, such as `3x3-3/people`. */
  table: string;
  /** ISO 8601. */
  savedAt: string;
}

/** The matches under way in rooms, for a history. A device has no record of one, so its id is the code. */
export function roomSummaries(
  tickets: readonly Ticket[],
  { game, player }: MatchFilter,
): Summary[] {
  const rooms = new Map(tickets.toReversed().map((ticket) => [ticket.code, ticket]));
  return [...rooms.values()]
    .reverse()
    .flatMap(({ code, stage, names, table, savedAt, ...ticket }) => {
      const players = names.map((name): Player => ({ kind: 'person', name }));
      const wanted =
        stage === 'playing' &&
        ticket.game === (game ?? ticket.game) &&
        (player === undefined || includesPlayer(players, player));
      const unknown = {
        playedMs: 0,
        moves: 0,
        scores: null,
        outcome: null,
        forfeited: false,
        unranked: null,
      };
      return wanted
        ? { id: code, game: ticket.game, table, players, startedAt: savedAt, ...unknown }
        : [];
    });
}
