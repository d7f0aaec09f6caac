import * as v from 'valibot';
import { readingTime } from '../../core/faces.ts';
import type { Game } from '../../core/game.ts';
import { MAX_SEATS } from '../../core/game.ts';
import { extrasFor } from '../../core/media.ts';
import { Count, EXTRAS, Face, PairSchema } from '../../core/schemas.ts';
import type { MemorySetup } from './deal.ts';
import { hasInterchangeable } from './matching.ts';
import type { MemoryParts } from './rules.ts';
import { memory } from './rules.ts';
import { checkSize, MODES, pairsOn, smallestBoard } from './sizes.ts';
import { memoryLesson, memoryTries } from './slips.ts';

const FLIP_PAUSE_MS = 900;

function isWholeDeal(setup: MemorySetup): boolean {
  const { cards, pairs, mode, seats } = setup;
  if (!checkSize(setup, mode).ok || pairs.length !== pairsOn(setup)) return false;
  if (setup.open && (mode === 'classic' || setup.backs)) return false;
  if (mode === 'classic' && (seats !== 1 || setup.rows !== 4 || setup.cols !== 4)) return false;
  return [...cards].sort().join('\n') === pairs.flat().sort().join('\n');
}

export const memoryGame: Game<MemoryParts> = {
  rules: memory,
  mind: async () => (await import('./coach.ts')).mind,
  searches: () => false,
  hasLadder: () => false,
  mostSeats: MAX_SEATS,
  undoes: () => false,
  hints: () => true,
  setupSchema: v.pipe(
    v.object({
      rows: Count,
      cols: Count,
      mode: v.picklist(MODES),
      seats: Count,
      cards: v.array(Face),
      pairs: v.array(PairSchema),
      ...EXTRAS,
      backs: v.optional(v.literal(true)),
      open: v.optional(v.literal(true)),
      peek: v.optional(v.literal(true)),
      assigned: v.optional(v.literal(true)),
    }),
    v.check(isWholeDeal),
  ),
  seatsOf: ({ seats }) => seats,
  deckOf: ({ mode, deck }) => (mode === 'classic' ? null : deck),
  optionsOf: ({ rows, cols, mode, pairs, backs, open, peek, assigned, ...extras }) => ({
    ...{
      rows,
      cols,
      mode,
      ...(assigned && { assigned }),
      ...(peek && { peek }),
      ...(backs && { backs }),
      ...(open && { open }),
    },
    deck: { name: '', pairs, ...extrasFor(pairs, extras) },
  }),
  lessonOf: memoryLesson,
  triesOf: memoryTries,
  favouring: (options, first, practise) => ({
    ...options,
    first,
    ...(practise && { mode: 'practice' }),
    ...(practise &&
      pairsOn(smallestBoard(first.length)) < pairsOn(options) &&
      smallestBoard(first.length)),
  }),
  isShrunk: (asked, dealt) => dealt.mode !== asked.mode || pairsOn(dealt) < pairsOn(asked),
  modeOf: ({ mode, open, assigned }) =>
    open ? 'open' : assigned ? 'assigned' : mode === 'standard' ? null : mode,
  unranked({ mode, pairs, backs, open, peek, assigned }) {
    if (assigned) return 'assigned';
    if (open) return 'open';
    if (mode === 'practice') return mode;
    if (backs) return 'backs';
    if (peek) return 'peek';
    return hasInterchangeable(pairs) ? 'interchangeable' : null;
  },
  cellsLeft: ({ first }) => (first === null ? 2 : 1),
  pauseBefore({ first, missed, faces }) {
    const reading = readingTime((first === null ? missed : [first]).map((cell) => faces[cell]));
    return missed.length > 0
      ? reading + FLIP_PAUSE_MS / 2
      : Math.max(FLIP_PAUSE_MS, reading - FLIP_PAUSE_MS / 2);
  },
  scoresOf: ({ scores }) => scores,
  movesOf: (_, moves) => moves,
};
