import type { Deck, Pair, PairSide } from '../../core/deck.ts';
import type { BaseView, Outcome, Seat } from '../../core/game.ts';
import type { Cell, Size } from '../../core/grid.ts';
import { range } from '../../core/lists.ts';
import type { Extras } from '../../core/media.ts';
import { mediaShown } from '../../core/media.ts';
import { distinctPairs, shuffledAfter } from '../../core/pairs.ts';
import type { Correction } from '../../core/question.ts';
import type { Random } from '../../core/random.ts';
import { shuffle } from '../../core/random.ts';
import { must, ok } from '../../core/result.ts';

// What Escolher and Escrever share: one player is asked card after card.

export interface AskedCard {
  pair: Pair;
  asks: PairSide;
}

/** Its board is one row, with a cell for each card. */
export interface RoundOptions extends Size {
  round: string;
  deck: Deck;
  reverse?: boolean | undefined;
  /** Pairs of the deck to ask before any other. */
  first?: Pair[] | undefined;
  /** The cards to ask, and no others. */
  only?: AskedCard[] | undefined;
  inOrder?: true | undefined;
}

export interface RoundSetup extends Size, Extras {
  round: string;
  pairs: Pair[];
  asks: PairSide[];
}

export interface RoundEvent extends Correction {
  type: 'answer';
  seat: Seat;
  ok: boolean;
  near?: boolean | undefined;
  /** Its place in the round. */
  card: number;
  /** The answer was in sight. */
  wasShown?: boolean | undefined;
}

export interface RoundState<Setup> {
  setup: Setup;
  /** The cards still to ask, the one in play first. */
  queue: number[];
  answers: RoundEvent[];
  outcome: Outcome | null;
}

/** `first`: right at the first try. `later`: right after a miss. */
export type CardState = 'waiting' | 'first' | 'later' | 'missed';

export interface RoundView extends BaseView {
  game: 'memory';
  /** The card in play. */
  at: number | null;
  states: CardState[];
  /** The prompt and the answer of each card that has been asked. Giving up shows no more, since the rest are still to come. */
  shown: (Pair | null)[];
}

export interface RoundParts<Setup, View> {
  options: RoundOptions;
  setup: Setup;
  state: RoundState<Setup>;
  view: View;
  event: RoundEvent;
  invalid: { code: 'nothing-to-write' | 'bad-round' } | { code: 'no-questions'; min: number };
  hint: { cell: Cell; reason: 'first-letters'; start: string };
  slip: { kind: 'wrong-answer'; better: Cell[]; prompt: string; right: string };
}

export const MOST_IN_ROUND = 50;

/** The cards that a deal may take, in the order in which it tries them. */
export const cardsOffered = (
  { deck, reverse, first = [], only, inOrder }: RoundOptions,
  random: Random,
): AskedCard[] =>
  only
    ? inOrder
      ? only
      : shuffle(only, random)
    : distinctPairs(shuffledAfter(first, deck.pairs, random)).map((pair) => ({
        pair,
        asks: reverse ? 1 : 0,
      }));

export const isRoundSize = ({ rows, cols }: Size): boolean =>
  rows === 1 && cols >= 1 && cols <= MOST_IN_ROUND;

export const roundOf = (cards: readonly AskedCard[]) => ({
  rows: 1,
  cols: cards.length,
  pairs: cards.map(({ pair }) => pair),
  asks: cards.map(({ asks }) => asks),
});

export function facesAt(
  { pairs, asks }: RoundSetup,
  card: number,
): [prompt: string, answer: string] {
  const [a, b] = must(pairs[card]);
  return asks[card] ? [b, a] : [a, b];
}

export const cardInPlay = ({ queue, outcome }: RoundState<unknown>): number | null =>
  outcome ? null : must(queue[0]);

const triesAt = ({ answers }: RoundState<unknown>, card: number): RoundEvent[] =>
  answers.filter((answer) => answer.card === card);

/** The card in play has been answered. If missed it comes again, until it has had its `tries`. */
export function answered<Setup extends RoundSetup>(
  state: RoundState<Setup>,
  verdict: Omit<RoundEvent, 'type' | 'seat' | 'card' | 'prompt' | 'right'>,
  tries: number,
) {
  const [card = 0, ...rest] = state.queue;
  const [prompt, right] = facesAt(state.setup, card);
  const event: RoundEvent = { type: 'answer', seat: 0, card, prompt, right, ...verdict };
  const queue = event.ok || triesAt(state, card).length + 1 === tries ? rest : [...rest, card];
  const outcome: Outcome | null = queue.length > 0 ? null : { result: 'win', winner: 0 };
  return ok({
    state: { ...state, queue, answers: [...state.answers, event], outcome },
    events: [event],
  });
}

const correctionOf = ({ prompt, choices, given, right, meant }: RoundEvent): Correction => ({
  ...{ prompt, choices, given, right },
  ...(meant && { meant }),
});

/** `offered` are the faces on show besides the prompt. */
export function roundView(
  state: RoundState<RoundSetup>,
  offered: readonly string[] = [],
): RoundView {
  const { setup, answers, outcome } = state;
  const [at, last] = [cardInPlay(state), answers.at(-1)];
  const states = setup.pairs.map((_, card): CardState => {
    const tries = triesAt(state, card);
    if (tries.length === 0) return 'waiting';
    return !tries.at(-1)?.ok ? 'missed' : tries.length > 1 ? 'later' : 'first';
  });
  const shown = states.map((each, card) => (each === 'waiting' ? null : facesAt(setup, card)));
  const correction = last && !last.ok && !outcome ? correctionOf(last) : null;
  const prompt = at === null ? null : facesAt(setup, at)[0];
  return {
    ...{ game: 'memory', rows: 1, cols: setup.cols, turn: 0, legal: [], out: [], outcome },
    ...{ moves: answers.length, at, states, shown, correction },
    scores: [states.filter((each) => each === 'first' || each === 'later').length],
    ...mediaShown(setup, [prompt, ...offered, ...shown.flat(), ...(correction?.choices ?? [])]),
  };
}

export const roundRules = {
  undoes: false,
  start: <Setup extends RoundSetup>(setup: Setup): RoundState<Setup> => ({
    setup,
    queue: range(setup.cols),
    answers: [],
    outcome: null,
  }),
  forfeit: <Setup>(state: RoundState<Setup>): RoundState<Setup> => ({
    ...state,
    outcome: { result: 'loss', winner: null },
  }),
  publicEvent: (event: RoundEvent): RoundEvent => ({
    ...{ type: 'answer', seat: event.seat, ok: event.ok, near: event.near, card: event.card },
    ...correctionOf(event),
  }),
};
