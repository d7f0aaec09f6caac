import type { GenericSchema } from 'valibot';
import type { Deck, Pair } from '../core/deck.ts';
import type {
  Feats,
  Lesson,
  Mind,
  Opponent,
  Outcome,
  Parts,
  Rating,
  Recalled,
  Reviewed,
  Rules,
  Seat,
  Skill,
  Try,
  UnrankedDeal,
} from '../core/game.ts';
import type { Cell, Size } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import type { Way } from './about.ts';
/** All that a match needs of an activity, besides what `About` says. */
export interface Activity<P extends Parts> {
  rules: Rules<P>;
  /** Loaded apart, since a first frame has no use for a search. */
  mind(): Promise<Mind<P>>;
  /** Whether thinking on this board takes long enough to need a thread. The coach has no level. */
  searches?(board: Size, level?: Skill | Rating): boolean;
  /** Every move is one mark, and then it is the other side's turn, so a list of cells tells a match. */
  alternates?: true;
  record: Recording<P>;
  boards: Boards<P>;
  /** For one that takes a deck. */
  teaching?: Teaching<P>;
  /** For one that rooms deal. */
  room?: RoomParts<P>;
  pace: Pace<P>;
  narrator: Narrator<P>;
}

export interface Recording<P extends Parts> {
  /** Tells its options and its set-up from those of its game's other activities. A game's own takes the rest. */
  isIt?(given: Partial<P['options'] & P['setup']>): unknown;
  /** Accepts only a set-up that the rules could have dealt. */
  schema: GenericSchema<unknown, P['setup']>;
  seatsOf(setup: P['setup']): number;
  /** What to ask for in order to be dealt the like again. Its deck is the cards that were dealt. */
  optionsOf(setup: P['setup']): P['options'];
  /** The options once the first player has gone last, where some are a seat's own. */
  rotated?(options: P['options']): P['options'];
  /** The way of playing that has a ranking table to itself, whoever the rivals are. */
  modeOf?(setup: P['setup']): string | null;
  unranked?(setup: P['setup']): UnrankedDeal | null;
  /** A seat's share of a match's moves, where a personal best counts only those. */
  movesOf?(seat: Seat, moves: number): number;
  /** About how strong someone is who played this match alone, if it can tell. */
  ratingAlone?(board: Size, match: { moves: number; scores: number[] | null }): Rating | undefined;
  /** A seat's moves, where the rules alone can judge them. Stars come from these. */
  triesOf?(setup: P['setup'], events: readonly P['event'][], seat: Seat): Try[];
  /** What a seat did well, to tell it after a loss. */
  featsOf?(setup: P['setup'], events: readonly P['event'][], seat: Seat): Feats;
}

export type BoardChoice = Size & { line?: number | undefined };

export type Switches = {
  [S in 'backs' | 'capitals' | 'exact' | 'peek' | 'reverse' | 'together']?: boolean | undefined;
};

/** What a set-up has chosen. */
export interface Choices extends Switches {
  way: Way;
  level?: Opponent | undefined;
  board: BoardChoice;
  deck: Deck;
  /** Set by a teacher, and so for learning and not for the ranking. */
  assigned?: boolean;
  /** For each seat, a handicap in its favour. */
  hearts?: number[] | undefined;
  /** A board that is too small for the way is refused, and does not become Treino. */
  isLiteral?: boolean;
}

export interface Boards<P extends Parts> {
  /** For any deck, the usual one first. */
  offered(way: Way | 'class'): BoardChoice[];
  /** Those that a screen with room for them adds. */
  more?(way: Way | 'class'): Size[];
  /** The one that suits a deck of the player's own, and the largest that it might fill. */
  forDeck?(deck: Deck): Size | null;
  largestFor?(deck: Deck): Size;
  /** Whether it is too small for anything but Treino. */
  isPracticeOnly?(board: Size): boolean;
  /** For a screen that decides the rows and columns itself. */
  label?(board: Size, lang: Lang): string;
  hasLadder?(board: Size): boolean;
  optionsFor(choices: Choices): P['options'];
  /** How much of the deck was dealt. */
  dealLine?(
    options: P['options'],
    setup: P['setup'],
    way: Way,
    lang: Lang,
    namesSize: boolean,
  ): string;
}

export interface Grade {
  moves: number;
  right: number;
  outOf: number;
}

export interface Teaching<P extends Parts> {
  deckOf(options: P['options']): Deck | null;
  /** The pairs that were put to these seats, and those that they got wrong. One that nobody came to is in neither. */
  lessonOf(setup: P['setup'], events: readonly P['event'][], seats: readonly Seat[]): Lesson;
  /** What each move showed of a pair, for those that tell of one. Estudar schedules from these. */
  recalledIn(setup: P['setup'], events: readonly P['event'][]): Recalled[];
  gradeOf(view: P['view'], events: readonly P['event'][], seats: readonly Seat[]): Grade;
  /** What to ask for so that these pairs are dealt first. To `practise` them, few others are. */
  favouring(options: P['options'], pairs: Pair[], practise: boolean): P['options'];
  /** Whether the deal is less than what was asked for. */
  isShrunk?(options: P['options'], setup: P['setup']): boolean;
  /** Whether it is a round on the missed pairs, and not what a teacher set. */
  isPractice?(setup: P['setup'], set: Size & { hasLimit: boolean }): boolean;
  /**
   * A set-up as a result message has it, with each card as its place in the assignment's deck. It may leave out
   * what these events never came to. Released messages depend on both, and what `unpack` gives is yet to be checked.
   */
  pack(setup: P['setup'], deck: Deck, events: readonly P['event'][]): number[][];
  unpack(lists: readonly number[][], deck: Deck): P['setup'];
  /** For a teacher: why to choose it, what her report calls `right`, and how to read that report. */
  words: Record<Lang, { why: string; right: string; reportNote?: string }>;
}

/** What may travel between a room and its players. */
export interface RoomParts<P extends Parts> {
  /** Strict, so that a seed or a layout is refused rather than quietly ignored. */
  board: GenericSchema<unknown, P['options'] & { game: string }>;
  /** `sample` cuts a deck down to what a request may carry. */
  boardToSend(options: P['options'], sample: (deck: Deck) => Deck): P['options'];
  view: GenericSchema<unknown, P['view']>;
  event: GenericSchema<unknown, P['event']>;
}

/** A miss that stays up until the player goes on. */
export const UNTIL_DISMISSED = Infinity;

/** What a screen needs in order to let a person follow. */
export interface Pace<P extends Parts> {
  firstCursor(view: P['view']): Cell;
  /** Milliseconds that a person needs to take in the board before the computer changes it. */
  pauseBefore?(view: P['view']): number;
  /** How long a miss stays up. Null when the event is none. */
  missTime?(event: P['event'], view: P['view']): number | null;
  withMissDown?(view: P['view']): P['view'];
}

/** How the people, places and faces of one match are called. */
export interface Naming {
  lang: Lang;
  name(seat: Seat): string;
  place(cell: Cell): string;
  face(face: string): string;
}

/** Puts an activity into words, for both front ends. */
export interface Narrator<P extends Parts> {
  /** What to do, in a few words for someone who cannot read, and how to do it on a touch screen. */
  words: Record<Lang, { task: string; touch: string }>;
  rules(view: P['view'], lang: Lang): string;
  /** What it takes to get every star, where faults decide that. */
  forStars?(mostFaults: number, lang: Lang): string;
  /** Each cell's face or mark; null while it has none to show. */
  cells(view: P['view']): (string | null)[];
  /** For a cell that tells nothing when the board is read aloud. */
  blank(view: P['view'], cell: Cell): 'closed' | 'free' | 'done' | null;
  /** The pairs found, or all of them at the end. */
  pairs?(view: P['view']): string[][];
  /** Whether a list of those would tell more than the board. */
  listsPairs?(view: P['view']): boolean;
  /** The line that wins, on a board of marks. */
  line?(view: P['view']): { line: number; exact?: boolean | undefined };
  /** How far a lone player has got. */
  found?(view: P['view']): [found: number, of: number];
  /** Where the count differs from the view's. */
  moves?(view: P['view']): [made: number, limit: number];
  /** To the person on turn. `turnOf` says that it is someone's turn. */
  turn(view: P['view'], say: Naming, turnOf: (name: string) => string): string;
  event(event: P['event'], say: Naming): string;
  /** In place of that, for someone who sees the board. */
  caption?(event: P['event'], lang: Lang): string | null;
  hint(hint: P['hint'], say: Naming): string;
  /** Where it has words of its own for how this match ended. */
  outcome?(outcome: Outcome, lang: Lang, view: P['view']): string | null;
  /** In a review: a whole move, the coach's word on it, and on the match after `outcome`. */
  move?(events: P['event'][], say: Naming): string;
  slip?(slip: P['slip'], step: Reviewed<P>['steps'][number], final: P['view'], say: Naming): string;
  verdict(review: Reviewed<P>, outcome: string, people: readonly Seat[], say: Naming): string[];
}
