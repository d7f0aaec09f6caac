import type { Level } from '../core/game.ts';
import type { Lang } from '../core/language.ts';
/** Who plays, and under which limit. The menus keep this order. */
export type Way = 'solo' | 'classic' | 'practice' | 'computer' | 'people';

/** What players may choose besides the way, the deck and one of the usual boards. */
export type SetUpOption =
  | 'size'
  | 'line'
  | 'exact'
  | 'strength'
  | 'starter'
  | 'backs'
  | 'capitals'
  | 'peek'
  | 'reverse'
  | 'together'
  | 'hearts';

export interface Names {
  title: string;
  /** For a narrow screen. */
  short: string;
  note: string;
  /** What each level means here, if the computer plays. */
  levels?: Record<Level, string>;
  /** The help of its command or its flag. */
  help?: string;
  /** Its line in the terminal's set-up of its game. */
  toggle?: string;
}

/** What an activity is and needs. It holds no rule, so that a first screen can list them all. */
export interface About {
  /** Records, filters and the first screen know only this. The activity of that name is the game's own. */
  game: string;
  /** An emoji. */
  icon: string;
  names: Record<Lang, Names>;
  /** With equal faces in sight there would be nothing to know, so some need two sides. */
  deck: 'none' | 'any' | 'two-sided' | 'writable';
  /** It asks one card after another, and so has no board to draw or name. */
  isRound?: true;
  /** It offers a card's wrong choices, so a deck that has some starts on it. */
  offersChoices?: true;
  ways: readonly Way[];
  mostSeats: number;
  options: readonly SetUpOption[];
  ranks: boolean;
  inRooms: boolean;
  inClasses: boolean;
  /** The computer only gives the replies that came with the deal, so it is named as no opponent. */
  isScripted?: true;
  /** A game's own has a command, with its aliases. Another may have a flag of that command. */
  command?: readonly string[];
  flag?: string;
}
