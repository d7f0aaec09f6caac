import { excerpt } from '../core/clean-text.ts';
import type { Deck } from '../core/deck.ts';
import { builtInDeck } from '../decks/built-in/decks.ts';
import { BUILT_IN_NAMES, type BuiltInName, findBuiltIn } from '../decks/built-in/names.ts';
import { cliText } from '../text/catalog/cli.ts';
import { commonText } from '../text/catalog/common.ts';
import type { Context } from './context.ts';
import { usageError } from './failure.ts';

const defaultDeck = ({ lineMode, display }: Context): BuiltInName =>
  lineMode || !display.emoji ? 'numbers' : 'animals';

/** The deck that `--deck` names. */
export async function deckNamed(typed: string | undefined, context: Context): Promise<Deck> {
  const name = typed === undefined ? defaultDeck(context) : findBuiltIn(typed);
  if (name) return builtInDeck(name);
  throw usageError(
    cliText[context.display.lang].badChoice(
      '--deck',
      excerpt(typed ?? ''),
      BUILT_IN_NAMES.join(', '),
    ),
  );
}

/** What the menus offer, the default first. */
export function builtInChoices(context: Context): { label: string; deck: Deck }[] {
  const first = defaultDeck(context);
  return [first, ...BUILT_IN_NAMES.filter((name) => name !== first)].map((name) => ({
    label: commonText[context.display.lang].decks[name],
    deck: builtInDeck(name),
  }));
}
