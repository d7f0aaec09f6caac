import { activityOf } from '../activities/registry.ts';
import { FEATS, type Feat, resultFor, type Seat } from '../core/game.ts';
import type { Lang } from '../core/language.ts';
import { range } from '../core/lists.ts';
import type { Frame } from '../match/live-match.ts';
import { eventsUpTo, lastPosition } from '../match/position.ts';
import { wasHelped } from '../match/record.ts';
import { consolationText } from '../text/consolation.ts';
import { matchText } from '../text/match.ts';
import { outcomeLine, stateLine } from './narration.ts';
import { isOwnSeat } from './presenter.ts';
import { animalOf } from './rivals.ts';

const MOST_FEATS = 3;

export interface Consolation {
  seat: Seat;
  feats: { feat: Feat; text: string }[];
}

/** What went well, by the record, for the one person on this side of the screen who did not win. */
export function consolationOf(frame: Frame, lang: Lang): Consolation | null {
  const { record, players } = frame;
  const { outcome } = frame.view;
  if (!record || !outcome) return null;
  const [seat, another] = range(players.length).filter(
    (each) => isOwnSeat(each, frame) && resultFor(outcome, each) !== 'win',
  );
  if (seat === undefined || another !== undefined) return null;
  const events = eventsUpTo(lastPosition(record));
  const counts = { ...activityOf(record).record.featsOf?.(record.setup, events, seat) };
  // A hint may have done the remembering, and one pair is no run.
  if (wasHelped(record)) counts.remembered = 0;
  if (counts.run === 1) counts.run = 0;
  if (!record.ending && !frame.view.out.includes(seat)) counts.finished = 1;
  const feats = FEATS.flatMap((feat) => {
    const count = counts[feat];
    return count ? { feat, text: consolationText[lang].feats[feat](count) } : [];
  });
  return feats.length > 0 ? { seat, feats: feats.slice(0, MOST_FEATS) } : null;
}

/** The outcome as it is told beside the animals, where no loss is called a defeat. */
export function kindOutcome(frame: Frame, lang: Lang): string {
  const { view, players, ending } = frame;
  const { outcome } = view;
  if (!outcome || activityOf(view).narrator.outcome?.(outcome, lang, view))
    return outcomeLine(frame, lang);
  if (outcome.result === 'loss')
    return matchText[lang].gentle[ending ? 'soloResigned' : 'soloLost'];
  const winner = players[outcome.winner ?? -1];
  return winner?.kind === 'computer'
    ? consolationText[lang].won[animalOf(winner.level)]
    : outcomeLine(frame, lang);
}

export const kindState = (frame: Frame, lang: Lang): string => stateLine(frame, lang, kindOutcome);
