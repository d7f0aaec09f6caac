import { existsSync } from 'node:fs';
import type { Deck } from '../core/deck.ts';
import { ok, type Result } from '../core/result.ts';
import { findBuiltIn } from '../decks/built-in/names.ts';
import { findDeck, listDecks } from '../store/decks.ts';
import type { Sqlite } from '../store/sqlite.ts';
import type { Context } from './context.ts';
import { storeOf, tryStore } from './store-access.ts';

/** Before a name, it always means a saved deck, even one called like a built-in one. */
export const SAVED_PREFIX = /^(?:saved|meu):/i;

/** Looking for decks is no reason to create a store. */
const look = <T>(context: Context, none: T, work: (db: Sqlite) => T): Result<T, string> =>
  existsSync(storeOf(context).path) ? tryStore(context, work) : ok(none);

export const savedDecks = (context: Context): Result<Deck[], string> =>
  look(context, [], listDecks);

export const savedDeck = (typed: string, context: Context): Result<Deck | null, string> =>
  look(context, null, (db) => findDeck(db, typed.replace(SAVED_PREFIX, '')) ?? findDeck(db, typed));

/** What to type after `--deck` for a saved deck, quoted for a shell. */
export function typedName(name: string, { display }: Context): string {
  const prefix = display.lang === 'pt' ? 'meu:' : 'saved:';
  const isTaken = findBuiltIn(name) || SAVED_PREFIX.test(name) || name.startsWith('-');
  const typed = isTaken ? prefix + name : name;
  if (/^[\p{L}\d_:.-]+$/u.test(typed)) return typed;
  return /["$`\\!]/.test(typed) ? `'${typed.replaceAll("'", "'\\''")}'` : `"${typed}"`;
}
