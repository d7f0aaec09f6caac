// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds
import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import type { Board } from '../board.ts';
import { codeTables, TALLY_BITS, tallyShift } from './codes.ts';
import { Evaluation } from './evaluation.ts';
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

/** Places in a level's `state`, each with a word for either seat or half of the hash. */
const TALLY = 0;
const HASH = 2;
const LATEST = 4;
/** And one each for the lengths of `sharp` and of the journal. */
const SHARP = 6;
const WRITTEN = 7;
const STATE = WRITTEN + 1;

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
  private readonly tallies = codeTables().tally;
  private readonly tracks: Int32Array;
  /** By level, which is a count of marks placed. The present one starts at `top`. */
  private readonly state: Int32Array;
  private top = 0;
  /** For each change that a mark made: the cell, its word before, and its word after. */
  private readonly journal: Int32Array;
  private readonly evaluation: Evaluation;
  /** Many positions are never evaluated, so the evaluation has followed only as far as this `top`. */
  private followed = 0;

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
    this.state = new Int32Array((this.size + 1) * STATE);
    this.journal = new Int32Array(3 * this.size * (8 * this.geometry.reach + 1));
    this.evaluation = new Evaluation(this.size);
    for (let cell = 0; cell < this.size; cell++) {
      const seat = board.marks[cell] ?? null;
      if (seat === null) continue;
      this.toggle(cell, seat);
      this.rehash(cell, seat);
    }
    for (let cell = 0; cell < this.size; cell++) {
      const word = board.marks[cell] === null ? this.survey(cell, this.tracks) : 0;
      this.codes[cell] = word;
      this.recount(cell, 0, word);
      this.journal[3 * cell + 1] = this.survey(cell, this.geometry.emptyTracks);
      this.journal[3 * cell + 2] = word;
    }
    this.evaluation.follow(0, 0, this.journal, 0, 3 * this.size);
    this.state.fill(this.size, LATEST, LATEST + 2);
  }

  place(cell: Cell, seat: Seat): void {
    const { codes, state, journal, tracks, pairs, exact } = this;
    const { steps, track, along, reach } = this.geometry;
    const bits = viewBits(this.line);
    const view = (1 << bits) - 1;
    const top = this.top + STATE;
    for (let at = top; at < top + STATE; at++) state[at] = state[at - STATE]!;
    this.top = top;
    const start = state[top + WRITTEN]!;
    const own = codes[cell]!;
    journal[start] = cell;
    journal[start + 1] = own;
    journal[start + 2] = 0;
    let written = start + 3;
    codes[cell] = 0;
    if (hasFour(own)) this.recount(cell, own, 0);
    this.rehash(cell, seat);

    for (let direction = 0; direction < 4; direction++) {
      const ray = 4 * cell + direction;
      const row = track[ray]! << 1;
      const place = along[ray]!;
      tracks[row + seat]! ^= 1 << (place + reach);
      const shift = PATTERN_BITS * direction;
      const mask = BOTH_SEATS << shift;
      // Where no line through the mark was open, it changes nothing, unless it can make one too long.
      if ((own & mask) === 0 && exact === null) continue;
      const step = steps[direction]!;
      const origin = (cell - Math.imul(place, step)) | 0;
      const xs = tracks[row]!;
      const os = tracks[row + 1]!;
      let free = (~(xs | os) & (((2 << (2 * reach)) - 1) << place)) >> reach;
      while (free !== 0) {
        const at = 31 - Math.clz32(free);
        free ^= 1 << at;
        const near = (origin + Math.imul(at, step)) | 0;
        const before = codes[near]!;
        const pair =
          exact === null
            ? pairs[(((xs >> at) & view) << bits) | ((os >> at) & view)]!
            : exact.pair(xs >> at, os >> at);
        const change = (before ^ ((pair | (pair << 12)) << shift)) & mask;
        const after = before ^ change;
        codes[near] = after;
        journal[written] = near;
        journal[(written + 1) | 0] = before;
        journal[(written + 2) | 0] = after;
        // The entry is kept only if it changed something, without a branch to mispredict.
        written = (written + (((change | (0 - change)) >> 31) & 3)) | 0;
        if (hasFour(before) || hasFour(after)) this.recount(near, before, after);
      }
    }
    state[top + WRITTEN] = written;
    state[top + LATEST + seat] = cell;
  }

  lift(cell: Cell, seat: Seat): void {
    const { codes, state, journal } = this;
    const end = state[this.top + WRITTEN]!;
    this.top -= STATE;
    for (let at = state[this.top + WRITTEN]!; at < end; at += 3) {
      codes[journal[at]!] = journal[at + 1]!;
    }
    this.toggle(cell, seat);
    if (this.followed > this.top) this.followed = this.top;
  }

  /** The low half of the hash also tells whose turn it is. */
  hashLow(seat: Seat): number {
    return this.state[this.top + HASH]! ^ seat;
  }

  hashHigh(): number {
    return this.state[this.top + HASH + 1]!;
  }

  get sharpCount(): number {
    return this.state[this.top + SHARP]!;
  }

  /** Where `seat` last played in the search; `size` when it has not yet. */
  latest(seat: Seat): Cell {
    return this.state[this.top + LATEST + seat]!;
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
    return (this.state[this.top + TALLY + seat]! >> tallyShift(threat)) & ((1 << TALLY_BITS) - 1);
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
    const { state, evaluation, top } = this;
    for (let at = this.followed; at < top; at += STATE) {
      const level = at / STATE;
      const end = state[at + STATE + WRITTEN]!;
      evaluation.follow(level, level + 1, this.journal, state[at + WRITTEN]!, end);
    }
    this.followed = top;
    return evaluation.estimate(top / STATE, seat);
  }

  /** Puts a mark on its four tracks, or takes it off. */
  private toggle(cell: Cell, seat: Seat): void {
    const { track, along, reach } = this.geometry;
    for (let ray = 4 * cell; ray < 4 * cell + 4; ray++) {
      this.tracks[2 * track[ray]! + seat]! ^= 1 << (along[ray]! + reach);
    }
  }

  private rehash(cell: Cell, seat: Seat): void {
    const { zobrist } = this.geometry;
    this.state[this.top + HASH]! ^= zobrist[4 * cell + 2 * seat]!;
    this.state[this.top + HASH + 1]! ^= zobrist[4 * cell + 2 * seat + 1]!;
  }

  /** Follows a change in a cell that has, or had, a four. */
  private recount(cell: Cell, before: number, after: number): void {
    const { state, tallies, top } = this;
    state[top + TALLY]! += tallies[after & 0xffff]! - tallies[before & 0xffff]!;
    state[top + TALLY + 1]! += tallies[after >>> 16]! - tallies[before >>> 16]!;
    const at = this.sharpAt[cell]!;
    const count = state[top + SHARP]!;
    if (!hasFour(after) || (at < count && this.sharp[at] === cell)) return;
    this.sharpAt[cell] = count;
    this.sharp[count] = cell;
    state[top + SHARP] = count + 1;
  }

  /** Works out a free cell's word from nothing. */
  private survey(cell: Cell, tracks: Int32Array): number {
    const { track, along } = this.geometry;
    const bits = viewBits(this.line);
    const view = (1 << bits) - 1;
    let word = 0;
    for (let ray = 4 * cell; ray < 4 * cell + 4; ray++) {
      const xs = tracks[2 * track[ray]!]! >> along[ray]!;
      const os = tracks[2 * track[ray]! + 1]! >> along[ray]!;
      const pair = this.exact?.pair(xs, os) ?? this.pairs[((xs & view) << bits) | (os & view)]!;
      word |= ((pair | (pair << 12)) & BOTH_SEATS) << (PATTERN_BITS * (ray & 3));
    }
    return word;
  }
}
