import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import { range } from '../../../core/lists.ts';
import type { Board } from '../board.ts';
import { Effort } from './effort.ts';
import { Fours, plainEnd } from './fours.ts';
import { Moves } from './moves.ts';
import { FORKS, WINS } from './patterns.ts';
import { Position } from './position.ts';
import { WON } from './scores.ts';

/** Far more than chains take, except on a crowded board with a short line. */
const CHAINS_MS = 50;

export interface Sight {
  /** How many moves ahead it looks, its own next move and every forced block included. */
  plies: number;
  /** How many of the most appealing moves it considers at each turn. */
  width: number;
  /** Whether it also reads a chain of fours to its end. */
  chains?: true;
}

/**
 * The moves that a player considers, each with its score as far as that player sees. Empty when
 * there is no live cell, or no defence against a fork. Neither seat may have a winning cell.
 */
export function glance(
  board: Board,
  first: Seat,
  { plies, width, chains }: Sight,
): Map<Cell, number> {
  const position = new Position(board);
  const moves = new Moves(position);
  const effort = new Effort(null);
  effort.allowUntil(CHAINS_MS);
  const fours = new Fours(position, effort);
  const considered = (seat: Seat, ply: number) =>
    range(Math.min(width, moves.list(ply, seat))).map(() => moves.next(ply));

  function scoreMove(cell: Cell, seat: Seat, ply: number): number {
    position.place(cell, seat);
    const score = -scorePosition(1 - seat, ply + 1);
    position.lift(cell, seat);
    return score;
  }

  function scorePosition(seat: Seat, ply: number): number {
    const reads = chains && position.count(WINS, 1 - seat) === 0;
    const end = plainEnd(position, seat) || (reads ? fours.winIn(seat) : 0);
    if (end !== 0) return Math.sign(end) * (WON - ply - Math.abs(end));
    if (ply >= plies) return position.evaluate(seat);
    const cells = considered(seat, ply);
    if (cells.length === 0) return position.count(FORKS, 1 - seat) > 0 ? ply + 4 - WON : 0;
    return Math.max(...cells.map((cell) => scoreMove(cell, seat, ply)));
  }

  return new Map(considered(first, 0).map((cell) => [cell, scoreMove(cell, first, 0)]));
}
