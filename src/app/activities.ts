import type { GameName } from '../core/game.ts';
import type { Lang } from '../core/language.ts';
import type { View } from '../games/registry.ts';
import type { Frame } from '../match/table.ts';
import { isDrawBest, limitsOf } from '../quests/stars.ts';
import { commonText } from '../text/common.ts';
import { matchText } from '../text/match.ts';

/** What is being played, as its players would name it. Each has its own title, rules and wording. */
export type Played = GameName | 'open' | 'quiz' | 'puzzle';

export function playedIn(view: View): Played {
  if (view.game === 'memory') return view.open ? 'open' : 'memory';
  return view.quiz ? 'quiz' : view.puzzle ? 'puzzle' : 'velha';
}

export function titleOf(
  played: Played,
  lang: Lang,
  games: 'games' | 'shortGames' = 'games',
): string {
  const t = commonText[lang];
  if (played === 'quiz' && games === 'shortGames') return t.shortQuiz;
  return played === 'memory' || played === 'velha' ? t[games][played] : t.modes[played];
}

function rulesLine(view: View, lang: Lang): string {
  const { rules, exactRule } = matchText[lang];
  if (view.game === 'memory')
    return rules[view.mode === 'practice' && !view.open ? 'practice' : playedIn(view)];
  return rules[playedIn(view)] + (view.exact ? ` ${exactRule(view.line)}` : '');
}

/** The rules, and in a quest what it takes to get every star. */
export function helpLine({ view, attempt }: Frame, lang: Lang): string {
  if (!attempt) return rulesLine(view, lang);
  const { forThree } = matchText[lang];
  const [most] = limitsOf(attempt) ?? [];
  const byResult = forThree[isDrawBest(attempt) ? 'draw' : 'win'];
  const stars =
    most === undefined ? byResult : view.game === 'memory' ? forThree.pairs(most) : forThree.puzzle;
  return `${rulesLine(view, lang)} ${stars}`;
}

export const puzzleIn = (view: View) => (view.game === 'velha' && view.puzzle) || null;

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
export const takesKeysAhead = (view: View): boolean => view.game === 'velha' && !view.quiz;

/** Treino, quests and what a class plays are for learning, so their screens speak of no ranking and no defeat. */
export const isGentle = ({ view, attempt }: Pick<Frame, 'view' | 'attempt'>): boolean =>
  attempt !== undefined ||
  (view.game === 'memory'
    ? view.mode === 'practice' || Boolean(view.open ?? view.assigned)
    : view.quiz !== undefined);

/** Why a match is out of the ranking, where that is worth saying. */
export const shownUnranked = (frame: Frame): Frame['unranked'] =>
  isGentle(frame) ? null : frame.unranked;

/** What a hint or an undo would cost, which the player should hear of first. Empty when it is free. */
export function costOfHelp(frame: Frame, lang: Lang): string {
  const t = matchText[lang];
  if (frame.attempt) return frame.attempt.wasHelped ? '' : t.helpCostsStars;
  return frame.unranked || isGentle(frame) ? '' : t.helpUnranks;
}
