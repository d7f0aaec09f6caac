import type { GameName } from '../core/game.ts';
import type { Lang } from '../core/language.ts';
import type { View } from '../games/registry.ts';
import type { Frame } from '../match/table.ts';
import { commonText } from '../text/common.ts';
import { matchText } from '../text/match.ts';

/** What is being played, as its players would name it. Each has its own title, rules and wording. */
export type Played = GameName | 'open' | 'quiz';

export const playedIn = (view: View): Played =>
  view.game === 'memory' ? (view.open ? 'open' : 'memory') : view.quiz ? 'quiz' : 'velha';

export function titleOf(
  played: Played,
  lang: Lang,
  games: 'games' | 'shortGames' = 'games',
): string {
  const t = commonText[lang];
  if (played === 'quiz' && games === 'shortGames') return t.shortQuiz;
  return played === 'open' || played === 'quiz' ? t.modes[played] : t[games][played];
}

export const rulesLine = (view: View, lang: Lang): string =>
  matchText[lang].rules[
    view.game === 'memory' && view.mode === 'practice' && !view.open ? 'practice' : playedIn(view)
  ];

/** What is said of turning cards is not true of those that are always face up. */
export function wordingOf(view: View, lang: Lang) {
  const t = matchText[lang];
  return playedIn(view) === 'open' ? { ...t, ...t.open } : t;
}

export const isOpen = (view: View): boolean => playedIn(view) === 'open';

/** The question that awaits an answer, if one does. */
export const questionIn = (view: View) => (view.game === 'velha' && view.quiz?.asking) || null;

/** The question that was just got wrong, while it shows. */
export const correctionIn = (view: View) => (view.game === 'velha' && view.quiz?.missed) || null;

/** In plain tic-tac-toe the computer's mark comes at once, so a key typed ahead can wait for it. */
export const takesKeysAhead = (view: View): boolean => playedIn(view) === 'velha';

/** Treino and what a class plays are for learning, so their screens speak of no ranking and no defeat. */
export const isGentle = ({ view }: Pick<Frame, 'view'>): boolean =>
  view.game === 'memory'
    ? view.mode === 'practice' || Boolean(view.open ?? view.assigned)
    : view.quiz !== undefined;

/** Why a match is out of the ranking, where that is worth saying. */
export const shownUnranked = (frame: Frame): Frame['unranked'] =>
  isGentle(frame) ? null : frame.unranked;

/** Whether a hint or an undo would cost something that the player should hear of first. */
export const helpUnranks = (frame: Frame): boolean => !frame.unranked && !isGentle(frame);
