import { excerpt } from '../core/clean-text.ts';
import type { Pair } from '../core/deck.ts';
import type { ReadDeck, Skipped } from '../decks/read/types.ts';
import { isFrame } from '../decks/read/types.ts';

/** The skipped lines that someone may have meant as cards. */
export const lostLines = ({ skipped }: ReadDeck): Skipped[] =>
  skipped.filter(({ reason }) => !isFrame(reason));

/** A choice's first pairs on one line. */
export const pairsInBrief = (pairs: readonly Pair[]): string =>
  pairs.map((pair) => `[${pair.map((face) => excerpt(face, 24)).join(' | ')}]`).join(' ');
