import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lostLines } from '../../app/deck-remarks.ts';
import { excerpt } from '../../core/clean-text.ts';
import type { Deck } from '../../core/deck.ts';
import { fail, ok } from '../../core/result.ts';
import type { Choice, ReadDeck, Reading } from '../../decks/read/types.ts';
import type { Told } from '../../terminal/flows/services.ts';
import { commonText } from '../../text/common.ts';
import { deckText } from '../../text/deck-commands.ts';
import { doubtQuestions } from '../../text/deck-doubts.ts';
import { skippedLine } from '../../text/deck-reading.ts';
import { argsOf } from '../flags/reading.ts';
import { noteLine, readDeckFile } from '../io/deck-file.ts';
import { Failure } from '../io/failure.ts';
import { entryAt } from '../io/file.ts';
import { forShell } from '../io/output.ts';
import type { Context } from './context.ts';

/** What to add to a command to get a choice's reading. */
export const typedFlags = ({ reading }: Choice): string => argsOf(reading).map(forShell).join(' ');

/** Reads a file to play it, and leaves word of what was left out. A header is no news. */
export async function deckToPlay(path: string, flags: Reading, context: Context): Promise<Deck> {
  const { lang } = context.display;
  const read = await readDeckFile(path, flags, lang);
  const { name, pairs, notes, doubts } = read;
  for (const { code, choices } of doubts) {
    const others = commonText[lang].or(choices.slice(1).map(typedFlags));
    context.warn(deckText[lang].doubtInPlay(doubtQuestions[lang][code], others));
  }
  const lost = lostLines(read);
  if (lost[0]) {
    context.warn(deckText[lang].skippedInPlay(lost.length, skippedLine(lost[0], lang)));
  }
  for (const note of notes) context.warn(noteLine(note, lang));
  return { name, pairs };
}

/** A path as a terminal writes it when a file is dragged in, or as people type one. */
function pathFrom(typed: string): string {
  if (entryAt(typed)) return typed;
  const bare =
    /^(?:& )?(["'])(.*)\1$/.exec(typed)?.[2] ??
    (sep === '/' ? typed.replace(/\\(.)/g, '$1') : typed);
  if (URL.canParse(bare) && bare.startsWith('file:///')) return fileURLToPath(bare);
  return bare === '-' ? `.${sep}-` : bare.replace(/^~(?=[\\/])/, () => homedir());
}

/** For the menus, where a file that cannot be read is no reason to stop. */
export async function readList(
  typed: string,
  reading: Reading,
  { display }: Context,
): Told<ReadDeck> {
  const path = pathFrom(typed);
  // A pipe or a device would take the keyboard, or never end.
  if (entryAt(path) === 'file' && !statSync(path).isFile())
    return fail(deckText[display.lang].missing(excerpt(path, 200)));
  try {
    return ok(await readDeckFile(path, reading, display.lang));
  } catch (error) {
    if (error instanceof Failure) return fail(error.message);
    throw error;
  }
}
