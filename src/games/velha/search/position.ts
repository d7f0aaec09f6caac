// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds
import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import type { Board } from '../lines.ts';
import { type Geometry, geometryOf } from './geometry.ts';
import { BLOCKED, codeTables, DIGIT, OWN, patternTable, QUIET, THREATS } from './patterns.ts';

/**
 * A board that is changed in place, and knows what a mark on each free cell would make for each
 * seat. Marks must be lifted in the reverse order of their placing.
 */
export class Position {
  readonly size: number;
  readonly geometry: Geometry;
  readonly taken: Uint8Array;
  hashLow = 0;
  hashHigh = 0;

  private readonly patternOfKey: Uint8Array;
  private readonly threatOfCode = codeTables().threat;
  private readonly worthOfCode = codeTables().worth;
  /** By `2 * ray + seat`. */
  private readonly keys: Int32Array;
  /** By `2 * cell + seat`. A taken cell keeps the code it had, ready for when it is freed. */
  private readonly codes: Int32Array;
  /** By `seat * size + cell`. */
  private readonly threats: Uint8Array;
  private readonly counts = new Int32Array(2 * THREATS);
  private readonly totals = new Int32Array(2);

  constructor(board: Board) {
    this.size = board.marks.length;
    this.geometry = geometryOf(board);
    this.patternOfKey = patternTable(board.line);
    this.taken = new Uint8Array(this.size);
    this.keys = new Int32Array(8 * this.size);
    this.codes = new Int32Array(2 * this.size);
    this.threats = new Uint8Array(2 * this.size);
    for (let slot = 0; slot < this.keys.length; slot++) {
      const ray = slot >> 1;
      const key = this.geometry.emptyKeys[ray]!;
      this.keys[slot] = key;
      this.codes[2 * (ray >> 2) + (slot & 1)]! += this.patternOfKey[key]! * DIGIT[ray & 3]!;
    }
    for (let cell = 0; cell < this.size; cell++) this.tally(cell, 1);
    for (const [cell, seat] of board.marks.entries()) if (seat !== null) this.place(cell, seat);
  }

  place(cell: Cell, seat: Seat): void {
    this.taken[cell] = 1;
    this.tally(cell, -1);
    this.spread(cell, seat, 1);
  }

  lift(cell: Cell, seat: Seat): void {
    this.spread(cell, seat, -1);
    this.tally(cell, 1);
    this.taken[cell] = 0;
  }

  threat(cell: Cell, seat: Seat): number {
    return this.threats[seat * this.size + cell]!;
  }

  /** The threat of `seat` on the cell of this link, were the rival to take the link's own cell. */
  threatIfBlocked(link: number, seat: Seat): number {
    const ray = this.geometry.linkRay[link]!;
    const key = this.keys[2 * ray + seat]!;
    const blocked = key + BLOCKED * this.geometry.linkPower[link]!;
    const change = this.patternOfKey[blocked]! - this.patternOfKey[key]!;
    return this.threatOfCode[this.codes[2 * (ray >> 2) + seat]! + change * DIGIT[ray & 3]!]!;
  }

  /** How many free cells carry this threat. */
  count(threat: number, seat: Seat): number {
    return this.counts[seat * THREATS + threat]!;
  }

  /** The first cell that carries this threat, given that there is one. */
  find(threat: number, seat: Seat): Cell {
    return this.threats.indexOf(threat, seat * this.size) - seat * this.size;
  }

  /** How much a free cell matters to `seat`, for attack and defence. Zero when it cannot matter. */
  appeal(cell: Cell, seat: Seat): number {
    const mine = this.worthOfCode[this.codes[2 * cell + seat]!]!;
    return 4 * mine + 3 * this.worthOfCode[this.codes[2 * cell + 1 - seat]!]!;
  }

  /** An estimate for the seat to move, whose chances count for more since it uses them first. */
  evaluate(seat: Seat): number {
    return this.totals[seat]! - this.totals[1 - seat]! + this.tempo(seat);
  }

  private tempo(seat: Seat): number {
    let tempo = 0;
    for (let threat = QUIET + 1; threat < THREATS; threat++) tempo += this.count(threat, seat);
    return 12 * tempo;
  }

  /** Adds a cell to the counts and totals of both seats, or with `sign` -1 takes it out. */
  private tally(cell: Cell, sign: number): void {
    for (let seat = 0; seat < 2; seat++) {
      const code = this.codes[2 * cell + seat]!;
      const threat = this.threatOfCode[code]!;
      this.threats[seat * this.size + cell] = sign > 0 ? threat : QUIET;
      this.counts[seat * THREATS + threat]! += sign;
      this.totals[seat]! += sign * this.worthOfCode[code]!;
    }
  }

  private spread(cell: Cell, seat: Seat, sign: number): void {
    const { firstLink, linkRay, linkPower, zobrist } = this.geometry;
    this.hashLow ^= zobrist[4 * cell + 2 * seat]!;
    this.hashHigh ^= zobrist[4 * cell + 2 * seat + 1]!;
    for (let link = firstLink[cell]!, end = firstLink[cell + 1]!; link < end; link++) {
      const ray = linkRay[link]!;
      if (this.taken[ray >> 2]) continue;
      const power = sign * linkPower[link]!;
      this.rekey(ray, seat, OWN * power);
      this.rekey(ray, 1 - seat, BLOCKED * power);
    }
  }

  private rekey(ray: number, seat: Seat, by: number): void {
    const key = this.keys[2 * ray + seat]!;
    this.keys[2 * ray + seat] = key + by;
    const change = this.patternOfKey[key + by]! - this.patternOfKey[key]!;
    if (change === 0) return;
    const cell = ray >> 2;
    const before = this.codes[2 * cell + seat]!;
    const after = before + change * DIGIT[ray & 3]!;
    const threat = this.threatOfCode[after]!;
    this.codes[2 * cell + seat] = after;
    this.totals[seat]! += this.worthOfCode[after]! - this.worthOfCode[before]!;
    this.counts[seat * THREATS + this.threatOfCode[before]!]!--;
    this.counts[seat * THREATS + threat]!++;
    this.threats[seat * this.size + cell] = threat;
  }
}
