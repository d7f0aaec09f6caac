import type { BaseView, Outcome, Rules, Seat } from '../../core/game.ts';
import { outcomeByScore } from '../../core/game.ts';
import type { Cell, Size } from '../../core/grid.ts';
import { isOnBoard } from '../../core/grid.ts';
import { fail, ok } from '../../core/result.ts';
import type { Board, InvalidShape, Shape } from './board.ts';
import { checkShape, freeCells, winningRun, withMark } from './board.ts';

export interface VelhaOptions extends Size {
  line?: number | undefined;
}

export interface VelhaState {
  board: Board;
  moves: number;
  last: Cell | null;
  run: Cell[];
  outcome: Outcome | null;
}

export interface VelhaView extends BaseView, Board {
  game: 'velha';
  last: Cell | null;
  /** The winning line from end to end; empty without one. */
  run: Cell[];
}

export interface VelhaEvent {
  type: 'mark';
  seat: Seat;
  cell: Cell;
}

export interface VelhaHint {
  cell: Cell;
  reason:
    | 'wins'
    | 'blocks'
    | 'forks'
    | 'stops-fork'
    | 'forces-win'
    | 'holds-draw'
    | 'resists'
    | 'threatens'
    | 'defends'
    | 'promising';
}

export interface VelhaSlip {
  /** `lost-win`: a won position became something less. `lost-draw`: a safe one became lost. */
  kind: 'lost-win' | 'lost-draw';
  better: Cell;
  /** Whether the rival could force a win after it. */
  gaveWin: boolean;
  /** The loser's move after which the match was lost for good. A match has one at most. */
  decisive: boolean;
  /** False when the verdict is the search's estimate. */
  proven: boolean;
}

export interface VelhaParts {
  options: VelhaOptions;
  setup: Shape;
  state: VelhaState;
  view: VelhaView;
  event: VelhaEvent;
  invalid: InvalidShape;
  hint: VelhaHint;
  slip: VelhaSlip;
}

export const velha: Rules<VelhaParts> = {
  deal: (options) => checkShape(options, options.line),

  start: ({ rows, cols, line }) => ({
    board: { rows, cols, line, marks: Array<null>(rows * cols).fill(null) },
    moves: 0,
    last: null,
    run: [],
    outcome: null,
  }),

  play(state, cell) {
    const { board } = state;
    if (state.outcome) return fail({ code: 'match-over' });
    if (!isOnBoard(cell, board)) return fail({ code: 'off-board' });
    if (board.marks[cell] !== null) return fail({ code: 'cell-taken', cell });

    const seat = state.moves % 2;
    const moves = state.moves + 1;
    const run = winningRun(board, cell, seat);
    let outcome: Outcome | null = null;
    if (run) outcome = { result: 'win', winner: seat };
    else if (moves === board.marks.length) outcome = outcomeByScore([0, 0]);
    return ok({
      state: { board: withMark(board, cell, seat), moves, last: cell, run: run ?? [], outcome },
      events: [{ type: 'mark', seat, cell }],
    });
  },

  forfeit: (state, seats) => ({ ...state, outcome: outcomeByScore([0, 0], seats) }),

  view: ({ board, moves, last, run, outcome }) => ({
    game: 'velha',
    rows: board.rows,
    cols: board.cols,
    line: board.line,
    marks: board.marks,
    turn: moves % 2,
    legal: outcome ? [] : freeCells(board),
    moves,
    last,
    run,
    out: [],
    outcome,
  }),
};
