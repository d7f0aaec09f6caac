import { DAY_MS, dayNumbered } from '../core/dates.ts';
import type { Pair } from '../core/deck.ts';
import type { Lang } from '../core/language.ts';
import { pairKey } from '../core/pairs.ts';
import { must } from '../core/result.ts';
import type { Knowledge, Progress } from '../study/progress.ts';
import { CARD_STATES, countsOf, dueOn, stateOf } from '../study/progress.ts';
import type { Today } from '../study/today.ts';
import { comeBackOn, minutesFor } from '../study/today.ts';
import { commonText } from '../text/common.ts';
import { studyText } from '../text/study.ts';
import { dayName } from './history.ts';

export const weekdayName = (day: number, lang: Lang, weekday: 'long' | 'short'): string =>
  new Date(day * DAY_MS).toLocaleDateString(commonText[lang].locale, { weekday, timeZone: 'UTC' });

export function comeBackLine(progress: Progress, lang: Lang): string {
  const day = comeBackOn(progress);
  return day === null
    ? ''
    : studyText[lang].comeBack(
        day - progress.today,
        weekdayName(day, lang, 'long'),
        dayName(dayNumbered(day), lang),
      );
}

/** What is left of today, or when to come back. */
export function todayLine(progress: Progress, left: Today, lang: Lang, isUnderWay = false): string {
  const t = studyText[lang];
  const { reviews, fresh, isBegun } = left;
  if (reviews.length + fresh.length > 0)
    return t.today(reviews.length, fresh.length, minutesFor(left));
  return isUnderWay
    ? t.underWay
    : `${isBegun ? t.done : t.nothingDue} ${comeBackLine(progress, lang)}`;
}

export const testLine = ({ testDay, today }: Progress, lang: Lang): string =>
  testDay === undefined ? '' : studyText[lang].testIn(testDay - today);

export function countsLine(progress: Progress, lang: Lang): string {
  const counts = countsOf(progress);
  return CARD_STATES.map((state) => `${studyText[lang].states[state]}: ${counts[state]}`).join(
    ', ',
  );
}

/** Every card in the deck's order, with the day on which it comes back. */
export function progressRows(
  progress: Progress,
): { pair: Pair; state: Knowledge; due: string | null }[] {
  const cards = new Map(progress.cards.map((card) => [pairKey(card.pair), card]));
  return progress.deck.pairs.map((pair) => {
    const card = must(cards.get(pairKey(pair)));
    const due = dueOn(card, card.now, progress);
    return { pair, state: stateOf(card), due: due === null ? null : dayNumbered(due) };
  });
}
