// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds
import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import type { Effort } from './effort.ts';
import { Fours, plainEnd } from './fours.ts';
import { Moves } from './moves.ts';
import { FORKS, WINS } from './patterns.ts';
import type { Position } from './position.ts';
import { LOGIT, MAX_PLY } from './scores.ts';
import { MISSING, type Table } from './table.ts';

const NEVER = 2 ** 28;
/** The work that a position not yet visited is taken to need. */
const UNIT = 4;
/** The work added for each logit by which a move falls short of the likeliest. */
const ATTACK_DOUBT = 8;
const DEFENCE_DOUBT = 2;

/**
 * Looks for a win in which every move is a four or an open three, by depth-first proof-number
 * search. The defender gets every reply that could matter, fours included, so a win is a proof.
 *
 * Each position has two numbers for the seat to move: the work left to show that it succeeds, and
 * that it fails. Succeeding is winning for the attacker, and running out of threats for the defender.
 */
export class Threats {
  private readonly moves: Moves;
  private readonly fours: Fours;
  /** By `ply * size + index`: each move, and the two numbers of the position after it. */
  private readonly cells: Int32Array;
  private readonly toSucceed: Int32Array;
  private readonly toFail: Int32Array;
  /** What `explore` found. */
  private success = 0;
  private failure = 0;
  private chosen: Cell = 0;

  constructor(
    private readonly position: Position,
    private readonly attacker: Seat,
    private readonly table: Table,
    private readonly effort: Effort,
  ) {
    this.moves = new Moves(position);
    this.fours = new Fours(position, effort);
    this.cells = new Int32Array(MAX_PLY * position.size);
    this.toSucceed = new Int32Array(this.cells.length);
    this.toFail = new Int32Array(this.cells.length);
  }

  /** The attacker's first move, or null when there is no such win or time ran out. */
  winningMove(): Cell | null {
    this.expand(this.attacker, 0, NEVER, NEVER);
    return this.success === 0 ? this.chosen : null;
  }

  private explore(
    seat: Seat,
    ply: number,
    maxSuccess: number,
    maxFailure: number,
    fresh: boolean,
  ): void {
    const { position } = this;
    const attacking = seat === this.attacker;
    const end = plainEnd(position, seat);
    const mustBlock = position.count(WINS, 1 - seat) > 0;
    if (end !== 0) this.settle(end > 0);
    else if (ply >= MAX_PLY) this.settle(!attacking);
    else if (!attacking && !mustBlock && position.count(FORKS, 1 - seat) === 0) this.settle(true);
    else if (fresh && !mustBlock && this.fours.winIn(seat) > 0) this.settle(true);
    else this.expand(seat, ply, maxSuccess, maxFailure);
    this.table.store(position.hashLow(seat), position.hashHigh(), this.success, this.failure + 1);
  }

  private settle(succeeds: boolean): void {
    this.success = succeeds ? 0 : NEVER;
    this.failure = succeeds ? NEVER : 0;
  }

  /** Follows the move that is closest to succeeding, until either number reaches its limit. */
  private expand(seat: Seat, ply: number, maxSuccess: number, maxFailure: number): void {
    const { position, cells, toSucceed, toFail } = this;
    const start = ply * position.size;
    const end = start + this.listMoves(seat, ply);
    for (;;) {
      let best = start;
      let success = NEVER;
      let runnerUp = NEVER;
      let failure = 0;
      for (let at = start; at < end; at++) {
        failure = Math.min(NEVER, failure + Math.abs(toSucceed[at]!));
        runnerUp = Math.min(runnerUp, Math.max(success, toFail[at]!));
        if (toFail[at]! >= success) continue;
        success = toFail[at]!;
        best = at;
      }
      const cell = cells[best]!;
      if (success >= maxSuccess || failure >= maxFailure || this.effort.spend()) {
        this.success = success;
        this.failure = failure;
        this.chosen = cell;
        return;
      }
      // Going a little past the runner-up saves switching back and forth between the two.
      const patience = Math.min(maxSuccess, runnerUp + (runnerUp >> 1) + 1);
      const share = maxFailure - failure + Math.abs(toSucceed[best]!);
      position.place(cell, seat);
      this.explore(1 - seat, ply + 1, share, patience, toSucceed[best]! < 0);
      position.lift(cell, seat);
      toSucceed[best] = this.success;
      toFail[best] = this.failure;
    }
  }

  /** A position not yet visited has its first number negated, and an unlikely move starts behind. */
  private listMoves(seat: Seat, ply: number): number {
    const { position, moves, table } = this;
    const { zobrist } = position.geometry;
    const attacking = seat === this.attacker;
    const count = attacking ? moves.listThreats(ply, seat) : moves.list(ply, seat);
    for (let at = ply * position.size, left = count; left > 0; at++, left--) {
      const cell = moves.next(ply);
      const entry = table.find(
        position.hashLow(1 - seat) ^ zobrist[4 * cell + 2 * seat]!,
        position.hashHigh() ^ zobrist[4 * cell + 2 * seat + 1]!,
      );
      const guess =
        UNIT +
        Math.floor((moves.shortfall(ply) * (attacking ? ATTACK_DOUBT : DEFENCE_DOUBT)) / LOGIT);
      this.cells[at] = cell;
      this.toSucceed[at] = entry === MISSING ? -UNIT : table.value(entry);
      this.toFail[at] = entry === MISSING ? guess : table.details(entry) - 1;
    }
    return count;
  }
}
