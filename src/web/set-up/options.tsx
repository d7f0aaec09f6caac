import type { DeckChoice } from '../../app/decks.ts';
import { boardName } from '../../app/labels.ts';
import type { Lineup, MenuId } from '../../app/menus.ts';
import { menuNode } from '../../app/menus.ts';
import { boardPlan, boardsFor, defaultBoard, isFilled, SMALL_BOARDS } from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import type { GameName } from '../../core/game.ts';
import { formatSize } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import type { BuiltInName, TableName } from '../../decks/built-in/names.ts';
import { factorOf, findBuiltIn, isTable } from '../../decks/built-in/names.ts';
import { pairsOn } from '../../games/memory/sizes.ts';
import { commonText } from '../../text/common.ts';
import { menuText } from '../../text/menus.ts';
import { Art } from '../media/art.tsx';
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
    value: key || `own ${deck.name}`,
    label,
    art: key ? deckCover(key) : picture(ART.pencil),
    group,
    deck,
  };
}

const PICTURES = {
  solo: ART.child,
  classic: ART.numbers,
  practice: ART.teddy,
  people: ART.handshake,
  computer: ART.robot,
  easy: ART.seedling,
  medium: ART.bolt,
  hard: ART.fire,
};

type Entry = Option<keyof typeof PICTURES> & { lineup: Lineup };

/** Every way to play that the menu tree offers under a menu. */
function entriesUnder(menu: MenuId, lang: Lang): Entry[] {
  return menuNode(menu, lang).entries.flatMap(({ label, note, action }): Entry[] => {
    if (action.type === 'open') return entriesUnder(action.menu, lang);
    if (action.type !== 'play') return [];
    const { lineup } = action;
    const value = lineup.kind === 'computer' ? lineup.level : lineup.kind;
    return [{ value, label, note, lineup, art: <Picture face={PICTURES[value]} /> }];
  });
}

/** The menu tree on one screen: the levels fold into one mode, and are then a choice of their own. */
export function lineupsOf(game: GameName, lang: Lang): { modes: Entry[]; levels: Entry[] } {
  const entries = entriesUnder(game, lang);
  const levels = entries.filter(({ lineup }) => lineup.kind === 'computer');
  const modes = entries.flatMap((entry): Entry[] => {
    const { kind } = entry.lineup;
    if (kind === 'people') return [{ ...entry, label: commonText[lang].modes.people }];
    if (kind !== 'computer') return [entry];
    const art = <Picture face={PICTURES.computer} />;
    const label = menuText[lang].againstComputer;
    return entry === levels[0] ? [{ value: kind, label, art, lineup: entry.lineup }] : [];
  });
  // A parent looks no further than the first.
  const isPractice = ({ value }: Entry) => Number(value === 'practice');
  return { modes: modes.sort((a, b) => isPractice(b) - isPractice(a)), levels };
}

/** The boards to choose from, the smallest first, and the value of the one to start with. */
export function boardOptions(lineup: Lineup, deck: Deck, lang: Lang) {
  const usual = formatSize(defaultBoard(lineup, deck));
  const isMemory = lineup.game === 'memory';
  const hasRivals = lineup.kind === 'people' || lineup.kind === 'computer';
  const options = boardsFor(lineup, deck, isMemory && hasRivals ? SMALL_BOARDS : [])
    .sort((a, b) => pairsOn(a) - pairsOn(b))
    .map((size) => ({
      value: formatSize(size),
      // The screen decides the rows and columns of cards, so their number is all there is to choose.
      label: isMemory ? commonText[lang].pairs(pairsOn(size)) : boardName(size, lang),
      // The usual one is always offered: with a deck that cannot be played, it says why.
      disabled: formatSize(size) !== usual && !isFilled(boardPlan(lineup, size, deck)),
      size,
    }));
  return { options, usual };
}
