import type { Pair } from '../core/deck.ts';
import { hasInterchangeable } from '../games/memory/matching.ts';
import { MIN_PAIRS, MIN_PRACTICE_PAIRS } from '../games/memory/sizes.ts';

export type Outlook =
  { code: 'deck-unplayable' | 'practice-only'; min: number } | { code: 'repeated-faces' };

/** What a preview should warn of about how a deck will play, if anything. */
export function outlookOf({
  pairs,
  distinct,
}: {
  pairs: Pair[];
  distinct?: boolean;
}): Outlook | null {
  if (pairs.length < MIN_PRACTICE_PAIRS)
    return { code: 'deck-unplayable', min: MIN_PRACTICE_PAIRS };
  if (pairs.length < MIN_PAIRS) return { code: 'practice-only', min: MIN_PAIRS };
  return !distinct && hasInterchangeable(pairs) ? { code: 'repeated-faces' } : null;
}
