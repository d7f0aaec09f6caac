import * as v from 'valibot';
import { centreOf, hasNumpad } from '../../core/grid.ts';
import { same } from '../../core/lists.ts';
import { ok } from '../../core/result.ts';
import { Count } from '../../core/schemas.ts';
import { checkShape, hasLadder, shapeOf } from '../../games/velha/board.ts';
import { velhaFeats } from '../../games/velha/feats.ts';
import { statesOf, type VelhaParts, type VelhaSetup, velha } from '../../games/velha/rules.ts';
import type { Activity } from '../activity.ts';
import { BASE_VIEW, CellSchema, Cells, SeatSchema } from '../room-schemas.ts';
import { velhaNarrator } from './narrator.ts';
export const VELHA_SETUP = {
  rows: Count,
  cols: Count,
  line: Count,
  exact: v.optional(v.literal(true)),
  opening: v.optional(v.array(Count)),
};

/** Whether the shape is one that is dealt, and play is still open after the opening. */
export const isPlayable = ({ opening = [], ...shape }: VelhaSetup): boolean =>
  same(checkShape(shape), ok(shapeOf(shape))) &&
  statesOf(shape, opening)[opening.length]?.outcome === null;

export const activity: Activity<VelhaParts> = {
  rules: velha,
  mind: async () => (await import('../../games/velha/coach.ts')).mind,
  searches: (board, level = 'hard') => level !== 'easy' && level !== 'medium' && !hasNumpad(board),
  alternates: true,
  pace: { firstCursor: centreOf },
  narrator: velhaNarrator,

  record: {
    schema: v.pipe(
      v.object(VELHA_SETUP),
      v.check((setup) => isPlayable(setup)),
    ),
    seatsOf: () => 2,
    optionsOf: (setup) => setup,
    unranked: ({ opening }) => (opening ? 'opening' : null),
    movesOf: (seat, moves) => Math.ceil((moves - seat) / 2),
    featsOf: velhaFeats,
  },

  boards: {
    offered: () => [
      { rows: 3, cols: 3, line: 3 },
      { rows: 5, cols: 5, line: 4 },
      { rows: 15, cols: 15, line: 5 },
    ],
    hasLadder,
    optionsFor: ({ board: { rows, cols, line }, exact }) => ({
      rows,
      cols,
      line,
      ...(exact && { exact }),
    }),
  },

  room: {
    board: v.strictObject({
      game: v.literal('velha'),
      rows: Count,
      cols: Count,
      line: v.optional(Count),
      exact: v.optional(v.boolean()),
    }),
    boardToSend: ({ rows, cols, line, exact }) => ({ rows, cols, line, exact }),
    view: v.pipe(
      v.object({
        game: v.literal('velha'),
        ...BASE_VIEW,
        line: Count,
        exact: v.optional(v.literal(true)),
        marks: v.array(v.nullable(SeatSchema)),
        last: v.nullable(CellSchema),
        run: Cells,
      }),
      v.check(({ marks, rows, cols }) => marks.length === rows * cols),
    ),
    event: v.object({ type: v.literal('mark'), seat: SeatSchema, cell: CellSchema }),
  },
};
