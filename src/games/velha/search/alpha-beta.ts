import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import type { Effort } from './effort.ts';
import { Fours, plainEnd } from './fours.ts';
import { Moves, NO_CELL } from './moves.ts';
import { FORKS, WINS } from './patterns.ts';
import type { Position } from './position.ts';
import { ALL_BUT_WON, DECISIVE, MAX_PLY, PROVEN, WON } from './scores.ts';
import {
  isFarAhead,
  isFarBehind,
  isUnlikely,
  PLY,
  passDepth,
  reduction,
  SELECTION,
  unexploredDepth,
} from './selection.ts';
import { MISSING, type Table } from './table.ts';

/** An entry's details are its depth, its best move and these three bits. */
const AT_LEAST = 1;
const AT_MOST = 2;
const IN_USE = 4;
const MOVE_SHIFT = 3;
const DEPTH_SHIFT = 12;

/** The table counts a decisive score from its own node, and the search counts from the root. */
function shifted(score: number, plies: number): number {
  if (Math.abs(score) < DECISIVE) return score;
  return score > 0 ? score + plies : score - plies;
}

/**
 * Scores are for the seat to move, and mean nothing once the effort is exhausted. Windows lie
 * within ±`PROVEN`, so a score beyond that is a proof whatever the window was.
 */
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

  /** The score of a move. Any but the first, whose `cut` is -1, must show that it matters. */
  scoreMove(
    cell: Cell,
    seat: Seat,
    cut: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    const { position } = this;
    const rival = 1 - seat;
    // Negating by subtraction never gives -0, which would turn every score into a float.
    const bar = 0 - alpha;
    position.place(cell, seat);
    let score = alpha + 1;
    if (cut > 0 && depth > 0) {
      score = 0 - this.search(rival, Math.max(0, depth - cut), ply + 1, bar - 1, bar);
    }
    if (cut >= 0 && score > alpha && score <= PROVEN) {
      score = 0 - this.search(rival, depth, ply + 1, bar - 1, bar);
    }
    if (cut < 0 || (score > alpha && score < beta)) {
      score = 0 - this.search(rival, depth, ply + 1, 0 - beta, bar);
    }
    position.lift(cell, seat);
    return score;
  }

  private search(seat: Seat, depth: number, ply: number, alpha: number, beta: number): number {
    const { position, table } = this;
    if (this.effort.spend()) return 0;
    const end = plainEnd(position, seat);
    if (end !== 0) return end > 0 ? WON - ply - end : ply - end - WON;
    if (ply >= MAX_PLY) return position.evaluate(seat);
    if (position.count(WINS, 1 - seat) > 0) {
      return this.scoreMove(position.winningCell(1 - seat), seat, -1, depth, ply, alpha, beta);
    }

    const free = position.count(FORKS, 1 - seat) === 0;
    // Facing a fork it searches on, and needs no estimate, until the horizon.
    const estimate = free || depth <= SELECTION.horizon ? position.evaluate(seat) : 0;
    const prunable = free && beta - alpha === 1 && Math.abs(beta) < DECISIVE;
    if (depth <= 0 && (free || depth <= SELECTION.horizon)) {
      const plies = estimate >= beta ? 0 : this.fours.winIn(seat);
      return plies > 0 ? WON - ply - plies : estimate;
    }
    if (prunable && isFarAhead(estimate - beta, depth)) return estimate;

    let favourite = NO_CELL;
    const entry = table.find(position.hashLow(seat), position.hashHigh());
    if (entry === MISSING) {
      const plies = this.fours.winIn(seat);
      if (plies > 0) return this.keep(seat, depth, ply, WON - ply - plies, AT_LEAST, NO_CELL);
    } else {
      const details = table.details(entry);
      const score = shifted(table.value(entry), 0 - ply);
      if (Math.abs(score) > PROVEN) return score;
      const wantsProof = alpha > ALL_BUT_WON || beta < -ALL_BUT_WON;
      if (details >> DEPTH_SHIFT >= depth && !(wantsProof && Math.abs(score) > DECISIVE)) {
        if (details & AT_LEAST && score >= beta) return score;
        if (details & AT_MOST && score <= alpha) return score;
      }
      favourite = (details >> MOVE_SHIFT) & NO_CELL;
    }

    if (prunable && isFarBehind(alpha - estimate, depth)) return estimate;
    if (prunable && estimate >= beta && depth >= 2 * PLY) {
      // A seat that can afford to pass nearly always has as good a move. No proof rests on this.
      if (0 - this.search(1 - seat, passDepth(depth), ply + 1, 0 - beta, 1 - beta) >= beta)
        return beta;
    }
    const left = favourite === NO_CELL ? unexploredDepth(depth) : depth;
    return this.tryMoves(seat, left, ply, alpha, beta, favourite);
  }

  private tryMoves(
    seat: Seat,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    favourite: Cell,
  ): number {
    const { position, moves, effort } = this;
    const free = position.count(FORKS, 1 - seat) === 0;
    const next = depth - (free ? PLY : SELECTION.defence);
    const ahead = Math.max(0, depth);
    // With no defence at all: a move, the fork, one block and the line.
    let best = ply + 4 - WON;
    let bestCell = favourite;
    let tried = 0;
    if (favourite !== NO_CELL) {
      best = this.scoreMove(favourite, seat, -1, next, ply, alpha, beta);
      tried++;
    }
    if (best < beta && moves.list(ply, seat) === 0 && free) return 0;
    while (best < beta && !effort.exhausted) {
      const cell = moves.next(ply);
      if (cell === NO_CELL) break;
      if (cell === favourite) continue;
      const shortfall = moves.shortfall(ply);
      if (best > -DECISIVE) {
        if (isUnlikely(ahead, tried, shortfall)) break;
      } else if (tried >= SELECTION.widest && beta > -ALL_BUT_WON) {
        // A move that was not tried might hold, so this loss must not pass for a proof.
        best = Math.max(best, ply - ALL_BUT_WON);
        break;
      }
      const cut = tried === 0 ? -1 : reduction(ahead, tried, shortfall);
      const score = this.scoreMove(cell, seat, cut, next, ply, Math.max(alpha, best), beta);
      tried++;
      if (score > best && score > alpha) bestCell = cell;
      else if (score <= alpha) moves.reward(ply, cell, seat, 0 - (ahead >> 3));
      best = Math.max(best, score);
    }
    if (best >= beta && bestCell !== NO_CELL) moves.reward(ply, bestCell, seat, 1 + (ahead >> 1));
    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    return this.keep(seat, depth, ply, best, bounds, bestCell);
  }

  private keep(
    seat: Seat,
    depth: number,
    ply: number,
    score: number,
    bounds: number,
    cell: Cell,
  ): number {
    if (this.effort.exhausted) return 0;
    const { position } = this;
    const details = (depth << DEPTH_SHIFT) | (cell << MOVE_SHIFT) | IN_USE | bounds;
    this.table.store(position.hashLow(seat), position.hashHigh(), shifted(score, ply), details);
    return score;
  }
}
