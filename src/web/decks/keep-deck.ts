import type { Deck } from '../../core/deck.ts';
import { same } from '../../core/lists.ts';
import { nameKey } from '../../core/names.ts';
import { findDeck, saveDeck } from '../../library/decks.ts';
import { deckText } from '../../text/deck-commands.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { askToPersist, library } from '../state/library.ts';
import { changeSettings, settings } from '../state/settings.ts';

export interface DeckKept {
  saved: boolean;
  /** What became of this deck and of any other. */
  message: string;
  /** Whether the message says more than that it was saved. */
  isNews: boolean;
}

export async function keepDeck(deck: Deck, edited: Deck | null = null): Promise<DeckKept> {
  const { lang } = settings.get();
  const t = webDecksText[lang];
  const done = await library.write(function* (shelves) {
    const before = yield* findDeck(shelves, deck.name);
    const saved = yield* saveDeck(shelves, deck, { edited });
    const other =
      edited &&
      nameKey(edited.name) !== nameKey(deck.name) &&
      (yield* findDeck(shelves, edited.name));
    return { ...saved, other, changed: !same(before, deck) };
  });
  if (!done.ok) return { saved: false, message: t.notSaved, isNews: true };

  const { keptAs, renamedFrom, other, changed } = done.value;
  askToPersist();
  if (changed) changeSettings({ exportedAt: 0 });
  const news = [
    keptAs && t.olderKept(keptAs),
    renamedFrom && t.renamedFrom(renamedFrom),
    other && t.alsoKept(other.name),
  ].filter(Boolean);
  return {
    saved: true,
    message: [deckText[lang].saved(deck.name, deck.pairs.length), ...news].join(' '),
    isNews: news.length > 0,
  };
}
