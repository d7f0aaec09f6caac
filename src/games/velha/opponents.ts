import type { Clock, Level, Seat } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { sum } from '../../core/lists.ts';
import { pick, type Random } from '../../core/random.ts';
import { must } from '../../core/result.ts';
import { type Board, besideMarks, freeCells, other, winningCells } from './board.ts';
import { Effort } from './search/effort.ts';
import { proven, type Request, search, type Verdict } from './search/search.ts';
import { openWindows } from './search/windows.ts';
import { exactValue, isTiny, perfectMoves } from './whole-tree.ts';

/** Free cells close to the action, so that a weak player on a large board still looks awake. */
const nearby = (board: Board): Cell[] => (isTiny(board) ? freeCells : besideMarks)(board);

/** Fácil sees its own win and nothing else. */
export function easyMoves(board: Board, seat: Seat): Cell[] {
  const wins = winningCells(board, seat);
  return wins.length > 0 ? wins : nearby(board);
}

/** Below Fácil: it neither wins nor blocks while it has another cell nearby. */
export function kindMoves(board: Board): Cell[] {
  const decisive = [0, 1].flatMap((seat) => winningCells(board, seat));
  const harmless = nearby(board).filter((cell) => !decisive.includes(cell));
  return harmless.length > 0 ? harmless : nearby(board);
}

/** How much a cell adds to lines that either player can still finish. */
function promise(board: Board, cell: Cell, seat: Seat): number {
  const worth = (of: Seat) =>
    openWindows(board, cell, of).map(
      ({ cells }) => 5 ** cells.filter((at) => board.marks[at] === of).length,
    );
  // An empty window counts once, as the player's own.
  return sum(worth(seat)) + 0.8 * sum(worth(other(seat)).filter((blocked) => blocked > 1));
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

/** Leaves room, within a second, to start a worker and draw the move. */
const REPLY_MS = 800;

/** In place of chance, where asking twice should give one answer. */
export const firstChoice: Random = () => 0;

/** Difícil's judgement of an open position on any board. */
export function judge(board: Board, seat: Seat, request: Request): Verdict {
  if (!isTiny(board)) return search(board, seat, request);
  const move = pick(perfectMoves(board, seat), request.random);
  return proven(move, exactValue(board, move, seat));
}

/** The same, for someone who is waiting for a move. */
export const reply = (board: Board, seat: Seat, random: Random, clock: Clock): Verdict =>
  judge(board, seat, { effort: new Effort(clock), ms: REPLY_MS, random, moveOnly: true });

export function velhaMove(
  board: Board,
  seat: Seat,
  level: Level,
  random: Random,
  clock: Clock,
): Cell {
  if (level === 'hard') return reply(board, seat, random, clock).move;
  return pick((level === 'easy' ? easyMoves : mediumMoves)(board, seat), random);
}
