import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import type { Effort } from './effort.ts';
import { Moves, NO_CELL } from './moves.ts';
import { FORKS, MAKES_THREE, WINS } from './patterns.ts';
import type { Position } from './position.ts';
import { ALL_BUT_WON, DECISIVE, MAX_PLY, PROVEN, WON } from './scores.ts';
import { MISSING, type Table } from './table.ts';
import { Fours, plainEnd } from './threats.ts';

/** Depth counts half plies, so that a reply with few choices can cost less than a free move. */
export const PLY = 2;

const AT_LEAST = 1;
const AT_MOST = 2;

/** How many free moves a node tries: more with more depth, and most when all so far have lost. */
const width = (depth: number): number => 5 + depth;
const WIDEST = 32;

/** The table counts a decisive score from its own node, and the search counts from the root. */
function shifted(score: number, plies: number): number {
  if (Math.abs(score) < DECISIVE) return score;
  return score > 0 ? score + plies : score - plies;
}

/** Scores are for the seat to move, and mean nothing once the effort is exhausted. */
export class AlphaBeta {
  readonly moves: Moves;
  private readonly fours: Fours;

  constructor(
    private readonly position: Position,
    private readonly table: Table,
    private readonly effort: Effort,
  ) {
    this.moves = new Moves(position);
    this.fours = new Fours(position, effort);
  }

  /** The score of the move tried in place `index`. Later moves must first show that they matter. */
  scoreMove(
    cell: Cell,
    seat: Seat,
    index: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    const { position } = this;
    const rival = 1 - seat;
    const late = index >= 3 && depth >= 2 * PLY && position.threat(cell, seat) < MAKES_THREE;
    position.place(cell, seat);
    let score = alpha + 1;
    if (late) score = -this.search(rival, depth - PLY, ply + 1, -alpha - 1, -alpha);
    if (score > alpha && index > 0) score = -this.search(rival, depth, ply + 1, -alpha - 1, -alpha);
    if (index === 0 || (score > alpha && score < beta)) {
      score = -this.search(rival, depth, ply + 1, -beta, -alpha);
    }
    position.lift(cell, seat);
    return score;
  }

  private search(seat: Seat, depth: number, ply: number, alpha: number, beta: number): number {
    const { position, table, moves, effort } = this;
    if (effort.spend()) return 0;
    const end = plainEnd(position, seat);
    if (end !== 0) return end > 0 ? WON - ply - end : ply - end - WON;
    if (ply >= MAX_PLY) return position.evaluate(seat);

    const mustBlock = position.count(WINS, 1 - seat) > 0;
    const mustDefend = mustBlock || position.count(FORKS, 1 - seat) > 0;
    if (depth <= 0 && !mustBlock) {
      const plies = this.fours.winIn(seat);
      if (plies > 0) return WON - ply - plies;
      if (!mustDefend || depth < -PLY) return position.evaluate(seat);
    }

    let favourite = NO_CELL;
    const entry = table.find(position.hashLow, position.hashHigh);
    if (entry !== MISSING) {
      const details = table.details(entry);
      const score = shifted(table.value(entry), -ply);
      const deepEnough = details >> 11 >= depth;
      if (details & AT_LEAST && score >= beta && (deepEnough || score > PROVEN)) return score;
      if (details & AT_MOST && score <= alpha && (deepEnough || score < -PROVEN)) return score;
      favourite = (details >> 2) & NO_CELL;
    }

    const count = moves.list(ply, seat, favourite);
    if (count === 0) return mustDefend ? ply + 4 - WON : 0;
    const next = mustBlock ? depth : depth - (mustDefend ? PLY / 2 : PLY);
    let best = -WON;
    for (let index = 0; index < count && best < beta; index++) {
      if (index >= (best > -DECISIVE ? width(depth) : WIDEST)) {
        // A move that was not tried might hold, so this loss must not pass for a proof.
        best = Math.max(best, ply - ALL_BUT_WON);
        break;
      }
      const cell = moves.take(ply, index, count);
      const score = this.scoreMove(cell, seat, index, next, ply, Math.max(alpha, best), beta);
      if (effort.exhausted) return 0;
      if (score > best && score > alpha) favourite = cell;
      best = Math.max(best, score);
    }

    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    const details = (depth << 11) | (favourite << 2) | bounds;
    table.store(position.hashLow, position.hashHigh, shifted(best, ply), details);
    return best;
  }
}
