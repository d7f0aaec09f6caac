import type { Deck } from '../core/deck.ts';
import type { Lang } from '../core/language.ts';
import { nameKey } from '../core/names.ts';
import { builtInDeck } from '../decks/built-in/decks.ts';
import type { BuiltInName } from '../decks/built-in/names.ts';
import { BUILT_IN_NAMES, findBuiltIn } from '../decks/built-in/names.ts';
import { commonText } from '../text/common.ts';
import { setUpText } from '../text/set-up.ts';

export function deckLabel({ name, builtIn }: Pick<Deck, 'name' | 'builtIn'>, lang: Lang): string {
  const key = builtIn && findBuiltIn(name);
  return key ? commonText[lang].decks[key] : name;
}

export interface DeckChoice {
  label: string;
  deck: Deck;
}

/** The built-in decks, from `first`, and then the saved ones. */
export function deckChoices(
  saved: readonly Deck[],
  lang: Lang,
  first: BuiltInName = 'animals',
): DeckChoice[] {
  const builtIn = [first, ...BUILT_IN_NAMES.filter((name) => name !== first)]
    .map(builtInDeck)
    .map((deck) => ({ label: deckLabel(deck, lang), deck }));
  const taken = new Set(builtIn.map(({ label }) => nameKey(label)));
  const labelOf = (name: string) => (taken.has(nameKey(name)) ? setUpText[lang].yours(name) : name);
  return [...builtIn, ...saved.map((deck) => ({ label: labelOf(deck.name), deck }))];
}
