import type { Cell } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import type { Review, ReviewStep } from '../match/review.ts';
import { reviewText } from '../text/review.ts';
import { placeName, playerName, spokenFace } from './labels.ts';
import { narrate, outcomeLine } from './narration.ts';

/** What was played at a step. Empty for the first, which is the empty board. */
export function moveLine({ view, events }: ReviewStep, { record }: Review, lang: Lang): string {
  const { players } = record;
  const [first, second] = events;
  if (first?.type !== 'flip' || second?.type !== 'flip')
    return first ? narrate(first, { view, players }, lang) : '';
  const turned = reviewText[lang].turned(
    playerName(players[first.seat], lang),
    spokenFace(first.face, lang),
    spokenFace(second.face, lang),
  );
  return [turned, ...events.slice(2).map((event) => narrate(event, { view, players }, lang))].join(
    ' ',
  );
}

/** The coach's word on a step. Empty when it has none. */
export function slipLine({ slip, view }: ReviewStep, lang: Lang): string {
  const t = reviewText[lang];
  const place = (cell: Cell) => placeName(cell, view, lang);
  if (!slip) return '';
  if ('proven' in slip)
    return t[slip.kind](place(slip.better)) + (slip.proven ? '' : ` ${t.estimate}`);
  const [a, b] = slip.better;
  return slip.kind === 'forgot-mate' ? t[slip.kind](place(b)) : t[slip.kind](place(a), place(b));
}

/** How the match ended, and the coach's word on all of it. */
export function verdictLines(
  { record, steps, final, perfectRecall }: Review,
  lang: Lang,
): string[] {
  const t = reviewText[lang];
  const outcome = outcomeLine(
    { view: final, players: record.players, ending: record.ending },
    lang,
  );
  const slips = steps.flatMap(({ slip }, move) => (slip ? move : []));
  if (final.game === 'velha' || perfectRecall === null)
    return [outcome, slips.length > 0 ? t.slipsAt(slips.join(', ')) : t.noSlips];
  return [
    outcome,
    t.recall(final.moves, perfectRecall),
    t.avoidable(slips.length, final.moves - final.found.length),
  ];
}
