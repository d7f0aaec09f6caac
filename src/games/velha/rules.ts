import {
  type BaseView,
  type Game,
  type Outcome,
  outcomeByScore,
  type Seat,
} from '../../core/game.ts';
import { type Cell, isOnBoard, type Size } from '../../core/grid.ts';
import { fail, ok } from '../../core/result.ts';
import { type Board, freeCells, type Shape, winningRun, withMark } from './lines.ts';
import { checkShape, type InvalidShape } from './shape.ts';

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

export const velha: Game<VelhaOptions, Shape, VelhaState, VelhaView, VelhaEvent, InvalidShape> = {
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
    outcome,
  }),
};
