import type { Deck } from '../core/deck.ts';
import { nameKey } from '../core/names.ts';
import { builtInDeck } from '../decks/built-in/decks.ts';
import { BUILT_IN_NAMES } from '../decks/built-in/names.ts';
import { commonText } from '../text/common.ts';
import { deckText } from '../text/deck-commands.ts';
import type { Context } from './context.ts';
import { defaultDeck } from './deck-named.ts';
import { savedDecks } from './saved-decks.ts';

interface DeckChoice {
  label: string;
  deck: Deck;
}

/** The default first. */
function builtInChoices(context: Context): DeckChoice[] {
  const first = defaultDeck(context);
  return [first, ...BUILT_IN_NAMES.filter((name) => name !== first)].map((name) => ({
    label: commonText[context.display.lang].decks[name],
    deck: builtInDeck(name),
  }));
}

/** What the menus offer: the built-in decks, then the saved ones. A failing store is only told of. */
export function deckChoices(context: Context, warn?: (message: string) => void): DeckChoice[] {
  const builtIn = builtInChoices(context);
  const saved = savedDecks(context);
  if (!saved.ok) warn?.(saved.error);
  const labels = new Set(builtIn.map(({ label }) => nameKey(label)));
  const labelOf = (name: string) =>
    labels.has(nameKey(name)) ? deckText[context.display.lang].yours(name) : name;
  const own = saved.ok ? saved.value.map((deck) => ({ label: labelOf(deck.name), deck })) : [];
  return [...builtIn, ...own];
}
