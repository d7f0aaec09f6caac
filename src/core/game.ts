import type { Cell, Size } from './grid.ts';
import { allBest, range } from './lists.ts';
import type { Random } from './random.ts';
import type { Result } from './result.ts';

export const GAMES = ['memory', 'velha'] as const;
export type GameName = (typeof GAMES)[number];

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A player's place in the playing order, from 0. */
export type Seat = number;

export type Outcome =
  | { result: 'win'; winner: Seat }
  | { result: 'draw'; winner: null; leaders: Seat[] }
  | { result: 'loss'; winner: null };

export type SeatResult = Outcome['result'];

export interface BaseView extends Size {
  turn: Seat;
  legal: Cell[];
  /** Finished moves: marks, or pairs of flips. */
  moves: number;
  outcome: Outcome | null;
}

export type Illegal =
  | { code: 'off-board' }
  | { code: 'match-over' }
  | { code: 'cell-taken' | 'card-found' | 'card-turned'; cell: Cell };

/** State is secret and immutable. Views and events are public JSON. */
export interface Game<Options, Setup, State, View extends BaseView, Event, Invalid> {
  /** The only use of chance. */
  deal(options: Options, random: Random): Result<Setup, Invalid>;
  start(setup: Setup): State;
  play(state: State, cell: Cell): Result<{ state: State; events: Event[] }, Illegal>;
  /** Ends the match early, against these seats. */
  forfeit(state: State, seats: readonly Seat[]): State;
  /** All that anyone may see. */
  view(state: State): View;
}

/** The best score wins and tied leaders draw, among those who did not forfeit. */
export function outcomeByScore(
  scores: readonly number[],
  forfeited: readonly Seat[] = [],
): Outcome {
  const contenders = range(scores.length).filter((seat) => !forfeited.includes(seat));
  const leaders = allBest(contenders, (seat) => scores[seat] ?? 0);
  const [winner] = leaders;
  if (winner === undefined) return { result: 'loss', winner: null };
  return leaders.length > 1 ? { result: 'draw', winner: null, leaders } : { result: 'win', winner };
}

export function resultFor(outcome: Outcome, seat: Seat): SeatResult {
  if (outcome.result === 'draw') return outcome.leaders.includes(seat) ? 'draw' : 'loss';
  return outcome.winner === seat ? 'win' : 'loss';
}
