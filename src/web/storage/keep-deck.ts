import type { Deck } from '../../core/deck.ts';
import { nameKey } from '../../core/names.ts';
import { mergeDeck } from '../../library/merge.ts';
import { type Transaction, write } from './database.ts';

/** Adds a deck, numbered if other pairs have its name. Returns the name that it is kept under. */
export async function addDeck(
  transaction: Transaction,
  deck: Deck,
): Promise<{ name: string; added: boolean }> {
  const store = transaction.objectStore('decks');
  const kept = new Map((await store.getAll()).map((other) => [nameKey(other.name), other]));
  let name = deck.name;
  const merged = mergeDeck(deck, (tried) => {
    name = tried;
    return kept.get(nameKey(tried));
  });
  if (merged) await store.put(merged, nameKey(name));
  return { name, added: merged !== null };
}

/**
 * Saves a deck in place of `edited`, unless another tab has changed that one meanwhile: then both
 * stay. Null when storage fails.
 */
export const keepDeck = (deck: Deck, edited: Deck | null = null): Promise<Deck | null> =>
  write(async (transaction) => {
    const store = transaction.objectStore('decks');
    const stored = edited && (await store.get(nameKey(edited.name)));
    if (stored && JSON.stringify(stored.pairs) === JSON.stringify(edited.pairs))
      await store.delete(nameKey(stored.name));
    return { name: (await addDeck(transaction, deck)).name, pairs: deck.pairs };
  });
