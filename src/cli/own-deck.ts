import { statSync } from 'node:fs';
import { excerpt } from '../core/clean-text.ts';
import type { Deck } from '../core/deck.ts';
import { BUILT_IN_NAMES } from '../decks/built-in/names.ts';
import { deckText } from '../text/deck-commands.ts';
import { skippedLine } from '../text/deck-reading.ts';
import type { Context } from './context.ts';
import { noteLine, readDeckFile } from './deck-file.ts';
import { givenReadingFlag, type ReadingFlags } from './deck-flags.ts';
import { Failure, usageError } from './failure.ts';
import { SAVED_PREFIX, savedDeck } from './saved-decks.ts';

export function entryAt(path: string): 'file' | 'folder' | null {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return null;
  }
}

export function refuseReadingFlags(flags: ReadingFlags, { display }: Context): void {
  const flag = givenReadingFlag(flags);
  if (flag) throw usageError(deckText[display.lang].onlyForFiles(flag));
}

/** Reads a file to play it, and leaves word of what was left out. A header is no news. */
async function deckToPlay(path: string, flags: ReadingFlags, context: Context): Promise<Deck> {
  const { lang } = context.display;
  const { name, pairs, skipped, notes } = await readDeckFile(path, flags, lang);
  const lost = skipped.filter(({ reason }) => reason !== 'header');
  if (lost[0]) {
    context.notes.push(deckText[lang].skippedInPlay(lost.length, skippedLine(lost[0], lang)));
  }
  context.notes.push(...notes.map((note) => noteLine(note, lang)));
  return { name, pairs };
}

/** The file, else the saved deck, that `--deck` names. */
export async function ownDeck(typed: string, flags: ReadingFlags, context: Context): Promise<Deck> {
  const t = deckText[context.display.lang];
  if (typed === '-') throw usageError(t.inputIsForMoves);
  const entry = entryAt(typed);
  if (entry === 'file') return deckToPlay(typed, flags, context);
  const saved = savedDeck(typed, context);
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
