import type { Deck } from '../../core/deck.ts';
import type { Lang } from '../../core/language.ts';
import { builtInDeck } from '../../decks/built-in/decks.ts';
import { BUILT_IN_NAMES, type BuiltInName } from '../../decks/built-in/names.ts';
import { commonText } from '../../text/catalog/common.ts';
import { ART } from '../ui/art.ts';
import type { Option } from '../ui/choice.tsx';
import { Picture } from '../ui/picture.tsx';

export type DeckOption = Option & { deck: Deck };

const picture = (face: string) => <Picture face={face} />;
const sample = (text: string, tone: number) => <b data-tone={tone}>{text}</b>;

const COVERS = {
  animals: picture('🦁'),
  fruit: picture('🍉'),
  numbers: sample('123', 1),
  letters: sample('Aa', 0),
  words: sample('Hi!', 4),
  sums: sample('2+3', 2),
  times: sample('7×8', 3),
  capitals: picture(ART.globe),
} satisfies Record<BuiltInName, unknown>;

/** A name with a space after the word cannot be mistaken for a built-in one. */
export const ownDeckOption = (deck: Deck): DeckOption => ({
  value: `own ${deck.name}`,
  label: deck.name,
  art: picture(ART.pencil),
  deck,
});

export const builtInOptions = (lang: Lang): DeckOption[] =>
  BUILT_IN_NAMES.map((name) => ({
    value: name,
    label: commonText[lang].decks[name],
    art: COVERS[name],
    deck: builtInDeck(name),
  }));
