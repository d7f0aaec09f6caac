import type { Deck } from '../../core/deck.ts';
import { nameKey } from '../../core/names.ts';
import { read, write } from './database.ts';

export const listDecks = async (): Promise<Deck[]> =>
  (await read((db) => db.getAll('decks'))) ?? [];

export const findDeck = async (name: string): Promise<Deck | null> =>
  (await read((db) => db.get('decks', nameKey(name)))) ?? null;

export const removeDeck = (name: string): Promise<unknown> =>
  write((transaction) => transaction.objectStore('decks').delete(nameKey(name)));
