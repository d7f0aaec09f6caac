import type { Deck } from '../../core/deck.ts';
import { formatSize, type Size } from '../../core/grid.ts';
import { hasTwoSides } from '../../core/pairs.ts';
import { seededRandom } from '../../core/random.ts';
import { deal } from '../../games/memory/deal.ts';
import type { MemoryParts } from '../../games/memory/rules.ts';
import {
  largestBoard,
  MAX_PAIRS,
  MIN_PAIRS,
  MIN_PRACTICE_PAIRS,
  pairsOn,
} from '../../games/memory/sizes.ts';
import { commonText } from '../../text/common.ts';
import type { Boards } from '../activity.ts';
import { memoryText } from './words.ts';

const sizes = (...sides: [number, number][]): Size[] =>
  sides.map(([rows, cols]) => ({ rows, cols }));

/** The largest board that a deck of the player's own fills, unless it has more pairs than any board. */
function wholeDeckBoard(deck: Deck): Size | null {
  const { length } = deck.pairs;
  if (deck.builtIn || length < MIN_PRACTICE_PAIRS || length > MAX_PAIRS) return null;
  // Pairs that share a face cannot always be dealt together.
  const trial = deal(
    { mode: 'practice', seats: 1, deck, ...largestBoard(length) },
    seededRandom(''),
  );
  if (trial.ok) return { rows: trial.value.rows, cols: trial.value.cols };
  return 'largest' in trial.error ? trial.error.largest : null;
}

const isSmall = (board: Size): boolean => pairsOn(board) < MIN_PAIRS;

export const memoryBoards: Boards<MemoryParts> = {
  offered: (way) =>
    way === 'practice'
      ? sizes([2, 3], [2, 2], [2, 4], [3, 4], [4, 4])
      : sizes([4, 4], [4, 5], [4, 6], [6, 6], [8, 8], [10, 10]),
  // For two or more, and for a class, Treino is no way of its own.
  more: (way) =>
    ['people', 'computer', 'class'].includes(way) ? sizes([2, 3], [2, 4], [3, 4]) : [],
  forDeck: wholeDeckBoard,
  largestFor: (deck) => wholeDeckBoard(deck) ?? largestBoard(Math.max(1, deck.pairs.length)),
  isPracticeOnly: isSmall,
  label: (board, lang) => commonText[lang].pairs(pairsOn(board)),

  optionsFor({
    way,
    board: { rows, cols },
    deck,
    backs,
    peek,
    assigned,
    isLiteral,
    together,
    hearts,
  }) {
    const usual = isSmall({ rows, cols }) && !isLiteral ? 'practice' : 'standard';
    return {
      ...{ rows, cols, deck },
      mode: way === 'classic' || way === 'practice' ? way : usual,
      ...(backs && hasTwoSides(deck.pairs) && { backs }),
      ...(peek && { peek }),
      ...(assigned && { assigned }),
      ...(together && { together }),
      ...(hearts && { hearts }),
    };
  },

  dealLine({ deck }, setup, way, lang, namesSize) {
    const t = memoryText[lang];
    if (way === 'classic') return '';
    const [size, pairs, held] = [formatSize(setup), pairsOn(setup), deck.pairs.length];
    const sized = pairs === held ? t.dealsAll(size, pairs) : t.dealsSome(size, pairs, held);
    const dealt = namesSize ? sized : t.pairsDealt(pairs, held);
    return isSmall(setup) && way !== 'practice' ? `${dealt} ${t.asPractice(MIN_PAIRS)}` : dealt;
  },
};
