import { activityOf } from '../activities/registry.ts';
import type { Cell } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { must } from '../core/result.ts';
import { seatsOfPeople } from '../match/record.ts';
import type { Review, ReviewStep } from '../match/review.ts';
import { markOf } from '../text/common.ts';
import { reviewText } from '../text/review.ts';
import { placeName } from './labels.ts';
import { namingFor, outcomeLine } from './narration.ts';
import { type Spot, winAt } from './review-walk.ts';

/** The cells that a step's move picked. */
export const playedCells = ({ events }: ReviewStep): Cell[] =>
  events.flatMap((event) => ('cell' in event ? event.cell : []));

const namingAt = ({ view }: ReviewStep, { record }: Review, lang: Lang) =>
  namingFor({ view, players: record.players }, lang);

/** What was played at a step. Empty for the first, which is the empty board. */
export function moveLine(step: ReviewStep, review: Review, lang: Lang): string {
  const [{ narrator }, say] = [activityOf(step.view), namingAt(step, review, lang)];
  return (
    narrator.move?.(step.events, say) ??
    step.events.map((event) => narrator.event(event, say)).join(' ')
  );
}

/** The coach's word on a step. Empty when it has none. */
export const slipLine = (step: ReviewStep, review: Review, lang: Lang): string =>
  (step.slip &&
    activityOf(step.view).narrator.slip?.(
      step.slip,
      step,
      review.final,
      namingAt(step, review, lang),
    )) ??
  '';

/** How the match ended, and the coach's word on all of it. */
export function verdictLines(review: Review, lang: Lang): string[] {
  const { record, final: view, unranked } = review;
  const { players, ending } = record;
  const outcome = outcomeLine({ view, players, ending, unranked }, lang);
  return activityOf(view).narrator.verdict(
    review,
    outcome,
    seatsOfPeople(record),
    namingFor({ view, players }, lang),
  );
}

/** Who wins by the forced win at a move, and its moves. Empty where there is none. */
export function winLines(
  review: Review,
  at: number,
  lang: Lang,
): [] | [claim: string, moves: string] {
  const { win, view } = must(review.steps[at]);
  if (!win) return [];
  // The defence is not proven to hold out longest, so no number of moves is claimed.
  const say = reviewText[lang][win.wasMissed ? 'missedWinOf' : 'winOf'];
  const winner = winAt(review, { at }).opening.length % 2;
  const places = win.cells.map((cell) => placeName(cell, view, lang)).join('; ');
  return [say(markOf(winner)), places];
}

/** Closer to even than this, the estimate says nothing. */
const CLEAR = 0.15;

export function advantageLine(chance: number, lang: Lang): string {
  const { won, better, even } = reviewText[lang].advantage;
  if (Math.abs(chance - 0.5) < CLEAR) return even;
  return (chance === 0 || chance === 1 ? won : better)(markOf(chance > 0.5 ? 0 : 1));
}

/** For a screen: what happened at a spot, and the coach's word on it. */
export function linesAt(review: Review, { at, into }: Spot, lang: Lang): string[] {
  if (into) return winLines(review, at, lang);
  const [outcome = '', ...verdict] = verdictLines(review, lang);
  const step = must(review.steps[at]);
  if (at === 0) return [outcome, verdict.join(' ')];
  const atEnd = at === review.steps.length - 1 ? [outcome, ...verdict].join(' ') : '';
  return [moveLine(step, review, lang), slipLine(step, review, lang) || atEnd];
}
