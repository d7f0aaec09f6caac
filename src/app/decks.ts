import type { About } from '../activities/about.ts';
import { ABOUT, type ActivityName } from '../activities/list.ts';
import type { Deck } from '../core/deck.ts';
import type { Lang } from '../core/language.ts';
import { nameKey } from '../core/names.ts';
import { hasTwoSides } from '../core/pairs.ts';
import { writablePairs } from '../core/spelling.ts';
import { builtInDeck } from '../decks/built-in/decks.ts';
import type { BuiltInName, DeckGroup } from '../decks/built-in/names.ts';
import { BUILT_IN_NAMES, DECK_GROUPS, groupOf } from '../decks/built-in/names.ts';
import { commonText } from '../text/common.ts';
import { setUpText } from '../text/set-up.ts';
import { deckLabel } from './labels.ts';

export interface DeckChoice {
  label: string;
  deck: Deck;
  group?: DeckGroup | undefined;
}

/** The first built-in decks, from `first`; the saved ones; and then those that have a group. */
export function deckChoices(
  saved: readonly Deck[],
  lang: Lang,
  first: BuiltInName = 'animals',
): DeckChoice[] {
  const builtIn = [first, ...BUILT_IN_NAMES.filter((name) => name !== first)].map(
    (name): DeckChoice => {
      const deck = builtInDeck(name);
      return { label: deckLabel(deck, lang), deck, group: groupOf(name) };
    },
  );
  const taken = new Set(builtIn.map(({ label }) => nameKey(label)));
  const labelOf = (name: string) => (taken.has(nameKey(name)) ? setUpText[lang].yours(name) : name);
  return [
    ...builtIn.filter(({ group }) => !group),
    ...saved.map((deck) => ({ label: labelOf(deck.name), deck })),
    ...builtIn.filter(({ group }) => group),
  ];
}

/** The groups that some of these decks are in. */
export const groupChoices = (
  decks: readonly Pick<DeckChoice, 'group'>[],
  lang: Lang,
): { group: DeckGroup; label: string }[] =>
  (Object.keys(DECK_GROUPS) as DeckGroup[])
    .filter((group) => decks.some((deck) => deck.group === group))
    .map((group) => ({
      group,
      label: commonText[lang].deckGroups[group],
    }));

const FITS: Record<About['deck'], (deck: Deck) => boolean> = {
  none: () => false,
  any: () => true,
  'two-sided': ({ pairs }) => hasTwoSides(pairs),
  writable: (deck) => writablePairs(deck).length > 0,
};

export const takesDeck = (activity: ActivityName, deck: Deck): boolean =>
  FITS[ABOUT[activity].deck](deck);

/** Those that an activity takes. Where it needs two sides, sums come first: they read the same in both languages. */
export const decksFor = (
  activity: ActivityName,
  saved: readonly Deck[],
  lang: Lang,
  first?: BuiltInName,
): DeckChoice[] =>
  deckChoices(saved, lang, ABOUT[activity].deck === 'any' ? first : 'sums').filter(({ deck }) =>
    takesDeck(activity, deck),
  );

/** Of these, the one for a question bank, if the deck is one. */
export const forQuestions = (
  activities: readonly ActivityName[],
  deck: Deck,
): ActivityName | undefined => deck.wrong && activities.find((name) => ABOUT[name].offersChoices);
