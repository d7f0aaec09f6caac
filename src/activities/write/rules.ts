import type { Deck } from '../../core/deck.ts';
import type { BaseView, Rules } from '../../core/game.ts';
import { extrasFor } from '../../core/media.ts';
import { fail, must, ok } from '../../core/result.ts';
import {
  givesAway,
  isSpelling,
  nearestSpelling,
  pieceMissing,
  sideToWrite,
  spellingKey,
  spellingsOf,
  writablePairs,
} from '../../core/spelling.ts';
import type { AskedCard, RoundParts, RoundSetup, RoundView } from '../round/rules.ts';
import {
  answered,
  cardInPlay,
  cardsOffered,
  facesAt,
  isRoundSize,
  roundOf,
  roundRules,
  roundView,
} from '../round/rules.ts';
import type { Keys, Tiles } from './tiles.ts';
import { keysFor, tilesFor } from './tiles.ts';

export interface WriteSetup extends RoundSetup {
  /** For each card, the answers of the deck's other cards with the same prompt, and what fills its gap. */
  also: string[][];
  /** The cards that only a space tells from another word of the deck. */
  spaced: number[];
}

export interface WriteView extends RoundView {
  writing: (NonNullable<BaseView['writing']> & { tiles: Tiles }) | null;
  /** The keys that the round's answers take. */
  keys: Keys;
}

export type WriteParts = RoundParts<WriteSetup, WriteView>;

export const MOST_ALSO = 20;
/** After so many, a card is let go, so that nobody is stuck. */
const TRIES = 3;

/** The set-up for these cards of a deck. A result message holds only the cards, so it must stay as it is. */
export function writingOf(cards: readonly AskedCard[], deck: Deck): WriteSetup {
  const round = { ...roundOf(cards), round: 'write' };
  const keyed = deck.pairs.map((pair) => ({ pair, keys: pair.map(spellingKey) }));
  const others = cards.map(({ asks }, card) => {
    const [prompt, answer] = facesAt(round, card);
    const [promptKey, answerKey] = [spellingKey(prompt), spellingKey(answer)];
    const answersWhere = (side: number, key: string) =>
      keyed.filter(({ keys }) => keys[side] === key).map(({ pair }) => must(pair[1 - asks]));
    const piece = pieceMissing(prompt, answer);
    return {
      also: [...new Set([...(piece ? [piece] : []), ...answersWhere(asks, promptKey)])]
        .filter((face) => face !== answer)
        .slice(0, MOST_ALSO),
      isSpaced: answersWhere(1 - asks, answerKey).some((face) => !isSpelling(face, [answer], true)),
    };
  });
  return {
    ...round,
    also: others.map(({ also }) => also),
    spaced: others.flatMap(({ isSpaced }, card) => (isSpaced ? card : [])),
  };
}

export const writeRules: Rules<WriteParts> = {
  ...roundRules,
  deal(options, random) {
    if (!isRoundSize(options)) return fail({ code: 'bad-round' });
    const { deck } = options;
    const cards: AskedCard[] = [];
    for (const { pair, asks: wanted } of cardsOffered(
      { ...options, ...(!options.only && { deck: { ...deck, pairs: writablePairs(deck) } }) },
      random,
    )) {
      const asks = sideToWrite(pair, wanted, deck);
      if (asks !== undefined && cards.push({ pair, asks }) === options.cols) break;
    }
    if (cards.length === 0) return fail({ code: 'nothing-to-write' });
    const setup = writingOf(cards, deck);
    return ok({ ...setup, ...extrasFor(setup.pairs, deck) });
  },
  play: ({ outcome }) => fail({ code: outcome ? 'match-over' : 'write-first' }),
  write(state, { text, saw }) {
    const card = cardInPlay(state);
    if (card === null) return fail({ code: 'match-over' });
    const { setup } = state;
    const answers = [facesAt(setup, card)[1], ...must(setup.also[card])];
    const isRight = isSpelling(text, answers, setup.spaced.includes(card));
    const meant = isRight || !text ? undefined : nearestSpelling(text, answers);
    const verdict = { given: text, ok: isRight, near: meant !== undefined, meant };
    const wasShown = saw !== undefined && isSpelling(saw, answers);
    return answered(state, { choices: [], ...verdict, wasShown }, TRIES);
  },
  wanted(state) {
    const card = cardInPlay(state);
    return card === null ? undefined : spellingsOf(facesAt(state.setup, card)[1])[0];
  },
  view(state) {
    const { setup } = state;
    const card = cardInPlay(state);
    const [prompt, answer] = card === null ? [] : facesAt(setup, card);
    return {
      ...roundView(state),
      keys: keysFor(setup.pairs.map((_, each) => facesAt(setup, each)[1])),
      writing:
        prompt && answer
          ? {
              prompt,
              tiles: tilesFor(must(spellingsOf(answer)[0])),
              isDictation: givesAway(prompt, answer),
            }
          : null,
    };
  },
};
