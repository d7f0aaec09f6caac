import type { Seat, SeatResult } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import { allBest } from '../../../core/lists.ts';
import { pick, type Random } from '../../../core/random.ts';
import { type Board, freeCells, other } from '../board.ts';
import { Deepening } from './deepening.ts';
import type { Effort } from './effort.ts';
import { plainEnd } from './fours.ts';
import { FORKS, WINS } from './patterns.ts';
import { Position } from './position.ts';
import { PROVEN, WON } from './scores.ts';
import { MAX_SOLVER_CELLS, Solver } from './solver.ts';
import { symmetriesOf, twinsOf } from './symmetry.ts';
import { Table } from './table.ts';
import { Threats } from './threats.ts';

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
  /** What earlier searches on this size of board have learnt. Without it, each starts afresh. */
  table?: Table | undefined;
  /** The most that a table of its own may take. */
  tableBytes?: number;
}

/** A brief search comes before the solver or the threat search, and time is kept in case they fail. */
const BRIEF_SHARE = 0.05;
const BRIEF_MS = 40;
const SOLVER_SHARE = 0.8;
const THREATS_SHARE = 0.08;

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

/** The verdict on a position that needs no search, if this is one. */
function plainVerdict(position: Position, seat: Seat, random: Random): Verdict | null {
  const free = freeCells(position.board);
  const among = (threat: number, of: Seat) =>
    pick(
      free.filter((cell) => position.threat(cell, of) === threat),
      random,
    );
  const end = plainEnd(position, seat);
  if (end > 0) return proven(among(end === 1 ? WINS : FORKS, seat), 'win');
  if (end < 0) return proven(among(WINS, other(seat)), 'loss');
  return position.codes.some(Boolean) ? null : proven(pick(free, random), 'draw');
}

function findVerdict(board: Board, seat: Seat, request: Request): Verdict {
  const { effort, ms, random, moveOnly, lost, tableBytes } = request;
  let deadline = effort.now() + ms;
  const after = (allowance: number) => Math.min(deadline, effort.now() + allowance);
  const newTable = (allowance: number) => new Table(allowance, tableBytes);
  const position = new Position(board);
  const plain = plainVerdict(position, seat, random);
  if (plain) return plain;

  const root = new Deepening(position, seat, request.table ?? newTable(ms), effort, random);
  if (lost !== undefined) root.discard(lost, -WON);
  const enough = moveOnly ? 1 : 0;
  // The search goes first: it finds the quickest wins, and ranks the moves that only draw.
  const brief = Math.min(BRIEF_MS, BRIEF_SHARE * ms);
  root.run(after(brief), enough);

  const undecided = root.open.length > enough && root.score < PROVEN;
  const live = freeCells(board).filter((cell) => board.exact || position.codes[cell] !== 0);
  let hopeless = false;
  if (undecided && live.length <= MAX_SOLVER_CELLS) {
    effort.allowUntil(after(SOLVER_SHARE * ms));
    const solved = solve(new Solver(board, live, newTable(ms), effort), root.open, seat, effort);
    if (solved && solved !== 'loss') return solved;
    hopeless = solved === 'loss';
    // All that is left to learn then is which move loses slowest.
    if (hopeless) deadline = after(4 * brief);
  } else if (undecided) {
    effort.allowUntil(after(THREATS_SHARE * ms));
    const winning = new Threats(position, seat, newTable(THREATS_SHARE * ms), effort).winningMove();
    if (winning !== null) return proven(winning, 'win');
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
  return { ...verdict, move: pick(twinsOf(verdict.move, symmetriesOf(board)), request.random) };
}
