import type { GameName } from '../core/game.ts';
import { nameKey } from '../core/names.ts';
import type { MatchFilter, Player } from '../match/record.ts';
import type { Summary } from '../match/summary.ts';
import { includesPlayer } from './players.ts';

/** What a device keeps in order to come back to its seat. */
export interface Ticket {
  server: string;
  code: string;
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

/** Longer than a server keeps a room that nobody uses. */
const KEPT_MS = 7 * 24 * 3_600_000;

export const isForgotten = ({ savedAt }: Ticket, now: number): boolean =>
  !(now - Date.parse(savedAt) < KEPT_MS);

export const isSeated = ({ names }: Ticket, name: string): boolean =>
  names.some((seated) => nameKey(seated) === nameKey(name));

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
