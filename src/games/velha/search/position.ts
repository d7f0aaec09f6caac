// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds
import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import type { Board } from '../board.ts';
import { codeTables, TALLY_BITS, tallyShift } from './codes.ts';
import { type Geometry, geometryOf } from './geometry.ts';
import {
  type ExactPatterns,
  exactPatterns,
  FOUR,
  flanksOf,
  hasFour,
  PATTERN_BITS,
  PATTERN_MASK,
  patternPairs,
  viewBits,
  WINS,
} from './patterns.ts';
import { MAX_ESTIMATE } from './scores.ts';
import { WEIGHTS } from './weights.ts';

/** Places in `state`, each with a word for either seat or half of the hash. */
const WORTH = 0;
const TALLY = 2;
const HASH = 4;
const LATEST = 6;
/** And one for the length of `sharp`. */
const SHARP = 8;
const STATE = 9;

/** One direction of a cell's word, for both seats. */
const BOTH_SEATS = PATTERN_MASK * 0x10001;

const NO_PAIRS = new Uint8Array(0);

/**
 * A board that is changed in place, and knows what a mark on each free cell would make for each
 * seat. Marks must be lifted in the reverse order of their placing.
 */
export class Position {
  readonly size: number;
  readonly geometry: Geometry;
  /** By cell: X's code, and O's in the high half. Zero when taken, or in no line still open. */
  readonly codes: Int32Array;

  /** The first `sharpCount` include, once each, every cell on which either seat can make a four. */
  readonly sharp: Int32Array;

  /** By cell: where it was last put in `sharp`. */
  private readonly sharpAt: Int32Array;
  private readonly line: number;
  private readonly pairs: Uint8Array;
  private readonly exact: ExactPatterns | null;
  private readonly threats = codeTables().threat;
  private readonly worths = codeTables().worth;
  private readonly tallies = codeTables().tally;
  private readonly tracks: Int32Array;
  private readonly state = new Int32Array(STATE);
  /** What each mark overwrote: the state, then a cell and its word for each change, then a count. */
  private readonly journal: Int32Array;
  private written = 0;

  constructor(readonly board: Board) {
    this.size = board.marks.length;
    this.geometry = geometryOf(board);
    this.pairs = board.exact ? NO_PAIRS : patternPairs(board.line);
    this.exact = board.exact ? exactPatterns(board.line) : null;
    this.line = board.line;
    this.sharp = new Int32Array(this.size);
    this.sharpAt = new Int32Array(this.size);
    this.codes = new Int32Array(this.size);
    this.tracks = this.geometry.emptyTracks.slice();
    this.journal = new Int32Array(this.size * (STATE + 16 * (board.line + 1)));
    for (let cell = 0; cell < this.size; cell++) {
      const seat = board.marks[cell] ?? null;
      if (seat !== null) this.toggle(cell, seat);
    }
    for (let cell = 0; cell < this.size; cell++) if (board.marks[cell] === null) this.survey(cell);
    this.state.fill(this.size, LATEST, LATEST + 2);
  }

  place(cell: Cell, seat: Seat): void {
    const { codes, worths, state, journal, tracks, pairs, exact } = this;
    const { steps, track, along, first, last } = this.geometry;
    const bits = viewBits(this.line);
    const view = (1 << bits) - 1;
    const start = this.written;
    let written = start;
    for (let at = 0; at < STATE; at++) journal[written++] = state[at]!;
    const own = codes[cell]!;
    journal[written++] = cell;
    journal[written++] = own;
    codes[cell] = 0;
    let xWorth = (state[WORTH]! - worths[own & 0xffff]!) | 0;
    let oWorth = (state[WORTH + 1]! - worths[own >>> 16]!) | 0;
    if (hasFour(own)) this.recount(cell, own, 0);
    this.toggle(cell, seat);

    for (let direction = 0; direction < 4; direction++) {
      const ray = 4 * cell + direction;
      const shift = PATTERN_BITS * direction;
      const mask = BOTH_SEATS << shift;
      // Where no line through the mark was open, it changes nothing, unless it can make one too long.
      if ((own & mask) === 0 && exact === null) continue;
      const step = steps[direction]!;
      const from = first[ray]!;
      let xs = tracks[2 * track[ray]!]! >> from;
      let os = tracks[2 * track[ray]! + 1]! >> from;
      let near = (cell + Math.imul(from - along[ray]!, step)) | 0;
      for (let left = last[ray]! - from; left >= 0; left--, near = (near + step) | 0) {
        const before = codes[near]!;
        const pair =
          exact === null ? pairs[((xs & view) << bits) | (os & view)]! : exact.pair(xs, os);
        xs >>= 1;
        os >>= 1;
        if ((before & mask) === 0) continue;
        const after = (before & ~mask) | (((pair | (pair << 12)) << shift) & mask);
        if (after === before) continue;
        journal[written] = near;
        journal[(written + 1) | 0] = before;
        written = (written + 2) | 0;
        codes[near] = after;
        xWorth = (xWorth + worths[after & 0xffff]! - worths[before & 0xffff]!) | 0;
        oWorth = (oWorth + worths[after >>> 16]! - worths[before >>> 16]!) | 0;
        if (hasFour(before) || hasFour(after)) this.recount(near, before, after);
      }
    }
    journal[written++] = start;
    this.written = written;
    state[WORTH] = xWorth;
    state[WORTH + 1] = oWorth;
    state[LATEST + seat] = cell;
  }

  lift(cell: Cell, seat: Seat): void {
    const { codes, state, journal } = this;
    const end = this.written - 1;
    const start = journal[end]!;
    this.toggle(cell, seat);
    for (let at = 0; at < STATE; at++) state[at] = journal[start + at]!;
    for (let at = start + STATE; at < end; at += 2) codes[journal[at]!] = journal[at + 1]!;
    this.written = start;
  }

  /** The low half of the hash also tells whose turn it is. */
  hashLow(seat: Seat): number {
    return this.state[HASH]! ^ seat;
  }

  hashHigh(): number {
    return this.state[HASH + 1]!;
  }

  get sharpCount(): number {
    return this.state[SHARP]!;
  }

  /** Where `seat` last played in the search; `size` when it has not yet. */
  latest(seat: Seat): Cell {
    return this.state[LATEST + seat]!;
  }

  isFree(cell: Cell): boolean {
    const { track, along, reach } = this.geometry;
    const row = 2 * track[4 * cell]!;
    return (((this.tracks[row]! | this.tracks[row + 1]!) >> (along[4 * cell]! + reach)) & 1) === 0;
  }

  code(cell: Cell, seat: Seat): number {
    return (this.codes[cell]! >>> (seat << 4)) & 0xffff;
  }

  threat(cell: Cell, seat: Seat): number {
    return this.threats[this.code(cell, seat)]!;
  }

  /** How many free cells carry this threat, which is `MAKES_FOUR_AND_MORE` or graver. */
  count(threat: number, seat: Seat): number {
    return (this.state[TALLY + seat]! >> tallyShift(threat)) & ((1 << TALLY_BITS) - 1);
  }

  /** A cell on which `seat` wins, given that there is one. */
  winningCell(seat: Seat): Cell {
    let at = this.sharpCount - 1;
    while (this.threat(this.sharp[at]!, seat) !== WINS) at--;
    return this.sharp[at]!;
  }

  /** Writes to `found` the cells on which `seat` would win after a mark on `cell`, and counts them. */
  completions(cell: Cell, seat: Seat, found: Int32Array): number {
    const { steps, track, along, reach } = this.geometry;
    const { line } = this;
    let count = 0;
    for (let direction = 0; direction < 4; direction++) {
      if (((this.code(cell, seat) >> (PATTERN_BITS * direction)) & PATTERN_MASK) < FOUR) continue;
      const ray = 4 * cell + direction;
      const own = (this.tracks[2 * track[ray]! + seat]! >> along[ray]!) | (1 << reach);
      const blocked = this.tracks[2 * track[ray]! + 1 - seat]! >> along[ray]!;
      let seen = 0;
      for (let behind = 0; behind < line; behind++) {
        const window = ((1 << line) - 1) << (reach - behind);
        const lacking = window & ~own;
        if (window & blocked || lacking & (lacking - 1) || lacking & seen) continue;
        if (this.exact !== null && own & ~blocked & flanksOf(window)) continue;
        seen |= lacking;
        found[count++] = cell + (31 - Math.clz32(lacking) - reach) * steps[direction]!;
      }
    }
    return count;
  }

  /** An estimate for the seat to move. */
  evaluate(seat: Seat): number {
    const moving = (this.state[WORTH + seat]! + 0x8000) >> 16;
    // Only the low halves count, so a sum that has run over still comes out right.
    const estimate = ((moving + this.state[WORTH + 1 - seat]! + WEIGHTS.tempo) << 16) >> 17;
    return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, estimate));
  }

  /** Puts a mark on its four tracks and in the hash, or takes it off. */
  private toggle(cell: Cell, seat: Seat): void {
    const { track, along, zobrist } = this.geometry;
    const { tracks, state } = this;
    const bit = 1 << this.geometry.reach;
    for (let ray = 4 * cell; ray < 4 * cell + 4; ray++) {
      tracks[2 * track[ray]! + seat]! ^= bit << along[ray]!;
    }
    state[HASH]! ^= zobrist[4 * cell + 2 * seat]!;
    state[HASH + 1]! ^= zobrist[4 * cell + 2 * seat + 1]!;
  }

  /** Follows a change in a cell that has, or had, a four. */
  private recount(cell: Cell, before: number, after: number): void {
    const { state, tallies } = this;
    state[TALLY]! += tallies[after & 0xffff]! - tallies[before & 0xffff]!;
    state[TALLY + 1]! += tallies[after >>> 16]! - tallies[before >>> 16]!;
    const at = this.sharpAt[cell]!;
    if (!hasFour(after) || (at < state[SHARP]! && this.sharp[at] === cell)) return;
    this.sharpAt[cell] = state[SHARP]!;
    this.sharp[state[SHARP]!++] = cell;
  }

  /** Works out a free cell's codes from nothing. */
  private survey(cell: Cell): void {
    const { track, along } = this.geometry;
    const { tracks } = this;
    const bits = viewBits(this.line);
    const view = (1 << bits) - 1;
    for (let ray = 4 * cell; ray < 4 * cell + 4; ray++) {
      const xs = tracks[2 * track[ray]!]! >> along[ray]!;
      const os = tracks[2 * track[ray]! + 1]! >> along[ray]!;
      const pair = this.exact?.pair(xs, os) ?? this.pairs[((xs & view) << bits) | (os & view)]!;
      this.codes[cell]! |= ((pair | (pair << 12)) & BOTH_SEATS) << (PATTERN_BITS * (ray & 3));
    }
    this.state[WORTH]! += this.worths[this.code(cell, 0)]!;
    this.state[WORTH + 1]! += this.worths[this.code(cell, 1)]!;
    this.recount(cell, 0, this.codes[cell]!);
  }
}
