// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds
import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import type { Board } from '../board.ts';
import type { Effort } from './effort.ts';
import { symmetriesOf } from './symmetry.ts';
import { MISSING, type Table } from './table.ts';
import { openWindows } from './windows.ts';

/** Sets of cells are the bits of one small integer. */
export const MAX_SOLVER_CELLS = 30;

/** A line that lacks `n` marks weighs `FULL / 2 ** n`. */
const FULL = 64;
/** Keeps the two questions, whether X wins and whether O wins, apart in one table. */
const ATTACKER_BIT = MAX_SOLVER_CELLS;

const indexOf = (bit: number): number => 31 - Math.clz32(bit);
const isSeveral = (set: number): boolean => (set & (set - 1)) !== 0;

function sizeOf(set: number): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** One seat's marks and the lines that it can still finish. */
class Side {
  marks = 0;
  /** These five are filled in by `survey`. */
  wins = 0;
  fours = 0;
  forks = 0;
  potential = 0;
  /** The cells on which a mark would add to one of those lines, block it or spoil it. */
  touched = 0;
  /** By cell: where the seat would then win, after a mark there. */
  private readonly partners = new Int32Array(MAX_SOLVER_CELLS);

  /** `lines` has two sets for each: its cells, and those on which the seat's own mark spoils it. */
  constructor(private readonly lines: Int32Array) {}

  /** Also adds the weight of each live line to its free cells in `weights`, from `base` on. */
  survey(blocked: number, weights: Int32Array, base: number): void {
    const { lines, partners } = this;
    this.wins = this.fours = this.forks = this.potential = this.touched = 0;
    for (let index = 0; index < lines.length; index += 2) {
      if (lines[index]! & blocked || lines[index + 1]! & this.marks) continue;
      this.touched |= lines[index]! | lines[index + 1]!;
      const lacking = lines[index]! & ~this.marks;
      const size = sizeOf(lacking);
      this.potential += FULL >> size;
      if (size === 1) this.wins |= lacking;
      for (let rest = lacking; rest !== 0; rest &= rest - 1) {
        const bit = rest & -rest;
        const cell = indexOf(bit);
        weights[base + cell]! += FULL >> size;
        if (size !== 2) continue;
        partners[cell] = (this.fours & bit ? partners[cell]! : 0) | (lacking ^ bit);
        this.fours |= bit;
        if (isSeveral(partners[cell])) this.forks |= bit;
      }
    }
  }

  /** The cells on which one rival mark stops every fork: all of them when there is no fork. */
  forkStoppers(): number {
    let stoppers = -1;
    for (let rest = this.forks; rest !== 0; rest &= rest - 1) {
      const fork = rest & -rest;
      const partners = this.partners[indexOf(fork)]!;
      stoppers &= sizeOf(partners) === 2 ? fork | partners : fork;
    }
    return stoppers;
  }
}

/**
 * Plays a position with few live cells out to the end, which is what it takes to prove a draw.
 * It asks one question at a time: can the attacker force a win? With an exact line a pass can
 * matter, so `live` must then be every free cell.
 */
export class Solver {
  private readonly sides: Side[];
  private readonly weights = new Int32Array((MAX_SOLVER_CELLS + 1) * MAX_SOLVER_CELLS);
  /** By symmetry and cell: the bit of its image. */
  private readonly mirrors: Int32Array;
  /** By `2 * symmetry + seat`: the image of the seat's marks. */
  private readonly images: Int32Array;
  private readonly exact: boolean;
  private attacker: Seat = 0;

  constructor(
    board: Board,
    private readonly live: readonly Cell[],
    private readonly table: Table,
    private readonly effort: Effort,
  ) {
    this.exact = board.exact === true;
    const lacking = (window: Cell[]) =>
      window.reduce((set, cell) => (board.marks[cell] === null ? set | this.bit(cell) : set), 0);
    this.sides = [0, 1].map((seat) => {
      const lines = live
        .flatMap((cell) => openWindows(board, cell, seat))
        .map(({ cells, flanks }) => [lacking(cells), lacking(flanks)]);
      const distinct = new Map(lines.map((line) => [line.join(), line]));
      return new Side(Int32Array.from([...distinct.values()].flat()));
    });
    const symmetries = symmetriesOf(board);
    this.mirrors = Int32Array.from(
      symmetries.flatMap((images) => live.map((cell) => this.bit(images[cell]!))),
    );
    this.images = new Int32Array(2 * symmetries.length);
  }

  /**
   * The first of `cells` with which `seat` wins, when it is the attacker, or else keeps the attacker
   * from winning. None of them may win at once. It means nothing once the effort is exhausted.
   */
  firstToSucceed(cells: readonly Cell[], seat: Seat, attacker: Seat): Cell | undefined {
    this.attacker = attacker;
    return cells.find((cell) => this.succeedsWith(this.bit(cell), seat, 0));
  }

  private bit(cell: Cell): number {
    return 1 << this.live.indexOf(cell);
  }

  private succeedsWith(bit: number, seat: Seat, ply: number): boolean {
    this.toggle(bit, seat);
    const refuted = this.succeeds(1 - seat, ply + 1);
    this.toggle(bit, seat);
    return !refuted;
  }

  private toggle(bit: number, seat: Seat): void {
    const { images, mirrors } = this;
    this.sides[seat]!.marks ^= bit;
    for (let at = seat, from = indexOf(bit); at < images.length; at += 2) {
      images[at]! ^= mirrors[from]!;
      from += this.live.length;
    }
  }

  private succeeds(seat: Seat, ply: number): boolean {
    const { table, effort, images } = this;
    if (effort.spend()) return false;
    // Mirror images share an entry, under the least of their keys.
    let least = 0;
    for (let at = 2; at < images.length; at += 2) {
      if ((images[at]! - images[least]! || images[at + 1]! - images[least + 1]!) < 0) least = at;
    }
    const low = images[least]!;
    const high = images[least + 1]! | (this.attacker << ATTACKER_BIT);
    const entry = table.find(low, high);
    if (entry !== MISSING) return table.value(entry) === 1;
    const success = this.decide(seat, ply);
    if (!effort.exhausted) table.store(low, high, Number(success), 1);
    return success;
  }

  private decide(seat: Seat, ply: number): boolean {
    const { weights } = this;
    const mine = this.sides[seat]!;
    const theirs = this.sides[1 - seat]!;
    const base = ply * MAX_SOLVER_CELLS;
    for (let cell = 0; cell < MAX_SOLVER_CELLS; cell++) weights[base + cell] = 0;
    mine.survey(theirs.marks, weights, base);
    theirs.survey(mine.marks, weights, base);

    if (mine.wins !== 0) return true;
    if (isSeveral(theirs.wins)) return false;
    // Erdős and Selfridge: below these weights, the defender can block every line, spoilt or not.
    if (seat === this.attacker && mine.potential < FULL / 2) return false;
    if (seat !== this.attacker && theirs.potential < FULL) return true;
    if (theirs.wins !== 0) return this.succeedsWith(theirs.wins, seat, ply);
    if (mine.forks !== 0) return true;

    if (this.exact) this.weighPasses(base, mine, theirs);
    const allowed = theirs.forkStoppers() | mine.fours;
    for (let cell = this.takeHeaviest(base, allowed); cell >= 0; ) {
      if (this.succeedsWith(1 << cell, seat, ply)) return true;
      if (this.effort.exhausted) return false;
      cell = this.takeHeaviest(base, allowed);
    }
    return false;
  }

  /** Puts cells in no live line last among the moves. Those that touch none are all alike. */
  private weighPasses(base: number, mine: Side, theirs: Side): void {
    const free = ((1 << this.live.length) - 1) & ~(mine.marks | theirs.marks);
    const idle = free & ~(mine.touched | theirs.touched);
    for (let rest = (free & ~idle) | (idle & -idle); rest !== 0; rest &= rest - 1) {
      this.weights[base + indexOf(rest & -rest)]! += 1;
    }
  }

  /** -1 when only cells in no live line are left. */
  private takeHeaviest(base: number, allowed: number): number {
    const { weights } = this;
    let best = -1;
    let heaviest = 0;
    for (let cell = 0; cell < this.live.length; cell++) {
      if (weights[base + cell]! > heaviest && allowed & (1 << cell)) {
        heaviest = weights[base + cell]!;
        best = cell;
      }
    }
    if (best >= 0) weights[base + best] = 0;
    return best;
  }
}
