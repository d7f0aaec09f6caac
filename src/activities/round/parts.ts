import * as v from 'valibot';
import { characters } from '../../core/clean-text.ts';
import type { Deck, Pair } from '../../core/deck.ts';
import type { Mind, Recalled } from '../../core/game.ts';
import { extrasFor } from '../../core/media.ts';
import { distinctPairs, placeIn } from '../../core/pairs.ts';
import { must } from '../../core/result.ts';
import { Count, EXTRAS, PairSchema } from '../../core/schemas.ts';
import { commonText } from '../../text/common.ts';
import type { Boards, Teaching } from '../activity.ts';
import { UNTIL_DISMISSED } from '../activity.ts';
import type {
  AskedCard,
  RoundEvent,
  RoundOptions,
  RoundParts,
  RoundSetup,
  RoundView,
} from './rules.ts';
import { isRoundSize } from './rules.ts';

type Shared = RoundParts<RoundSetup, RoundView>;
type Of<S, V> = RoundParts<S & RoundSetup, V & RoundView>;

export const ROUND_SETUP = {
  rows: Count,
  cols: Count,
  pairs: v.array(PairSchema),
  asks: v.array(v.picklist([0, 1])),
  ...EXTRAS,
};

/** `lists` run parallel to its pairs. */
export const isWholeRound = (setup: RoundSetup, ...lists: unknown[][]): boolean =>
  isRoundSize(setup) &&
  [setup.pairs, setup.asks, ...lists].every(({ length }) => length === setup.cols);

export const roundRecord = (round: string) => ({
  isIt: (given: { round?: string }) => given.round === round,
  seatsOf: () => 1,
  optionsOf: ({ rows, cols, pairs, asks, media, voices }: RoundSetup): RoundOptions => ({
    ...{ rows, cols, round, reverse: asks.every(Boolean) },
    deck: { name: '', pairs, ...extrasFor(pairs, { media, voices }) },
  }),
});

export const USUAL_ROUND = 10;

/** `usable` are the pairs of a deck that it can ask. */
export const roundBoards = <S, V>(
  round: string,
  usable: (deck: Deck) => Pair[],
): Boards<Of<S, V>> => ({
  offered: () => [USUAL_ROUND, 5, 20].map((cols) => ({ rows: 1, cols })),
  forDeck(deck) {
    const cols = distinctPairs(usable(deck)).length;
    return cols > 0 && cols <= 1.5 * USUAL_ROUND ? { rows: 1, cols } : null;
  },
  label: ({ cols }, lang) => commonText[lang].cards(cols),
  optionsFor: ({ board, deck, reverse }) => ({
    rows: board.rows,
    cols: board.cols,
    round,
    deck,
    reverse,
  }),
});

/** A card that comes again has just been seen with its answer, so only its first try tells. */
const firstTries = (events: readonly RoundEvent[]) =>
  events
    .map((event, move) => ({ ...event, move }))
    .filter(({ card, move }) => events.findIndex((other) => other.card === card) === move);

export const roundTeaching = (
  how: Recalled['how'],
): Omit<Teaching<Shared>, 'pack' | 'unpack' | 'words'> => ({
  deckOf: ({ deck }) => deck,
  lessonOf: ({ pairs }, events) => ({
    seen: firstTries(events).map(({ card }) => must(pairs[card])),
    misses: events.flatMap(({ ok, card, given }) =>
      ok ? [] : { pair: must(pairs[card]), took: given || null },
    ),
  }),
  recalledIn: ({ pairs, asks }, events) =>
    firstTries(events).map(({ move, seat, card, ok, near, wasShown }) => ({
      ...{ move, seat, how, pair: must(pairs[card]), asks: asks[card] },
      result: near ? 'near' : !ok ? 'wrong' : wasShown ? 'none' : 'right',
    })),
  gradeOf: ({ moves, cols, states }) => ({
    moves,
    right: states.filter((state) => state === 'first').length,
    outOf: cols,
  }),
  favouring: (options, first, practise) => ({
    ...options,
    first,
    cols: practise ? Math.min(first.length, options.cols) : options.cols,
  }),
  isPractice: (setup, set) => setup.cols < set.cols,
});

export const packCards = ({ pairs, asks }: RoundSetup, deck: Deck): number[][] => [
  pairs.map((pair) => placeIn(deck.pairs, pair)),
  asks,
];

export const unpackCards = (
  [cards = [], asks = []]: readonly number[][],
  deck: Deck,
): AskedCard[] =>
  cards.map((card, at) => ({ pair: must(deck.pairs[card]), asks: asks[at] ? 1 : 0 }));

export const roundPace = {
  firstCursor: () => 0,
  missTime: ({ ok }: RoundEvent) => (ok ? null : UNTIL_DISMISSED),
  withMissDown: <V extends RoundView>(view: V): V =>
    view.correction ? { ...view, correction: null } : view,
};

export const roundMind = async <S, V>(): Promise<Mind<Of<S, V>>> => ({
  move: ({ view }) => must(view.legal[0]),
  hint({ view, wanted = '' }) {
    const letters = characters(wanted);
    // A third of it, and of a single letter nothing but its length.
    const shown = Math.min(Math.ceil(letters.length / 3), letters.length - 1);
    const start = letters
      .map((letter, at) => (at < shown || letter === ' ' ? letter : '_'))
      .join('');
    return { cell: must(view.at), reason: 'first-letters', start };
  },
  comments: ({ events }) => [
    { slip: null },
    ...events.map(({ ok, prompt, right }) => ({
      slip: ok ? null : { kind: 'wrong-answer' as const, better: [], prompt, right },
    })),
  ],
});
