import type { Way } from '../activities/about.ts';
import type { ActivityName, GameName } from '../activities/list.ts';
import { ABOUT, GAMES, ROOM_GAMES, titleOf } from '../activities/list.ts';
import { LEVELS, type Opponent } from '../core/game.ts';
import type { Lang } from '../core/language.ts';
import { commonText } from '../text/common.ts';
import { menuText } from '../text/menus.ts';

export type MenuId = 'home' | 'rooms' | `${GameName}${'' | '/single' | '/levels'}`;

/** Who plays what, as the menus choose it. The board is chosen afterwards. */
export interface Lineup {
  activity: ActivityName;
  kind: Way;
  /** Of the computer, if it plays. Once the board is known, a step of the ladder may stand in for it. */
  level?: Opponent | undefined;
  inRoom?: boolean;
  /** The people are one team. */
  together?: boolean | undefined;
}

export type MenuAction =
  | { type: 'open'; menu: MenuId }
  | { type: 'play'; lineup: Lineup }
  | { type: 'ranking'; game?: GameName }
  | { type: 'open-room'; game: GameName }
  | {
      type:
        | 'join-room'
        | 'resume'
        | 'history'
        | 'players'
        | 'school'
        | 'daily'
        | 'language'
        | 'quit';
    };

export interface MenuEntry {
  label: string;
  note?: string | undefined;

  action: MenuAction;
}

export interface MenuNode {
  title: string;
  entries: MenuEntry[];
}

const open = (menu: MenuId): MenuAction => ({ type: 'open', menu });
const play = (lineup: Lineup): MenuAction => ({ type: 'play', lineup });

/** The ways of one person, or the levels where the computer is the only one. */
function aloneEntries(game: GameName, asLevels: boolean, lang: Lang): MenuEntry[] {
  const { levels, modes } = commonText[lang];
  const t = menuText[lang];
  const ways = ABOUT[game].ways.filter((kind) => kind !== 'people');
  if (asLevels || ways.every((kind) => kind === 'computer'))
    return LEVELS.map((level) => ({
      label: levels[level],
      note: ABOUT[game].names[lang].levels?.[level],
      action: play({ activity: game, kind: 'computer', level }),
    }));
  return ways.map((kind) =>
    kind === 'computer'
      ? { label: t.againstComputer, action: open(`${game}/levels`) }
      : { label: modes[kind], note: t.notes[kind], action: play({ activity: game, kind }) },
  );
}

export function menuNode(id: MenuId, lang: Lang): MenuNode {
  const { quests } = commonText[lang];
  const t = menuText[lang];
  if (id === 'home')
    return {
      title: 'Recreio',
      entries: [
        ...GAMES.map((game) => ({
          label: titleOf(game, lang),
          note: ABOUT[game].names[lang].note,
          action: open(game),
        })),
        { label: t.resume, note: t.notes.resume, action: { type: 'resume' } },
        { label: t.rooms, note: t.notes.rooms, action: open('rooms') },
        { label: t.ranking, action: { type: 'ranking' } },
        { label: t.history, note: t.notes.history, action: { type: 'history' } },
        { label: t.players, note: t.notes.players, action: { type: 'players' } },
        { label: t.school, note: t.notes.school, action: { type: 'school' } },
        { label: quests.daily, note: t.notes.daily, action: { type: 'daily' } },
        { label: t.otherLanguage, action: { type: 'language' } },
        { label: t.quit, action: { type: 'quit' } },
      ],
    };
  if (id === 'rooms')
    return {
      title: t.rooms,
      entries: [
        { label: t.joinRoom, note: t.notes.joinRoom, action: { type: 'join-room' } },
        ...ROOM_GAMES.map(
          (game): MenuEntry => ({
            label: t.openRoom(titleOf(game, lang)),
            action: { type: 'open-room', game },
          }),
        ),
      ],
    };
  const [game, part] = id.split('/') as [GameName, string?];
  const title = titleOf(game, lang);
  if (part) return { title, entries: aloneEntries(game, part === 'levels', lang) };
  return {
    title,
    entries: [
      { label: t.single, action: open(`${game}/single`) },
      { label: t.multi, note: t.notes.people, action: play({ activity: game, kind: 'people' }) },
      { label: t.ranking, action: { type: 'ranking', game } },
      { label: t.quit, action: { type: 'quit' } },
    ],
  };
}
