// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds
import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import { codeTables } from './codes.ts';
import { nearnessOf } from './nearness.ts';
import { FORKS, MAKES_FOUR, MAKES_THREE, WINS } from './patterns.ts';
import type { Position } from './position.ts';
import { LOGIT, MAX_PLY } from './scores.ts';

/** A move is its appeal, with its cell in the low bits. */
const CELL_BITS = 9;
export const NO_CELL = (1 << CELL_BITS) - 1;

/** Moves are sorted a band at a time, since most nodes never get past the first few. */
const BAND = (3 * LOGIT) << CELL_BITS;
/** The appeal added to the last move that refuted a position at the same ply. */
const KILLER = 180;
/** History fades as it nears 2 to this power. */
const HISTORY_BITS = 8;
const LOWEST = -(2 ** 30);

/**
 * The moves worth trying at each ply, best first. `list` leaves a move out only when it provably
 * does no better than one that is listed, so a list whose every move loses is a proof.
 */
export class Moves {
  private readonly moves: Int32Array;
  /** By ply: where its next move, its sorted moves and all its moves end, and its best move. */
  private readonly taken = new Int32Array(MAX_PLY + 1);
  private readonly sorted = new Int32Array(MAX_PLY + 1);
  private readonly ends = new Int32Array(MAX_PLY + 1);
  private readonly tops = new Int32Array(MAX_PLY + 1);
  private readonly killers = new Int32Array(MAX_PLY + 1).fill(NO_CELL);
  /** By `seat * size + cell`: appeal earned, or lost, in this search. */
  private readonly history: Int32Array;
  private readonly tables = codeTables();
  private readonly nearness: ReturnType<typeof nearnessOf>;
  private readonly stoppers = new Int32Array(3);
  private readonly completions = new Int32Array(8);

  constructor(private readonly position: Position) {
    this.moves = new Int32Array((MAX_PLY + 1) * position.size);
    this.history = new Int32Array(2 * position.size);
    this.nearness = nearnessOf(position.board);
  }

  /** Lists the moves of a seat that cannot win at once, and counts them. */
  list(ply: number, seat: Seat): number {
    const { position } = this;
    this.begin(ply);
    if (position.count(WINS, 1 - seat) > 0) this.add(ply, position.winningCell(1 - seat), seat);
    else if (position.count(FORKS, 1 - seat) > 0) this.addDefences(ply, seat);
    else {
      this.addLiveCells(ply, seat);
      if (position.board.exact && this.ends[ply]! > this.taken[ply]!) this.addDeadCells(ply, seat);
    }
    return this.ends[ply]! - this.taken[ply]!;
  }

  /** The same, but of its free moves only the fours and open threes. */
  listThreats(ply: number, seat: Seat): number {
    const { position } = this;
    if (position.count(WINS, 1 - seat) + position.count(FORKS, 1 - seat) > 0) {
      return this.list(ply, seat);
    }
    this.begin(ply);
    for (let cell = 0; cell < position.size; cell++) {
      if (position.threat(cell, seat) >= MAKES_THREE) this.add(ply, cell, seat);
    }
    return this.ends[ply]! - this.taken[ply]!;
  }

  /** The best move not yet taken, or `NO_CELL`. */
  next(ply: number): Cell {
    const at = this.taken[ply]!;
    if (at === this.ends[ply]) return NO_CELL;
    for (let floor = this.tops[ply]! - BAND; at === this.sorted[ply]; floor -= BAND) {
      this.sortDownTo(ply, floor);
    }
    this.taken[ply] = at + 1;
    return this.moves[at]! & NO_CELL;
  }

  /** How far the move last taken falls short of the best in appeal. */
  shortfall(ply: number): number {
    return (this.tops[ply]! >> CELL_BITS) - (this.moves[this.taken[ply]! - 1]! >> CELL_BITS);
  }

  appeal(cell: Cell, seat: Seat): number {
    const { position, tables, nearness } = this;
    return (
      tables.attack[position.code(cell, seat)]! +
      tables.defence[position.code(cell, 1 - seat)]! +
      nearness.own[position.size * position.latest(seat) + cell]! +
      nearness.rival[position.size * position.latest(1 - seat) + cell]! +
      this.history[seat * position.size + cell]!
    );
  }

  /** A move that refuted one position is likely to refute its neighbours. */
  reward(ply: number, cell: Cell, seat: Seat, amount: number): void {
    const at = seat * this.position.size + cell;
    this.history[at]! += amount - ((this.history[at]! * Math.abs(amount)) >> HISTORY_BITS);
    if (amount > 0) this.killers[ply] = cell;
  }

  private begin(ply: number): void {
    this.taken[ply] = this.sorted[ply] = this.ends[ply] = ply * this.position.size;
    this.tops[ply] = LOWEST;
  }

  private add(ply: number, cell: Cell, seat: Seat): void {
    const appeal = this.appeal(cell, seat) + (cell === this.killers[ply] ? KILLER : 0);
    const move = (appeal << CELL_BITS) | cell;
    this.moves[this.ends[ply]!++] = move;
    if (move > this.tops[ply]!) this.tops[ply] = move;
  }

  /**
   * A mark that is in no live line is a pass, and a mark never hurts unless the line is exact.
   * This is `add` for every live cell, written out because the search spends much of its time here.
   */
  private addLiveCells(ply: number, seat: Seat): void {
    const { position, moves, history } = this;
    const { codes, size } = position;
    const { own, rival } = this.nearness;
    const ofX = seat === 0 ? this.tables.attack : this.tables.defence;
    const ofO = seat === 0 ? this.tables.defence : this.tables.attack;
    const ownRow = size * position.latest(seat);
    const rivalRow = size * position.latest(1 - seat);
    const historyRow = size * seat;
    const killer = this.killers[ply]!;
    let end = this.ends[ply]!;
    let top = LOWEST;
    for (let cell = 0; cell < size; cell++) {
      const code = codes[cell]!;
      if (code === 0) continue;
      let appeal = (ofX[code & 0xffff]! + ofO[code >>> 16]! + history[historyRow + cell]!) | 0;
      appeal = (appeal + own[ownRow + cell]! + rival[rivalRow + cell]!) | 0;
      if (cell === killer) appeal += KILLER;
      const move = (appeal << CELL_BITS) | cell;
      moves[end++] = move;
      if (move > top) top = move;
    }
    this.ends[ply] = end;
    this.tops[ply] = top;
  }

  /** Where a mark can spoil its owner's line, a pass may be the only good move. */
  private addDeadCells(ply: number, seat: Seat): void {
    const { position } = this;
    for (let cell = 0; cell < position.size; cell++) {
      if (position.codes[cell] === 0 && position.isFree(cell)) this.add(ply, cell, seat);
    }
  }

  /**
   * Facing a fork, a move must threaten to win or else stop every fork. A fork is stopped on its
   * own cell or, when it would make just two winning cells, on either of them.
   */
  private addDefences(ply: number, seat: Seat): void {
    const { position, stoppers, completions } = this;
    const { codes, sharp } = position;
    const { threat } = this.tables;
    const shift = 16 * seat;
    let count = -1;
    for (let left = position.sharpCount - 1; left >= 0; left--) {
      const cell = sharp[left]!;
      const code = codes[cell]!;
      if (threat[(code >>> shift) & 0xffff]! >= MAKES_FOUR) this.add(ply, cell, seat);
      if (threat[(code >>> (16 - shift)) & 0xffff] !== FORKS || count === 0) continue;
      const justTwo = position.completions(cell, 1 - seat, completions) === 2;
      const one = justTwo ? completions[0]! : cell;
      const another = justTwo ? completions[1]! : cell;
      if (count < 0) {
        stoppers[0] = cell;
        stoppers[1] = one;
        stoppers[2] = another;
        count = justTwo ? 3 : 1;
      }
      for (let at = count - 1; at >= 0; at--) {
        const stopper = stoppers[at]!;
        if (stopper !== cell && stopper !== one && stopper !== another) {
          stoppers[at] = stoppers[--count]!;
        }
      }
    }
    for (let at = 0; at < count; at++) {
      if (position.threat(stoppers[at]!, seat) < MAKES_FOUR) this.add(ply, stoppers[at]!, seat);
    }
  }

  private sortDownTo(ply: number, floor: number): void {
    const { moves } = this;
    const start = this.sorted[ply]!;
    let sorted = start;
    for (let at = start, end = this.ends[ply]!; at < end; at++) {
      const move = moves[at]!;
      if (move < floor) continue;
      moves[at] = moves[sorted]!;
      let to = sorted++;
      for (; to > start && moves[to - 1]! < move; to--) moves[to] = moves[to - 1]!;
      moves[to] = move;
    }
    this.sorted[ply] = sorted;
  }
}
