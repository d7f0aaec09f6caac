import type { Lang } from '../core/language.ts';
import type { About } from './about.ts';
import { about as choose } from './choose/about.ts';
import { about as memory } from './memory/about.ts';
import { about as open } from './open/about.ts';
import { about as puzzle } from './puzzle/about.ts';
import { about as quiz } from './quiz/about.ts';
import { about as velha } from './velha/about.ts';
import { about as write } from './write/about.ts';

/** The one list. Menus, the set-up, a class's choices and the commands come from it, in its order. */
const LIST = { memory, open, choose, write, velha, quiz, puzzle };

export type ActivityName = keyof typeof LIST;
export type GameOf<A extends ActivityName> = (typeof LIST)[A]['game'];
export type GameName = GameOf<ActivityName>;

export const ABOUT: Record<ActivityName, About & { game: GameName }> = LIST;

export const ACTIVITIES = Object.keys(LIST) as ActivityName[];

export const activitiesWhere = (test: (about: About) => unknown): ActivityName[] =>
  ACTIVITIES.filter((name) => test(ABOUT[name]));

export const GAMES = [...new Set(ACTIVITIES.map((name) => ABOUT[name].game))];

export const ROOM_GAMES = GAMES.filter((game) => ABOUT[game].inRooms);

export const ASSIGNABLE = activitiesWhere(({ inClasses }) => inClasses);

export const isActivity = (name: unknown): name is ActivityName =>
  ACTIVITIES.some((each) => each === name);

export const titleOf = (name: ActivityName, lang: Lang): string => ABOUT[name].names[lang].title;

export const shortTitleOf = (name: ActivityName, lang: Lang): string =>
  ABOUT[name].names[lang].short;

/** Of a stored summary, whose table ends in the name of any activity but the game's own. */
export function activityListed({ game, table }: { game: GameName; table: string }): ActivityName {
  const [, mode] = table.split('/');
  return isActivity(mode) ? mode : game;
}
