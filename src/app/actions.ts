import { ABOUT } from '../activities/list.ts';
import { activityOf } from '../activities/registry.ts';
import type { Seat } from '../core/game.ts';
import { LANGUAGES, type Lang } from '../core/language.ts';
import { range } from '../core/lists.ts';
import { must } from '../core/result.ts';
import type { Frame, Sequel } from '../match/live-match.ts';
import { isDrawBest, limitsOf } from '../quests/stars.ts';
import { matchText } from '../text/match.ts';
import { screenText } from '../text/screen.ts';
import { isGentle, levelName, playerName } from './labels.ts';
import { claimAgainst, playsOnWithout } from './room.ts';

export type Action =
  Sequel | 'claim' | 'host' | 'rematch' | 'review' | 'hint' | 'undo' | 'resign' | 'pairs';

/** What follows a stage of a quest or a round of Estudar is not for the match to deal. */
export const isPartOfMore = ({ attempt, isStudy }: Frame): boolean => Boolean(attempt ?? isStudy);

/** Whether moves of this match can be taken back, though there may be none yet. */
export const mayUndo = ({ view, room, halted }: Frame): boolean =>
  activityOf(view).rules.undoes && !view.outcome && !room && !halted;

/** What a match screen offers now, besides a pick. */
export function actionsOf(frame: Frame): Action[] {
  const { view, canHint, canUndo, halted, record, room, sequels } = frame;
  const offered: [Action, boolean | undefined][] = [
    ['claim', room?.claimable && room.connected],
    ['unseen', Boolean(sequels?.unseen)],
    ['missed', Boolean(sequels?.missed)],
    ['step', frame.nextStep !== undefined],
    ['rematch', view.outcome !== null && !isPartOfMore(frame) && !room?.ended],
    ['review', record !== null],
    ['hint', canHint],
    ['undo', canUndo],
    ['resign', view.outcome === null && resigners(frame).length > 0],
    ['host', room?.connected && room.hosting.length > 0],
    ['pairs', activityOf(view).narrator.listsPairs?.(view)],
  ];
  return offered.flatMap(([action, on]) => (on && !halted ? action : []));
}

export const isSequel = (action: string): action is Sequel =>
  action === 'unseen' || action === 'missed' || action === 'step';

export const sequelsOf = (frame: Frame): Sequel[] => actionsOf(frame).filter(isSequel);

const stepName = ({ nextStep }: Frame, lang: Lang): string => levelName(must(nextStep).level, lang);

export function sequelName(sequel: Sequel, frame: Frame, lang: Lang): string {
  const t = matchText[lang];
  if (sequel !== 'step') return t.sequels[sequel];
  return frame.nextStep?.level === 'auto' ? t.playAtPace : t.playAgainst(stepName(frame, lang));
}

/** An action in a few words, as a list of keys gives it. */
export function actionName(action: Action, frame: Frame, lang: Lang): string {
  if (action === 'claim') return claimAgainst(frame, frame.room?.overdue ?? [], lang);
  // A team or a round has nobody to get even with.
  if (action === 'rematch' && (frame.view.together || ABOUT[frame.view.activity].isRound))
    return screenText[lang].does.again;
  return action === 'step' ? stepName(frame, lang).toLowerCase() : screenText[lang].does[action];
}

/** The action that a letter stands for, in either language. */
export const actionOfKey = <A extends Action | 'quit' | 'yes'>(
  key: string,
  among: readonly A[],
): A | undefined =>
  among.find((action) =>
    LANGUAGES.some((lang) => screenText[lang].keys[action] === key.toLowerCase()),
  );

/** Who may give up from this side of the screen, whoever is on turn first. */
export function resigners(frame: Frame): Seat[] {
  const { players, view, room } = frame;
  // It ends for the whole team, so nobody is singled out.
  if (view.together && !playsOnWithout(frame, [view.turn])) return [view.turn];
  const seats = room
    ? [room.seat]
    : range(players.length).map((n) => (view.turn + n) % players.length);
  return seats.filter((seat) => players[seat]?.kind !== 'computer' && !view.out.includes(seat));
}

/** What giving up would cost, and whom. */
export function resignWarning(frame: Frame, seat: Seat, lang: Lang): string {
  const t = matchText[lang].resigning;
  const { gentle } = matchText[lang];
  const [one, named] = isGentle(frame)
    ? [gentle.resigning, gentle.resigningFor]
    : [t.loses, t.losesFor];
  const cost =
    resigners(frame).length > 1 || (isGentle(frame) && frame.room)
      ? named(playerName(frame.players[seat], lang))
      : one;
  return playsOnWithout(frame, [seat]) ? `${cost} ${t.playOn}` : cost;
}

/** The rules, and in a quest what it takes to get every star. */
export function helpLine({ view, attempt }: Frame, lang: Lang): string {
  const { narrator } = activityOf(view);
  const rules = narrator.rules(view, lang) + (view.hearts ? ` ${matchText[lang].aboutHearts}` : '');
  if (!attempt) return rules;
  const [most] = limitsOf(attempt) ?? [];
  const byFaults = most === undefined ? undefined : narrator.forStars?.(most, lang);
  return `${rules} ${byFaults ?? matchText[lang].forThree[isDrawBest(attempt) ? 'draw' : 'win']}`;
}

/** What a hint or an undo would cost, which the player should hear of first. Empty when it is free. */
export function costOfHelp(frame: Frame, lang: Lang): string {
  const t = matchText[lang];
  if (frame.attempt) return frame.attempt.wasHelped ? '' : t.helpCostsStars;
  return frame.unranked ? '' : t.helpUnranks;
}
