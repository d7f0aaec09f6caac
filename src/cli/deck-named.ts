import type { Deck } from '../core/deck.ts';
import { builtInDeck } from '../decks/built-in/decks.ts';
import { type BuiltInName, findBuiltIn } from '../decks/built-in/names.ts';
import type { Context } from './context.ts';
import { givenReadingFlag, type ReadingFlags } from './deck-flags.ts';

export const defaultDeck = ({ lineMode, display }: Context): BuiltInName =>
  lineMode || !display.emoji ? 'numbers' : 'animals';

/** The deck that `--deck` names. A built-in one loads neither the reader nor the store. */
export async function deckNamed(
  typed: string | undefined,
  context: Context,
  flags: ReadingFlags,
): Promise<Deck> {
  const name = typed === undefined ? defaultDeck(context) : findBuiltIn(typed);
  if (!name) return (await import('./own-deck.ts')).ownDeck(typed ?? '', flags, context);
  if (givenReadingFlag(flags)) (await import('./own-deck.ts')).refuseReadingFlags(flags, context);
  return builtInDeck(name);
}
