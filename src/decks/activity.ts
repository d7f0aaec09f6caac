import type { Deck } from '../core/deck.ts';
import type { Size } from '../core/grid.ts';
import { formatSize, parseSize } from '../core/grid.ts';

export const ACTIVITY_KINDS = ['open', 'memory', 'quiz'] as const;

/** How a deck that is sent is to be played, so that whoever gets it has nothing to choose. */
export interface Activity extends Size {
  kind: (typeof ACTIVITY_KINDS)[number];
  hasLimit: boolean;
  needsName: boolean;
}

export interface SentDeck extends Deck {
  activity?: Activity | undefined;
}

/** As links and pages carry it: `open 4x4 limit name`. */
export const writeActivity = (activity: Activity): string =>
  [activity.kind, formatSize(activity), activity.hasLimit && 'limit', activity.needsName && 'name']
    .filter(Boolean)
    .join(' ');

export function readActivity(text: string): Activity | undefined {
  const [first, board = '', ...words] = text.split(' ');
  const [kind, size] = [ACTIVITY_KINDS.find((each) => each === first), parseSize(board)];
  if (!kind || !size) return undefined;
  return { kind, ...size, hasLimit: words.includes('limit'), needsName: words.includes('name') };
}
