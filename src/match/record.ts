import type { Deal } from '../activities/registry.ts';
import type { Opponent, Rating, Seat } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import { compareText, range, same } from '../core/lists.ts';
import type { Written } from '../core/question.ts';

export const RECORD_FORMAT = 2;

/** Far above real use: a 10x10 memory match with no recall at all takes about 5,000. */
export const MAX_STEPS = 20_000;

export interface Person {
  kind: 'person';
  name: string;
  /** Given by the library, and kept through every rename. A room's server never sees it. */
  id?: string | undefined;
  /** Met in a room, and so not the person of that name who plays here. */
  guest?: true | undefined;
  /** The numbered name that a room gave the second of two namesakes. */
  seatedAs?: string | undefined;
}

export interface Computer {
  kind: 'computer';
  level: Opponent;
  /** Only of `auto`. The referee sets it before the first move, and it stays. */
  rating?: Rating | undefined;
}

export type Player =
  | Person
  | Computer
  /** A person who was deleted. The seat stays so that the others keep their results. */
  | { kind: 'removed' };

/** A cell picked, an answer written, the last cell taken back, a hint asked for, or seats that left the others to play on. Steps are only ever appended. */
export type Step = Cell | Written | 'undo' | 'hint' | Ending;

export interface Ending {
  kind: 'resign' | 'claim';
  /** Who gave up, or was away when the win was claimed. */
  seats: Seat[];
}

export const isEnding = (step: Step): step is Ending => typeof step === 'object' && 'seats' in step;

export const WAYS_TO_ASK = ['first', 'second', 'both'] as const;

/** How a round of Estudar was asked for. The latest one's is offered again. */
export interface StudyOptions {
  asks: (typeof WAYS_TO_ASK)[number];
  /** The day of a test, and the day on which it was given. */
  test?: string | undefined;
  since?: string | undefined;
}

export const QUESTS = ['trail', 'daily'] as const;

/** A match that was set and not chosen: a stage of the trail by its name, or a day's challenge by its date. */
export interface Quest {
  kind: (typeof QUESTS)[number];
  id: string;
}

export type MatchRecord = Deal & {
  format: typeof RECORD_FORMAT;
  id: string;
  /** ISO 8601, in UTC. */
  startedAt: string;
  /** Null while the match goes on, and where format 1 did not tell. */
  endedAt: string | null;
  playedMs: number;
  /** Null where no deck was drawn on, and where format 1 did not tell. */
  deck: { name: string; builtIn: boolean; id?: string | undefined } | null;
  /** The id of each dealt pair's card, if the deck has ids. */
  cards?: string[] | undefined;
  players: Player[];
  steps: Step[];
  ending: Ending | null;
  /** Only a label: replay never deals again. */
  seed: string | null;
  /** False too where format 1 did not tell. */
  inRoom: boolean;
  quest?: Quest | undefined;
  study?: StudyOptions | undefined;
  /** The assignment whose pupils are called to play it, on one screen. */
  lesson?: string | undefined;
};

/** Grows with every change, so a store can tell that another process got there first. */
export const progressOf = ({ steps, ending }: MatchRecord): number =>
  steps.length + (ending ? 1 : 0);

export const wasHelped = ({ steps }: MatchRecord): boolean =>
  steps.some((step) => typeof step === 'string');

export const isComputer = ({ players }: MatchRecord, seat: Seat): boolean =>
  players[seat]?.kind === 'computer';

/** With those of people who were deleted. */
export const seatsOfPeople = (record: MatchRecord): Seat[] =>
  range(record.players.length).filter((seat) => !isComputer(record, seat));

export const peopleOf = (players: readonly Player[]): Person[] =>
  players.filter((player) => player.kind === 'person');

export const namesOf = (players: readonly Player[]): string[] =>
  peopleOf(players).map(({ name }) => name);

export const idsOf = (players: readonly Player[]): string[] =>
  peopleOf(players)
    .map(({ id }) => id)
    .filter((id) => id !== undefined);

export const computerIn = (players: readonly Player[]): Computer | undefined =>
  players.find((player) => player.kind === 'computer');

export const levelOf = (players: readonly Player[]): Opponent | undefined =>
  computerIn(players)?.level;

export const withComputer = (players: readonly Player[], computer: Computer): Player[] =>
  players.map((player) => (player.kind === 'computer' ? computer : player));

const dealOf = ({ game, startedAt, setup }: MatchRecord) => [
  game,
  startedAt,
  Object.entries(setup).sort(([a], [b]) => compareText(a, b)),
];

/** Whether two records are one match, the first played at least as far as the second. */
export function continues(longer: MatchRecord, shorter: MatchRecord): boolean {
  if (!same(dealOf(longer), dealOf(shorter))) return false;
  if (shorter.ending) return same([longer.steps, longer.ending], [shorter.steps, shorter.ending]);
  return shorter.steps.every((step, index) => same(longer.steps[index], step));
}

/** A copy held elsewhere is ahead of the store before the first pick, and after a save that failed. */
export const furthest = (stored: MatchRecord | undefined, held: MatchRecord): MatchRecord =>
  !stored || (progressOf(held) > progressOf(stored) && continues(held, stored)) ? held : stored;
