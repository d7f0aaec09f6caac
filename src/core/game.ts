import type { GenericSchema } from 'valibot';
import type { Deck, Pair } from './deck.ts';
import type { Cell, Size } from './grid.ts';
import { allBest, range } from './lists.ts';
import type { Random } from './random.ts';
import type { Result } from './result.ts';

export const GAMES = ['memory', 'velha'] as const;
export type GameName = (typeof GAMES)[number];

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** The steps of the ladder, counted from 1. */
export const STRENGTHS = 8;
export type Rung = `strength-${number}`;

/** How well the computer plays. */
export type Skill = Level | Rung;

/** A player's place in the playing order, from 0. */
export type Seat = number;

export const MAX_SEATS = 4;

/** On a projector, a class is split into more. */
export const MAX_TEAMS = 6;

/** Milliseconds, from the host. Without a clock a search is bounded by nodes, so it repeats exactly. */
export type Clock = (() => number) | null;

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
  /** Seats that left a match which went on without them. */
  out: Seat[];
  outcome: Outcome | null;
}

export type Illegal =
  | { code: 'off-board' }
  | { code: 'match-over' | 'answer-first' }
  | { code: 'cell-taken' | 'cell-tried' | 'card-found' | 'card-turned'; cell: Cell };

/** A mistake that tells of a pair, and not of luck. */
export interface Miss {
  pair: Pair;
  /** The face that was taken for one of its own, if any was. */
  took: string | null;
}

export interface Lesson {
  seen: Pair[];
  misses: Miss[];
}

/** The types in which one game differs from another. */
export interface Parts {
  options: Size;
  setup: Size;
  state: unknown;
  view: BaseView;
  event: { seat: Seat };
  invalid: unknown;
  hint: { cell: Cell };
  slip: { better: Cell | Cell[] };
}

/** State is secret and immutable. Views and events are public JSON. */
export interface Rules<P extends Parts> {
  /** The only use of chance. */
  deal(options: P['options'] & { seats: number }, random: Random): Result<P['setup'], P['invalid']>;
  start(setup: P['setup']): P['state'];
  play(state: P['state'], cell: Cell): Result<{ state: P['state']; events: P['event'][] }, Illegal>;
  /** Ends the match early, against these seats. */
  forfeit(state: P['state'], seats: readonly Seat[]): P['state'];
  /** Lets the others play on without these seats. Only a game for more than two has it. */
  withdraw?(state: P['state'], seats: readonly Seat[]): { state: P['state']; events: P['event'][] };
  /** All that anyone may see. */
  view(state: P['state']): P['view'];
}

/** Only what every player has seen, so no opponent or hint can peek. */
export interface Sight<P extends Parts> {
  view: P['view'];
  events: P['event'][];
}

/** A win that was there to be forced, as the moves of both sides. */
export interface ForcedWin {
  cells: Cell[];
  /** It starts in place of the move that was played, and not after it. */
  wasMissed: boolean;
}

/** The coach's word on a moment of a match. */
export interface Comment<Slip> {
  /** The fault of the move that led here. */
  slip: Slip | null;
  /** The first seat's prospects, from 0 to 1. Only a proof gives either end. */
  chance?: number | undefined;
  win?: ForcedWin | undefined;
}

/** How a player's move went. A `blind` one failed by luck, and a `fault` could have been avoided. */
export type Try = 'good' | 'blind' | 'fault';

/** A game's opponents and its coach. */
export interface Mind<P extends Parts> {
  move(sight: Sight<P>, level: Skill, random: Random, clock: Clock): Cell;
  hint(sight: Sight<P>, clock: Clock): P['hint'];
  /** One for the start of a finished match, and one for each move. */
  comments(sight: Sight<P>, clock: Clock): Comment<P['slip']>[];
  /** The moves that faultless play averages alone on this board, where chance decides. */
  par(view: P['view']): number | null;
}

/** What about a deal keeps its match out of the ranking. */
export type UnrankedDeal =
  'practice' | 'interchangeable' | 'backs' | 'open' | 'quiz' | 'peek' | 'assigned' | 'opening';

/** All that a match needs to know of a game. */
export interface Game<P extends Parts> {
  rules: Rules<P>;
  /** Loaded apart, since a first screen has no use for a search. */
  mind(): Promise<Mind<P>>;
  /** Whether thinking on this board takes long enough to need a thread. The coach has no level. */
  searches(board: Size, level?: Skill): boolean;
  hasLadder(board: Size): boolean;
  mostSeats: number;
  undoes(setup: P['setup']): boolean;
  /** Whether the coach has anything to say now. */
  hints(view: P['view']): boolean;
  /** Accepts only a set-up that the rules could have dealt. */
  setupSchema: GenericSchema<unknown, P['setup']>;
  seatsOf(setup: P['setup']): number;
  /** The deck that a deal would draw on, if any. */
  deckOf(options: P['options']): Deck | null;
  /** What to ask for in order to be dealt the like again. Its deck is the cards that were dealt. */
  optionsOf(setup: P['setup']): P['options'];
  /** The pairs that were put to these seats, and those that they got wrong. One that nobody came to is in neither. */
  lessonOf(setup: P['setup'], events: readonly P['event'][], seats: readonly Seat[]): Lesson;
  /** A seat's moves, where the rules alone can judge them. */
  triesOf(setup: P['setup'], events: readonly P['event'][], seat: Seat): Try[];
  /** What to ask for so that these pairs are dealt first. To `practise` them, few others are. */
  favouring(options: P['options'], pairs: Pair[], practise: boolean): P['options'];
  /** Whether the deal is less than what was asked for. */
  isShrunk(options: P['options'], setup: P['setup']): boolean;
  /** The way of playing that has a ranking table to itself, whoever the rivals are. */
  modeOf(setup: P['setup']): string | null;
  unranked(setup: P['setup']): UnrankedDeal | null;
  /** How many cells the move in hand still takes. */
  cellsLeft(view: P['view']): number;
  /** Milliseconds that a person needs to take in the board before the computer changes it. */
  pauseBefore(view: P['view']): number;
  scoresOf(view: P['view']): number[] | null;
  /** A seat's share of a match's moves, as a personal best counts them. */
  movesOf(seat: Seat, moves: number): number;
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
