import { excerpt } from '../core/clean-text.ts';
import type { Deck, Pair } from '../core/deck.ts';
import type { Lang } from '../core/language.ts';
import { isFrame, type ReadDeck, type Skipped } from '../decks/read/types.ts';
import type { KeptList } from '../decks/table.ts';
import { hasInterchangeable } from '../games/memory/deal.ts';
import { MIN_PAIRS, MIN_PRACTICE_PAIRS } from '../games/memory/sizes.ts';
import { deckText } from '../text/deck-commands.ts';
import { setUpProblems } from '../text/set-up.ts';

/** The skipped lines that someone may have meant as cards. */
export const lostLines = ({ skipped }: ReadDeck): Skipped[] =>
  skipped.filter(({ reason }) => !isFrame(reason));

/** What is played or saved of a list. A deck with no wrong choices or no groups carries none. */
export const deckRead = ({ name, pairs, wrong, groups }: ReadDeck): Deck => ({
  name,
  pairs,
  ...(wrong.some(({ length }) => length > 0) && { wrong }),
  ...(groups.some(Boolean) && { groups }),
});

const MOST_LEFT_OUT = 500;

/** A saved deck also keeps the lines that made no card, to be mended in the editor. */
export const listToKeep = (read: ReadDeck): KeptList => ({
  ...deckRead(read),
  leftOut: lostLines(read)
    .slice(0, MOST_LEFT_OUT)
    .map(({ whole }) => whole),
});

/** A choice's first pairs on one line. */
export const pairsInBrief = (pairs: readonly Pair[]): string =>
  pairs.map((pair) => `[${pair.map((face) => excerpt(face, 24)).join(' | ')}]`).join(' ');

/** As when every word starts with B: no pick can be wrong. */
export const hasOneAnswer = (pairs: readonly Pair[]): boolean =>
  pairs.every(([a, b]) => a !== b && b === pairs[0]?.[1]);

/** What a preview should warn of about how a deck will play, if anything. */
export function deckWarnings(
  { pairs, distinct }: Pick<Deck, 'pairs' | 'distinct'>,
  lang: Lang,
): string[] {
  if (pairs.length < MIN_PRACTICE_PAIRS)
    return [
      setUpProblems[lang]['deck-unplayable']({ code: 'deck-unplayable', min: MIN_PRACTICE_PAIRS }),
    ];
  if (hasOneAnswer(pairs)) return [deckText[lang].oneAnswer(excerpt(pairs[0]?.[1] ?? ''))];
  if (pairs.length < MIN_PAIRS) return [deckText[lang].practiceOnly(MIN_PAIRS)];
  return !distinct && hasInterchangeable(pairs) ? [deckText[lang].repeatedFaces] : [];
}
