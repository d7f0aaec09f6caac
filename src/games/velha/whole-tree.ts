import type { Seat, SeatResult } from '../../core/game.ts';
import type { Cell, Size } from '../../core/grid.ts';
import { allBest, sum } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import { type Board, freeCells, other, winningCells, winningRun, withMark } from './board.ts';

/** Boards whose whole game tree is walked in a few milliseconds. */
export const isTiny = ({ rows, cols }: Size): boolean => rows * cols <= 9;

const keyOf = ({ marks }: Board): number =>
  marks.reduce<number>((key, mark) => key * 3 + (mark === null ? 0 : mark + 1), 0);

/** 3x3 is the only tiny board. With questions a turn can be lost, so the marks do not tell whose it is. */
function remembered<T>(compute: (board: Board, seat: Seat) => T) {
  const known = new Map<number, T>();
  return (board: Board, seat: Seat): T => {
    const key = 2 * keyOf(board) + seat;
    const value = known.get(key) ?? compute(board, seat);
    known.set(key, value);
    return value;
  };
}

const positionScore = remembered((board, seat) => {
  const scores = freeCells(board).map((cell) => moveScore(board, cell, seat));
  return scores.length > 0 ? Math.max(...scores) : 0;
});

/** Under perfect play: positive wins, zero draws, negative loses. A sooner end is further from 0. */
function moveScore(board: Board, cell: Cell, seat: Seat): number {
  if (winningRun(board, cell, seat)) return freeCells(board).length;
  return 0 - positionScore(withMark(board, cell, seat), other(seat));
}

export function exactValue(board: Board, cell: Cell, seat: Seat): SeatResult {
  const score = moveScore(board, cell, seat);
  if (score === 0) return 'draw';
  return score > 0 ? 'win' : 'loss';
}

const safeMoves = (board: Board, seat: Seat): Cell[] =>
  allBest(freeCells(board), (cell) => moveScore(board, cell, seat));

const positionChance = remembered((board, seat) =>
  Math.max(0, ...safeMoves(board, seat).map((cell) => moveChance(board, cell, seat))),
);

/** The chance of winning after this move, against someone who picks any free cell. */
function moveChance(board: Board, cell: Cell, seat: Seat): number {
  if (moveScore(board, cell, seat) > 0) return 1;
  const next = withMark(board, cell, seat);
  const chances = freeCells(next).map((reply) =>
    winningRun(next, reply, other(seat))
      ? 0
      : positionChance(withMark(next, reply, other(seat)), seat),
  );
  return chances.length > 0 ? sum(chances) / chances.length : 0;
}

/** The moves that never lose, win soonest, and otherwise leave the most ways to go wrong. */
export const perfectMoves = remembered((board, seat): readonly Cell[] =>
  allBest(safeMoves(board, seat), (cell) => moveChance(board, cell, seat)),
);

/** Perfect play from `first`, which wins, down to the winning mark. The loser blocks even when that is in vain. */
export function perfectWin(board: Board, seat: Seat, first: Cell): Cell[] {
  if (winningRun(board, first, seat)) return [first];
  return [first, ...restOfWin(withMark(board, first, seat), other(seat))];
}

const restOfWin = remembered((board, loser): Cell[] => {
  const winner = other(loser);
  const reply = must(winningCells(board, winner)[0] ?? perfectMoves(board, loser)[0]);
  const next = withMark(board, reply, loser);
  return [reply, ...perfectWin(next, winner, must(perfectMoves(next, winner)[0]))];
});
