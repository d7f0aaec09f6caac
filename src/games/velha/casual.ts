import type { Seat } from '../../core/game.ts';
import { type Cell, placeOf } from '../../core/grid.ts';
import { sum } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import { isTiny } from './exact.ts';
import { type Board, freeCells, other, windowsThrough, winningCells } from './lines.ts';
import { centreOf, distance, markedPlaces } from './places.ts';

/** Free cells close to the action, so that a weak player on a large board still looks awake. */
function nearby(board: Board): Cell[] {
  const free = freeCells(board);
  if (isTiny(board)) return free;
  const marked = markedPlaces(board);
  const anchors = marked.length > 0 ? marked : [centreOf(board)];
  return free.filter((cell) => anchors.some((at) => distance(at, placeOf(cell, board)) <= 1));
}

/** Fácil sees its own win and nothing else. */
export function easyMoves(board: Board, seat: Seat): Cell[] {
  const wins = winningCells(board, seat);
  return wins.length > 0 ? wins : nearby(board);
}

/** How much a cell adds to lines that either player can still finish. */
function promise(board: Board, cell: Cell, seat: Seat): number {
  const worth = windowsThrough(board, cell).map((window) => {
    const mine = window.filter((at) => board.marks[at] === seat).length;
    const theirs = window.filter((at) => board.marks[at] === other(seat)).length;
    if (mine > 0 && theirs > 0) return 0;
    return theirs > 0 ? 0.8 * 5 ** theirs : 5 ** mine;
  });
  return sum(worth);
}

/** Intermediário wins and blocks, and otherwise plays a fair cell without looking ahead. */
export function mediumMoves(board: Board, seat: Seat): Cell[] {
  for (const player of [seat, other(seat)]) {
    const urgent = winningCells(board, player);
    if (urgent.length > 0) return urgent;
  }
  const cells = nearby(board);
  // On 3x3 a choosy player would stumble on the perfect defence, and could hardly be forked.
  if (isTiny(board)) return cells;
  const scores = cells.map((cell) => promise(board, cell, seat));
  const fair = 0.8 * Math.max(...scores);
  return cells.filter((_, index) => must(scores[index]) >= fair);
}
