import { excerpt } from '../core/clean-text.ts';
import type { Pair } from '../core/deck.ts';
import type { Lang } from '../core/language.ts';
import type { Outlook } from '../decks/outlook.ts';
import type { ReadDeck, Skipped } from '../decks/read/types.ts';
import { isFrame } from '../decks/read/types.ts';
import { deckText } from '../text/deck-commands.ts';
import { setUpProblems } from '../text/set-up.ts';
import { word } from '../text/translated.ts';

/** The skipped lines that someone may have meant as cards. */
export const lostLines = ({ skipped }: ReadDeck): Skipped[] =>
  skipped.filter(({ reason }) => !isFrame(reason));

/** A choice's first pairs on one line. */
export const pairsInBrief = (pairs: readonly Pair[]): string =>
  pairs.map((pair) => `[${pair.map((face) => excerpt(face, 24)).join(' | ')}]`).join(' ');

export function outlookLines(outlook: Outlook | null, lang: Lang): string[] {
  if (!outlook) return [];
  if (outlook.code === 'repeated-faces') return [deckText[lang].repeatedFaces];
  const { code, min } = outlook;
  return [
    code === 'practice-only'
      ? deckText[lang].practiceOnly(min)
      : word(setUpProblems[lang], { code, min }),
  ];
}
