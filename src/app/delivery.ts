import type { Lang } from '../core/language.ts';
import type { Frame } from '../match/table.ts';
import { isGoingWell } from '../match/table.ts';
import { deliveryText } from '../text/match.ts';

/** Where a pupil's result is: at the end of a match, and before that only if something is wrong. */
export function deliveryLine({ delivery, view }: Frame, lang: Lang): string {
  if (!delivery || delivery === 'local') return '';
  return isGoingWell(delivery) && !view.outcome ? '' : deliveryText[lang][delivery];
}
