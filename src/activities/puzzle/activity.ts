import * as v from 'valibot';
import { centreOf } from '../../core/grid.ts';
import { Count } from '../../core/schemas.ts';
import type { Activity } from '../activity.ts';
import { isPlayable, VELHA_SETUP } from '../velha/activity.ts';
import { puzzleNarrator } from './narrator.ts';
import { isWholePuzzle, movesToWin, type PuzzleParts, puzzleRules } from './rules.ts';
export const activity: Activity<PuzzleParts> = {
  rules: puzzleRules,
  mind: async () => (await import('./coach.ts')).mind,
  alternates: true,
  pace: { firstCursor: centreOf },
  narrator: puzzleNarrator,

  record: {
    isIt: ({ solutions, winIn }) => solutions ?? winIn,
    schema: v.pipe(
      v.object({ ...VELHA_SETUP, solutions: v.array(v.array(Count)) }),
      v.check((setup) => isPlayable(setup) && isWholePuzzle(setup)),
    ),
    seatsOf: () => 2,
    optionsOf: (setup) => ({ ...setup, winIn: movesToWin(setup.solutions) }),
    triesOf: (_, events, own) =>
      events
        .filter(({ seat }) => seat === own)
        .map(({ type }) => (type === 'miss' ? 'fault' : 'good')),
  },

  boards: {
    // Puzzles of one to three moves are known to exist on each of these.
    offered: () => [
      { rows: 3, cols: 3, line: 3 },
      { rows: 5, cols: 5, line: 4 },
      { rows: 8, cols: 8, line: 5 },
    ],
    optionsFor: ({ board, level }) => ({
      ...board,
      winIn: level === 'hard' ? 3 : level === 'medium' ? 2 : 1,
    }),
  },
};
