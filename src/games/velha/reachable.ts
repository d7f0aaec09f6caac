import type { Seat } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { type Board, other, winningRun } from './lines.ts';

export type Unreachable =
  | { code: 'bad-counts'; xs: number; os: number }
  | { code: 'both-won' }
  | { code: 'played-after-win' | 'separate-wins'; winner: Seat };

export type Stage =
  { status: 'open'; turn: Seat } | { status: 'won'; winner: Seat } | { status: 'draw' };

function winningLine(board: Board, seat: Seat): Cell[] | null {
  for (let cell = 0; cell < board.marks.length; cell++) {
    const run = board.marks[cell] === seat && winningRun(board, cell, seat);
    if (run) return run;
  }
  return null;
}

/** Where a match with these marks stands, or why no match that X began could have led to them. */
export function stageOf(board: Board): Result<Stage, Unreachable> {
  const { marks } = board;
  const xs = marks.filter((mark) => mark === 0).length;
  const os = marks.filter((mark) => mark === 1).length;
  const turn = xs - os;
  if (turn !== 0 && turn !== 1) return fail({ code: 'bad-counts', xs, os });

  const [xLine, oLine] = [winningLine(board, 0), winningLine(board, 1)];
  if (xLine && oLine) return fail({ code: 'both-won' });
  const run = xLine ?? oLine;
  if (!run) return ok(xs + os === marks.length ? { status: 'draw' } : { status: 'open', turn });

  const winner = xLine ? 0 : 1;
  if (winner !== other(turn)) return fail({ code: 'played-after-win', winner });
  // The last mark is in every line, so it is in this one, and without it nobody had won.
  const couldBeLast = (cell: Cell) =>
    !winningLine({ ...board, marks: marks.with(cell, null) }, winner);
  return run.some(couldBeLast)
    ? ok({ status: 'won', winner })
    : fail({ code: 'separate-wins', winner });
}
