import { characters } from '../core/clean-text.ts';
import { type Deck, MAX_DECK_NAME_LENGTH } from '../core/deck.ts';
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

interface Kept {
  replaced: boolean;
  /** The new name of the deck that had this one. */
  keptAs: string | null;
}

/** Saves a deck. One of the same name with pairs that this one lacks moves to a numbered name. */
export function saveDeckKeepingOlder(db: Sqlite, deck: Deck): Kept {
  return db.transaction(() => {
    const older = findDeck(db, deck.name);
    const pairs = new Set(deck.pairs.map((pair) => pair.join('\n')));
    if (!older || older.pairs.every((pair) => pairs.has(pair.join('\n')))) {
      return { replaced: saveDeck(db, deck), keptAs: null };
    }
    let keptAs = older.name;
    for (let copy = 2; findDeck(db, keptAs); copy++) {
      const suffix = ` (${copy})`;
      const stem = characters(older.name).slice(0, MAX_DECK_NAME_LENGTH - suffix.length);
      keptAs = stem.join('').trimEnd() + suffix;
    }
    saveDeck(db, { name: keptAs, pairs: older.pairs });
    saveDeck(db, deck);
    return { replaced: false, keptAs };
  });
}
