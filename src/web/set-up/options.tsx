import type { Way } from '../../activities/about.ts';
import { ABOUT, type ActivityName, titleOf } from '../../activities/list.ts';
import { activityOf } from '../../activities/registry.ts';
import type { DeckChoice } from '../../app/decks.ts';
import { boardName } from '../../app/labels.ts';
import type { Lineup } from '../../app/menus.ts';
import { animalOf } from '../../app/rivals.ts';
import { boardPlan, boardsFor, defaultBoard, isFilled } from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import { LEVELS, type Level } from '../../core/game.ts';
import { formatSize } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import type { BuiltInName, TableName } from '../../decks/built-in/names.ts';
import { factorOf, findBuiltIn, isTable } from '../../decks/built-in/names.ts';
import { pairsOn } from '../../games/memory/sizes.ts';
import { commonText } from '../../text/common.ts';
import { menuText } from '../../text/menus.ts';
import { setUpText } from '../../text/set-up.ts';
import { Art } from '../media/art.tsx';
import { Portrait } from '../rivals/portrait.tsx';
import { ART } from '../ui/art.ts';
import type { Option } from '../ui/fields.tsx';
import { Picture } from '../ui/picture.tsx';

export type DeckOption = Option & Pick<DeckChoice, 'deck' | 'group'>;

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
  food: <Art face="🍕" />,
  transport: <Art face="🚌" />,
  toys: <Art face="🎈" />,
  nature: picture(ART.sunflower),
  clothes: <Art face="👕" />,
  'picture-word': sample('bola', 0),
  'first-letter': sample('B', 1),
  syllables: sample('bo-la', 2),
  'picture-english': sample('ball', 4),
  counting: picture(ART.abacus),
  fractions: sample('1/2', 0),
} satisfies Record<Exclude<BuiltInName, TableName>, unknown>;

export const deckCover = (name: BuiltInName) =>
  isTable(name) ? sample(`${factorOf(name)}×`, factorOf(name) % 5) : COVERS[name];

export const GROUP_COVERS = {
  pictures: picture(ART.rainbow),
  reading: picture(ART.letters),
  maths: picture(ART.abacus),
};

/** An own deck's value has a space after the word, and so cannot be mistaken for a built-in one. */
export function deckOption({ label, deck, group }: DeckChoice): DeckOption {
  const key = deck.builtIn && findBuiltIn(deck.name);
  return {
    value: key || `own ${deck.id}`,
    label,
    art: key ? deckCover(key) : picture(ART.pencil),
    group,
    deck,
  };
}

const PICTURES = {
  solo: picture(ART.child),
  classic: picture(ART.numbers),
  practice: picture(ART.teddy),
  people: picture(ART.handshake),
  computer: <Portrait animal="capybara" />,
};

export const activityOption = (name: ActivityName, lang: Lang): Option<ActivityName> => ({
  value: name,
  label: titleOf(name, lang),
  note: ABOUT[name].names[lang].note,
  art: picture(ABOUT[name].icon),
});

/** Treino comes first, since a parent looks no further. */
export function wayOptions(activity: ActivityName, lang: Lang): Option<Way>[] {
  const { notes, againstComputer } = menuText[lang];
  return [...ABOUT[activity].ways]
    .sort((a, b) => Number(b === 'practice') - Number(a === 'practice'))
    .map((value) => ({
      value,
      art: PICTURES[value],
      ...(value === 'computer'
        ? { label: againstComputer }
        : { label: commonText[lang].modes[value], note: notes[value] }),
    }));
}

export const togetherOption = (lang: Lang): Option<'together'> => ({
  value: 'together',
  art: picture(ART.hug),
  label: commonText[lang].modes.together,
  note: setUpText[lang].together,
});

export function levelOptions(activity: ActivityName, lang: Lang): Option<Level | 'auto'>[] {
  const { names, isScripted } = ABOUT[activity];
  const notes = { ...names[lang].levels, auto: setUpText[lang].auto };
  return [...LEVELS, ...(isScripted ? [] : ['auto' as const])].map((value) => ({
    value,
    label: commonText[lang].levels[value],
    note: notes[value],
    art: <Portrait animal={animalOf(value)} />,
  }));
}

/** The boards to choose from, the smallest first, and the value of the one to start with. */
export function boardOptions(
  lineup: Lineup,
  deck: Deck,
  lang: Lang,
  way: Way | 'class' = lineup.kind,
) {
  const { more, label = boardName } = activityOf(lineup).boards;
  const usual = formatSize(defaultBoard(lineup, deck));
  const options = boardsFor(lineup, deck, way, more?.(way))
    .sort((a, b) => pairsOn(a) - pairsOn(b))
    .map((size) => ({
      value: formatSize(size),
      label: label(size, lang),
      // The usual one is always offered: with a deck that cannot be played, it says why.
      disabled: formatSize(size) !== usual && !isFilled(boardPlan(lineup, size, deck)),
      size,
    }));
  return { options, usual };
}
