import type { Lang } from '../core/language.ts';
import { must } from '../core/result.ts';
import { writeMoves } from '../games/velha/notation.ts';
import type { Review } from '../match/review.ts';
import { markOf } from '../text/common.ts';
import { reviewText } from '../text/review.ts';
import { placeName } from './labels.ts';
import { moveLine, slipLine, verdictLines } from './review.ts';
import type { Spot } from './review-walk.ts';
import { winAt } from './review-walk.ts';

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
  return [say(markOf(winner)), 'lettered' in view ? writeMoves(win.cells, view) : places];
}

/** Closer to even than this, the estimate says nothing. */
const CLEAR = 0.15;

export function outlookLine(chance: number, lang: Lang): string {
  const { won, better, even } = reviewText[lang].outlook;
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
