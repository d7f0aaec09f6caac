import type { Enrolment } from '../classes/enrolment.ts';
import { roundsBefore } from '../classes/enrolment.ts';
import { encodeResult, RESULT_OPENINGS } from '../classes/result-code.ts';
import type { Lang } from '../core/language.ts';
import type { Plan } from '../match/plan.ts';
import type { MatchRecord } from '../match/record.ts';
import { deckLabel } from './decks.ts';
import { shownName } from './labels.ts';
import { activityPlan } from './set-up.ts';

/** The plan of a pupil's next attempt, or of the one to go on with. */
export const attemptPlan = (enrolment: Enrolment, underWay?: MatchRecord): Plan => ({
  ...activityPlan(enrolment.work.activity, enrolment.work.deck, enrolment.name),
  rounds: roundsBefore(enrolment, underWay),
});

/** `page` is where the teacher could open it, if the app has an address. */
export function resultMessage(
  enrolment: Enrolment,
  page: string,
  lang: Lang,
): { text: string; code: string } {
  const code = (page && `${page}#/result/`) + encodeResult(enrolment);
  const { name, work } = enrolment;
  return {
    code,
    text: `${RESULT_OPENINGS[lang]} ${shownName(name, lang)} (${deckLabel(work.deck, lang)})\n${code}`,
  };
}
