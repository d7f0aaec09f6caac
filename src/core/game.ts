import type { Pair, PairSide } from './deck.ts';
import type { Cell, Size } from './grid.ts';
import { allBest, range } from './lists.ts';
import type { ShownMedia } from './media.ts';
import type { Correction, Question, Written } from './question.ts';
import type { Random } from './random.ts';
import type { Result } from './result.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** The steps of the ladder, counted from 1. */
export const STRENGTHS = 8;
export type Rung = `strength-${number}`;

/** How well the computer plays. */
export type Skill = Level | Rung;

/** Whom a person may ask to play. `auto` is No meu ritmo, which is given a rating at each deal. */
export type Opponent = Skill | 'auto';

/** A finer measure of skill, as a whole number from 0. */
export type Rating = number;
export const TOP_RATING = 100;

/** A player's place in the playing order, from 0. */
export type Seat = number;

export const MAX_SEATS = 4;

/** On a projector, a class is split into more. */
export const MAX_TEAMS = 6;

/** Milliseconds, from the host. Without a clock a search is bounded by nodes, so it repeats exactly. */
export type Clock = (() => number) | null;

export type Outcome =
  /** With no `winner`, they all played as one. */
  | { result: 'win'; winner: Seat | null }
  | { result: 'draw'; winner: null; leaders: Seat[] }
  | { result: 'loss'; winner: null };

export type SeatResult = Outcome['result'];

/** What every screen can count on. It draws an optional field wherever it finds one. */
export interface BaseView extends Size {
  turn: Seat;
  legal: Cell[];
  /** Finished moves: marks, or pairs of flips. */
  moves: number;
  limit?: number | null;
  /** Seats that left a match which went on without them. */
  out: Seat[];
  outcome: Outcome | null;
  /** Where players are told apart by points, and not by their marks. */
  scores?: number[];
  /** The players share one result. */
  together?: true | undefined;
  /** For each seat, how many more misses its turn can take, and of how many. */
  hearts?: [left: number, of: number][] | undefined;
  /** The winning line from end to end; empty without one. */
  run?: Cell[];
  /** For the faces that are showing, where the deck has any. */
  media?: ShownMedia[] | undefined;
  /** Every card shows, for a look before the first is turned. Neither the coach nor the computer takes it. */
  isPeeking?: true | undefined;
  /** The question that awaits an answer, and the cell that it is for. */
  asking?: (Question & { cell: Cell }) | null;
  /** The card whose other side is to be written. */
  writing?: {
    prompt: string /** The prompt's own words are the answer. */;
    isDictation: boolean;
  } | null;
  /** The question that was just got wrong, until the next move. */
  correction?: Correction | null;
}

export type Illegal =
  | { code: 'off-board' }
  | { code: 'match-over' | 'answer-first' | 'write-first' }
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

/** What one move showed of whether its player knows a pair. */
export interface Recalled {
  /** How many moves came before it. */
  move: number;
  seat: Seat;
  pair: Pair;
  how: 'matched' | 'chosen' | 'written';
  /** `near` is a slip in spelling. A `doubt` may be of the word or of its place on the board. `none` came by luck or with help. */
  result: 'right' | 'near' | 'wrong' | 'doubt' | 'none';
  /** The side that was asked, where one was. */
  asks?: PairSide | undefined;
}

/** The types in which one activity differs from another. */
export interface Parts {
  options: Size;
  setup: Size;
  state: unknown;
  view: BaseView;
  event: { type: string; seat: Seat };
  invalid: unknown;
  hint: { cell: Cell };
  slip: { better: Cell | Cell[] };
}

export type Tally = Pick<BaseView, 'moves' | 'scores' | 'outcome'>;

/** State is secret and immutable. Views and events are JSON. */
export interface Rules<P extends Parts> {
  /** The only use of chance. */
  deal(options: P['options'] & { seats: number }, random: Random): Result<P['setup'], P['invalid']>;
  start(setup: P['setup']): P['state'];
  play(state: P['state'], cell: Cell): Result<{ state: P['state']; events: P['event'][] }, Illegal>;
  /** For an activity whose moves are words. */
  write?(
    state: P['state'],
    written: Written,
  ): Result<{ state: P['state']; events: P['event'][] }, Illegal>;
  /** Ends the match early, against these seats. */
  forfeit(state: P['state'], seats: readonly Seat[]): P['state'];
  /** Lets the others play on without these seats. Only a game for more than two has it. */
  withdraw?(state: P['state'], seats: readonly Seat[]): { state: P['state']; events: P['event'][] };
  /** All that anyone may see. Field by field, so that nothing new leaks by default. */
  view(state: P['state']): P['view'];
  /** Likewise. An event itself may also hold what a player who knows the words can tell. */
  publicEvent(event: P['event']): P['event'];
  /** A part of the view, where the whole is slow to make. */
  tally?(state: P['state']): Tally;
  /** The right cells, where the deal sets a task. It goes to the computer and the coach, and to no screen. */
  answerKey?(state: P['state']): Cell[];
  /** Likewise, the words that are wanted. */
  wanted?(state: P['state']): string | undefined;
  /** How many cells the move in hand still takes, where that may be more than one. */
  cellsLeft?(view: P['view']): number;
  undoes: boolean;
  /** Every move is a choice among a few, so any hint would be the answer. */
  hasNoHints?: true;
}

/** No face-down card is in it, so no opponent or hint can peek. */
export interface Sight<P extends Parts> {
  view: P['view'];
  events: P['event'][];
  answerKey: Cell[];
  wanted?: string | undefined;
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

/** What may have gone well in a match that was not won, the most telling first. */
export const FEATS = [
  'answers',
  'pairs',
  'remembered',
  'run',
  'blocks',
  'threats',
  'discovered',
  'finished',
] as const;
export type Feat = (typeof FEATS)[number];

/** How many times each was done. */
export type Feats = { [F in Feat]?: number | undefined };

/** An activity's opponents and its coach. */
export interface Mind<P extends Parts> {
  move(sight: Sight<P>, level: Skill | Rating, random: Random, clock: Clock): Cell;
  hint(sight: Sight<P>, clock: Clock): P['hint'];
  /** One for the start of a finished match, and one for each move. */
  comments(sight: Sight<P>, clock: Clock): Comment<P['slip']>[];
  /** The moves that faultless play averages alone on this board, where chance decides. */
  par?(view: P['view']): number;
  /** Fills in options that take a solver to deal. */
  compose?(options: P['options'], random: Random): P['options'];
}

/** A finished match with the coach's comments. */
export interface Reviewed<P extends Parts> {
  /** The first board, and then the one after each move. Moves that were taken back are left out. */
  steps: (Comment<P['slip']> & { view: P['view']; events: P['event'][] })[];
  /** The end, with every card showing. */
  final: P['view'];
  /** In memory, the moves that perfect recall averages alone on this board. */
  perfectRecall: number | null;
}

export const moverOf = ({ events }: { events: { seat: Seat }[] }): Seat | null =>
  events.at(-1)?.seat ?? null;

/** What about a deal keeps its match out of the ranking. */
export type UnrankedDeal =
  | 'practice'
  | 'interchangeable'
  | 'backs'
  | 'peek'
  | 'assigned'
  | 'opening'
  | 'together'
  | 'hearts';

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

/** A round is finished even with nothing right, which is nothing to cheer. */
export const isEmptyHanded = ({ scores }: Pick<BaseView, 'scores'>): boolean =>
  scores?.length === 1 && scores[0] === 0;

export function resultFor(outcome: Outcome, seat: Seat): SeatResult {
  if (outcome.result === 'draw') return outcome.leaders.includes(seat) ? 'draw' : 'loss';
  return outcome.result === 'win' && (outcome.winner ?? seat) === seat ? 'win' : 'loss';
}
