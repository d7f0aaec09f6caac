import * as v from 'valibot';
import { readingTime } from '../../core/faces.ts';
import { clamp, rotated } from '../../core/lists.ts';
import { extrasFor } from '../../core/media.ts';
import { Count, EXTRAS, Face, PairSchema } from '../../core/schemas.ts';
import { hasInterchangeable, type MemorySetup, MOST_HEARTS } from '../../games/memory/deal.ts';
import { memoryFeats } from '../../games/memory/feats.ts';
import { type MemoryParts, memory } from '../../games/memory/rules.ts';
import { checkSize, MODES, pairsOn, smallestBoard } from '../../games/memory/sizes.ts';
import { memoryLesson, memoryRecalled, memoryTries } from '../../games/memory/slips.ts';
import type { Activity } from '../activity.ts';
import { memoryBoards } from './boards.ts';
import { memoryNarrator } from './narrator.ts';
import { pack, unpack } from './packing.ts';
import { memoryRoom } from './room.ts';
import { memoryText } from './words.ts';

const FLIP_PAUSE_MS = 900;

/** By the moves that a pair took: about 1.6 with perfect recall, and with none as many as there are pairs. */
function ratingAlone(pairs: number, moves: number, found: number): number | undefined {
  // On a smaller board, luck decides.
  if (pairs < 6) return undefined;
  const [best, worst] = [1.6, pairs];
  const share = Math.log(worst / (moves / Math.max(found, 1))) / Math.log(worst / best);
  return 10 + 65 * clamp(share, 0, 1);
}

function isWholeDeal(setup: MemorySetup): boolean {
  const { cards, pairs, mode, seats, together, hearts } = setup;
  if (((together || hearts) && seats < 2) || (hearts && (together || hearts.length !== seats)))
    return false;
  if (!checkSize(setup, mode).ok || pairs.length !== pairsOn(setup)) return false;
  if (mode === 'classic' && (seats !== 1 || setup.rows !== 4 || setup.cols !== 4)) return false;
  return [...cards].sort().join('\n') === pairs.flat().sort().join('\n');
}

const Flag = v.optional(v.literal(true));

export const activity: Activity<MemoryParts> = {
  rules: memory,
  mind: async () => (await import('../../games/memory/coach.ts')).mind,
  boards: memoryBoards,
  room: memoryRoom,
  narrator: memoryNarrator,

  record: {
    schema: v.pipe(
      v.object({
        rows: Count,
        cols: Count,
        mode: v.picklist(MODES),
        seats: Count,
        cards: v.array(Face),
        pairs: v.array(PairSchema),
        ...EXTRAS,
        backs: Flag,
        open: Flag,
        peek: Flag,
        assigned: Flag,
        together: Flag,
        hearts: v.optional(v.array(v.pipe(Count, v.maxValue(MOST_HEARTS)))),
      }),
      v.check((setup) => isWholeDeal(setup)),
    ),
    seatsOf: ({ seats }) => seats,
    optionsOf: ({ seats: _, cards: __, pairs, media, voices, ...options }) => ({
      ...options,
      deck: { name: '', pairs, ...extrasFor(pairs, { media, voices }) },
    }),
    rotated: (options) => ({ ...options, hearts: options.hearts && rotated(options.hearts) }),
    modeOf: ({ mode, assigned, together }) =>
      assigned ? 'assigned' : together ? 'together' : mode === 'standard' ? null : mode,
    unranked({ mode, pairs, backs, peek, assigned, together, hearts }) {
      if (together) return 'together';
      if (assigned) return 'assigned';
      if (mode === 'practice') return mode;
      if (hearts) return 'hearts';
      if (backs) return 'backs';
      if (peek) return 'peek';
      return hasInterchangeable(pairs) ? 'interchangeable' : null;
    },
    triesOf: memoryTries,
    ratingAlone: (board, { moves, scores }) => ratingAlone(pairsOn(board), moves, scores?.[0] ?? 0),
    featsOf: memoryFeats,
  },

  teaching: {
    deckOf: ({ mode, deck }) => (mode === 'classic' ? null : deck),
    lessonOf: memoryLesson,
    recalledIn: memoryRecalled,
    gradeOf: ({ moves, found, faces }) => ({ moves, right: found.length, outOf: faces.length / 2 }),
    favouring: (options, first, practise) => ({
      ...options,
      first,
      ...(practise && { mode: 'practice' }),
      ...(practise &&
        pairsOn(smallestBoard(first.length)) < pairsOn(options) &&
        smallestBoard(first.length)),
    }),
    isShrunk: (asked, dealt) => dealt.mode !== asked.mode || pairsOn(dealt) < pairsOn(asked),
    isPractice: (setup, set) =>
      pairsOn(setup) < pairsOn(set) || (set.hasLimit && setup.mode === 'practice'),
    pack,
    unpack,
    words: memoryText,
  },

  pace: {
    firstCursor: ({ first }) => first ?? 0,
    pauseBefore({ first, missed, faces }) {
      const reading = readingTime((first === null ? missed : [first]).map((cell) => faces[cell]));
      return missed.length > 0
        ? reading + FLIP_PAUSE_MS / 2
        : Math.max(FLIP_PAUSE_MS, reading - FLIP_PAUSE_MS / 2);
    },
    missTime: (event, { faces }) =>
      event.type === 'pair' && !event.ok
        ? readingTime(event.cells.map((cell) => faces[cell]))
        : null,
    withMissDown(view) {
      const { faces, missed, isPeeking } = view;
      if (view.outcome || (missed.length === 0 && !isPeeking)) return view;
      const down = faces.map((face, cell) => (isPeeking || missed.includes(cell) ? null : face));
      return { ...view, faces: down, missed: [], isPeeking: undefined };
    },
  },
};
