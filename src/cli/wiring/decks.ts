import { statSync } from 'node:fs';
import { excerpt } from '../../core/clean-text.ts';
import type { Deck } from '../../core/deck.ts';
import { ok } from '../../core/result.ts';
import { BUILT_IN_NAMES, findBuiltIn } from '../../decks/built-in/names.ts';
import { findDeck, listDecks } from '../../library/decks.ts';
import type { Told } from '../../terminal/flows/services.ts';
import { deckText } from '../../text/deck-commands.ts';
import { skippedLine } from '../../text/deck-reading.ts';
import type { ReadingFlags } from '../flags/reading.ts';
import { refuseReadingFlags } from '../flags/reading.ts';
import { noteLine, readDeckFile } from '../io/deck-file.ts';
import { Failure, usageError } from '../io/failure.ts';
import type { Context } from './context.ts';
import { hasStore, tryReading } from './library.ts';

/** Before a name, it always means a saved deck, even one called like a built-in one. */
export const SAVED_PREFIX = /^(?:saved|meu):/i;

export const savedDecks = async (context: Context): Told<Deck[]> =>
  hasStore(context) ? tryReading(context, listDecks) : ok([]);

export async function savedDeck(typed: string, context: Context): Told<Deck | undefined> {
  if (!hasStore(context)) return ok(undefined);
  return tryReading(context, function* (shelves) {
    return (
      (yield* findDeck(shelves, typed.replace(SAVED_PREFIX, ''))) ??
      (yield* findDeck(shelves, typed))
    );
  });
}

/** What to type after `--deck` for a saved deck, quoted for a shell. */
export function typedName(name: string, { display }: Context): string {
  const prefix = display.lang === 'pt' ? 'meu:' : 'saved:';
  const isTaken = findBuiltIn(name) || SAVED_PREFIX.test(name) || name.startsWith('-');
  const typed = isTaken ? prefix + name : name;
  if (/^[\p{L}\d_:.-]+$/u.test(typed)) return typed;
  return /["$`\\!]/.test(typed) ? `'${typed.replaceAll("'", "'\\''")}'` : `"${typed}"`;
}

export function entryAt(path: string): 'file' | 'folder' | null {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return null;
  }
}

/** Reads a file to play it, and leaves word of what was left out. A header is no news. */
async function deckToPlay(path: string, flags: ReadingFlags, context: Context): Promise<Deck> {
  const { lang } = context.display;
  const { name, pairs, skipped, notes } = await readDeckFile(path, flags, lang);
  const lost = skipped.filter(({ reason }) => reason !== 'header');
  if (lost[0]) {
    context.warn(deckText[lang].skippedInPlay(lost.length, skippedLine(lost[0], lang)));
  }
  for (const note of notes) context.warn(noteLine(note, lang));
  return { name, pairs };
}

/** The file, else the saved deck, that `--deck` names. */
export async function ownDeck(typed: string, flags: ReadingFlags, context: Context): Promise<Deck> {
  const t = deckText[context.display.lang];
  if (typed === '-') throw usageError(t.inputIsForMoves);
  const entry = entryAt(typed);
  if (entry === 'file') return deckToPlay(typed, flags, context);
  const saved = await savedDeck(typed, context);
  if (saved.ok && saved.value) {
    refuseReadingFlags(flags, context);
    return saved.value;
  }
  // Reading a path that is no file fails with the reason why.
  const isPath = entry || /[\\/]|\.[a-z]\w{0,6}$/i.test(typed);
  if (isPath && !SAVED_PREFIX.test(typed)) return deckToPlay(typed, flags, context);
  if (!saved.ok) throw new Failure(saved.error);
  throw usageError(t.unknownDeck(excerpt(typed), BUILT_IN_NAMES.join(', ')));
}
