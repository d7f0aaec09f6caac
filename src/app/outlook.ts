import type { Lang } from '../core/language.ts';
import type { Outlook } from '../decks/outlook.ts';
import { deckText } from '../text/deck-commands.ts';
import { setUpProblems } from '../text/set-up.ts';
import { word } from '../text/translated.ts';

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
