import type { Deck } from '../core/deck.ts';
import { nameKey } from '../core/names.ts';
import type { Sqlite } from './sqlite.ts';

/** Deck names are compared as players' names are. Returns whether it replaced a deck. */
export function saveDeck(db: Sqlite, { name, pairs }: Deck): boolean {
  const replaced = db.one('SELECT 1 FROM decks WHERE key = ?', nameKey(name)) !== undefined;
  db.run('REPLACE INTO decks VALUES (?, ?, ?)', nameKey(name), name, JSON.stringify(pairs));
  return replaced;
}

type Row = { name: string; pairs: string };

const deckOf = ({ name, pairs }: Row): Deck => ({ name, pairs: JSON.parse(pairs) });

export function findDeck(db: Sqlite, name: string): Deck | null {
  const row = db.one<Row>('SELECT name, pairs FROM decks WHERE key = ?', nameKey(name));
  return row ? deckOf(row) : null;
}

export const listDecks = (db: Sqlite): Deck[] =>
  db.all<Row>('SELECT name, pairs FROM decks ORDER BY key').map(deckOf);

export const removeDeck = (db: Sqlite, name: string): boolean =>
  db.run('DELETE FROM decks WHERE key = ?', nameKey(name)) > 0;
