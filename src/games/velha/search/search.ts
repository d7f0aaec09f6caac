import type { Seat, SeatResult } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import { allBest } from '../../../core/lists.ts';
import { pick, type Random } from '../../../core/random.ts';
import { type Board, freeCells, other } from '../lines.ts';
import { Deepening } from './deepening.ts';
import type { Effort } from './effort.ts';
import { FORKS, WINS } from './patterns.ts';
import { Position } from './position.ts';
import { PROVEN, WON } from './scores.ts';
import { MAX_SOLVER_CELLS, Solver } from './solver.ts';
import { twinsOf } from './symmetry.ts';
import { Table } from './table.ts';
import { plainEnd } from './threats.ts';

export interface Verdict {
  move: Cell;
  /** For the seat to move; null unless proven. A proven win or draw is kept by `move`. */
  value: SeatResult | null;
  /** The estimate, on the scale of scores.ts. */
  score: number;
}

export interface Request {
  effort: Effort;
  ms: number;
  /** Chooses among equal moves. */
  random: Random;
  /** Answer as soon as only one move is left, without finding out what it is worth. */
  moveOnly?: boolean;
  /** A move already proven to lose. */
  lost?: Cell | undefined;
}

/** Where the solver applies, a brief search comes first, and time is kept back in case it fails. */
const BRIEF_SHARE = 0.05;
const BRIEF_MS = 40;
const SOLVER_SHARE = 0.8;

const SCORES = { win: WON, draw: 0, loss: -WON };

export const proven = (move: Cell, value: SeatResult): Verdict => ({
  move,
  value,
  score: SCORES[value],
});

/** Null when time ran out. `cells` are the moves not known to lose, best first. */
function solve(solver: Solver, cells: Cell[], seat: Seat, effort: Effort) {
  const holding = solver.firstToSucceed(cells, seat, other(seat));
  if (effort.exhausted) return null;
  if (holding === undefined) return 'loss';
  const winning = solver.firstToSucceed(cells.slice(cells.indexOf(holding)), seat, seat);
  if (effort.exhausted) return null;
  return winning === undefined ? proven(holding, 'draw') : proven(winning, 'win');
}

function findVerdict(board: Board, seat: Seat, request: Request): Verdict {
  const { effort, ms, random, moveOnly, lost } = request;
  const start = effort.now();
  const position = new Position(board);
  const free = freeCells(board);
  const among = (threat: number, of: Seat) =>
    pick(
      free.filter((cell) => position.threat(cell, of) === threat),
      random,
    );

  const end = plainEnd(position, seat);
  if (end > 0) return proven(among(end === 1 ? WINS : FORKS, seat), 'win');
  if (end < 0) return proven(among(WINS, other(seat)), 'loss');
  const live = free.filter((cell) => position.appeal(cell, seat) > 0);
  if (live.length === 0) return proven(pick(free, random), 'draw');

  const root = new Deepening(board, position, seat, new Table(ms), effort, random);
  if (lost !== undefined) root.discard(lost, -WON);
  const enough = moveOnly ? 1 : 0;
  let hopeless = false;
  let deadline = start + ms;
  if (live.length <= MAX_SOLVER_CELLS) {
    // The search goes first: it finds the quickest wins, and ranks the moves that only draw.
    const brief = Math.min(BRIEF_MS, BRIEF_SHARE * ms);
    root.run(start + brief, enough);
    if (root.open.length > enough && root.score < PROVEN) {
      effort.allowUntil(start + SOLVER_SHARE * ms);
      const solved = solve(new Solver(board, live, new Table(ms), effort), root.open, seat, effort);
      if (solved && solved !== 'loss') return solved;
      hopeless = solved === 'loss';
      // All that is left to learn then is which move loses slowest.
      if (hopeless) deadline = Math.min(deadline, effort.now() + 4 * brief);
    }
  }
  root.run(deadline, enough);

  // With no move that stops every fork, it still stands in the way of one.
  const move =
    root.best ??
    pick(
      allBest(live, (cell) => position.threat(cell, other(seat))),
      random,
    );
  if (hopeless || root.open.length === 0) return proven(move, 'loss');
  return root.score > PROVEN ? proven(move, 'win') : { move, value: null, score: root.score };
}

/** Judges a position in which the match is not over. */
export function search(board: Board, seat: Seat, request: Request): Verdict {
  const verdict = findVerdict(board, seat, request);
  // Pruning is not symmetrical, so the search alone would always favour the same twin.
  return { ...verdict, move: pick(twinsOf(verdict.move, board), request.random) };
}
