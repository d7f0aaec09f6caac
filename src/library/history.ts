import { compareText } from '../core/lists.ts';
import { idsOf, type Quest } from '../match/record.ts';
import type { Attempt, Summary } from '../match/summary.ts';
import { Roster } from './players.ts';
import { type HeldSeat, isPlaying, listSeats } from './seats.ts';
import type { Job, MatchQuery, Shelves, Ticket } from './shelves.ts';

const PAGE_SIZE = 15;
/** Older ones are still in the history. */
const LONGEST_RESUME_LIST = 100;

/** A line of a history. A device has no record of a match under way in a room, so its id is the code. */
export type Entry = Summary & { ticket?: Ticket };

const entryOf = ({ ticket, players }: HeldSeat): Entry => ({
  id: ticket.code,
  game: ticket.game,
  table: ticket.table,
  players: players.length > 0 ? players : [{ kind: 'person', name: ticket.name }],
  startedAt: ticket.savedAt,
  endedAt: null,
  playedMs: 0,
  deck: null,
  moves: 0,
  scores: null,
  outcome: null,
  ending: null,
  withdrawals: [],
  unranked: null,
  ticket,
});

/** The matches under way in rooms, each once however many of its seats are held here. */
export function* roomEntries(shelves: Shelves, { game, player, state }: MatchQuery): Job<Entry[]> {
  const playing = (yield* listSeats(shelves))
    .filter(({ ticket }) => isPlaying(ticket))
    .map(entryOf);
  return playing.filter(
    (entry, index) =>
      state !== 'finished' &&
      playing.findIndex(({ id }) => id === entry.id) === index &&
      entry.game === (game ?? entry.game) &&
      (player === undefined || idsOf(entry.players).includes(player)),
  );
}

/** Whether one of these is a room's match that may have ended, as only its server knows. */
export const isInDoubt = (entries: readonly Entry[]): boolean =>
  entries.some(({ ticket }) => ticket && isPlaying(ticket));

export const newestFirst = (entries: Entry[]): Entry[] =>
  entries.sort((a, b) => compareText(b.startedAt, a.startedAt));

export interface HistoryPage {
  entries: Entry[];
  /** From 1, and never past the last. */
  page: number;
  pages: number;
}

export function* historyPage(shelves: Shelves, query: MatchQuery, asked: number): Job<HistoryPage> {
  const ids = yield* shelves.matches.ids(query);
  const pages = Math.max(1, Math.ceil(ids.length / PAGE_SIZE));
  const page = Math.min(asked, pages);
  const matches = yield* shelves.matches.summaries(
    ids.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
  );
  const rooms = page === 1 ? yield* roomEntries(shelves, query) : [];
  return { entries: newestFirst([...rooms, ...matches]), page, pages };
}

/** What can be gone on with, the last played first. A room that still waits for players comes last. */
export function* listUnfinished(shelves: Shelves): Job<Entry[]> {
  const ids = yield* shelves.matches.ids({ state: 'unfinished' });
  const matches = yield* shelves.matches.get(ids.slice(0, LONGEST_RESUME_LIST));
  const seats = (yield* listSeats(shelves)).filter(({ ticket }) => ticket.stage !== 'over');
  return [
    ...seats.map((seat) => ({
      summary: entryOf(seat),
      savedAt: seat.ticket.stage === 'playing' ? seat.ticket.savedAt : '',
    })),
    ...matches,
  ]
    .sort((a, b) => compareText(b.savedAt, a.savedAt))
    .map(({ summary }) => summary);
}

/** Whether Estudar is among a player's latest matches, which is cheap to tell before loading it. */
export function* hasStudied(shelves: Shelves, name: string): Job<boolean> {
  const player = (yield* Roster.of(shelves)).named({ name })?.id;
  const ids = player ? yield* shelves.matches.ids({ player }) : [];
  return (yield* shelves.matches.summaries(ids.slice(0, LONGEST_RESUME_LIST))).some(
    ({ study }) => study,
  );
}

export type KeptAttempt = Attempt & { match: string };

/** A player's attempts of one kind, the first started first. They are found among the matches, so nothing else is kept. */
export function* attemptsOf(
  shelves: Shelves,
  name: string,
  kind: Quest['kind'],
): Job<KeptAttempt[]> {
  const player = (yield* Roster.of(shelves)).named({ name })?.id;
  if (!player) return [];
  return (yield* shelves.matches.summaries(yield* shelves.matches.ids({ player })))
    .sort((a, b) => compareText(a.startedAt, b.startedAt))
    .flatMap(({ id, attempt }) => (attempt?.kind === kind ? { ...attempt, match: id } : []));
}
