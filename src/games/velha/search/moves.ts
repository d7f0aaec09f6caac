// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds
import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import { FORKS, MAKES_FOUR, WINS } from './patterns.ts';
import type { Position } from './position.ts';
import { MAX_PLY } from './scores.ts';

/** A move is its rank in the order of trial, with its cell in the low bits. */
const CELL_BITS = 9;
const CELL_MASK = (1 << CELL_BITS) - 1;
const FIRST = 1 << 20;
const STOPS_FORK = 1 << 12;

export const NO_CELL = CELL_MASK;

/**
 * The moves worth trying at each ply. A move is left out only when it provably does no better
 * than one that is listed, so a list whose every move loses is a proof.
 */
export class Moves {
  private readonly moves: Int32Array;
  private readonly forksStopped: Uint8Array;
  private end = 0;

  constructor(private readonly position: Position) {
    this.moves = new Int32Array((MAX_PLY + 1) * position.size);
    this.forksStopped = new Uint8Array(position.size);
  }

  /** Lists the moves of a seat that cannot win at once, `favourite` first, and counts them. */
  list(ply: number, seat: Seat, favourite: Cell): number {
    const { position } = this;
    const start = ply * position.size;
    this.end = start;
    if (position.count(WINS, 1 - seat) > 0) this.add(position.find(WINS, 1 - seat), 0, favourite);
    else if (position.count(FORKS, 1 - seat) > 0) this.addDefences(seat, favourite);
    else this.addLiveCells(seat, favourite);
    return this.end - start;
  }

  /** The best move from `index` on. Sorting as it goes spares the work after a cut-off. */
  take(ply: number, index: number, count: number): Cell {
    const { moves } = this;
    const start = ply * this.position.size;
    let best = start + index;
    for (let at = best + 1; at < start + count; at++) if (moves[at]! > moves[best]!) best = at;
    const move = moves[best]!;
    moves[best] = moves[start + index]!;
    return move & CELL_MASK;
  }

  private add(cell: Cell, rank: number, favourite: Cell): void {
    this.moves[this.end++] = ((cell === favourite ? FIRST : rank) << CELL_BITS) | cell;
  }

  /** A mark that is in no live line is a pass, and in this game a mark never hurts its owner. */
  private addLiveCells(seat: Seat, favourite: Cell): void {
    const { position } = this;
    for (let cell = 0; cell < position.size; cell++) {
      const appeal = position.taken[cell] ? 0 : position.appeal(cell, seat);
      if (appeal > 0) this.add(cell, appeal, favourite);
    }
  }

  /** Facing a fork, a move must stop every fork or else threaten to win. */
  private addDefences(seat: Seat, favourite: Cell): void {
    const { position, forksStopped } = this;
    const { firstLink, linkRay } = position.geometry;
    const rival = 1 - seat;
    const forks = position.count(FORKS, rival);
    // Whatever stops them all is on a line through the first.
    const first = position.find(FORKS, rival);
    forksStopped.fill(0);
    forksStopped[first] = this.countStopped(first, rival);
    for (let link = firstLink[first]!; link < firstLink[first + 1]!; link++) {
      const cell = linkRay[link]! >> 2;
      if (!position.taken[cell]) forksStopped[cell] = this.countStopped(cell, rival);
    }
    for (let cell = 0; cell < position.size; cell++) {
      const stops = forksStopped[cell] === forks;
      if (stops || position.threat(cell, seat) >= MAKES_FOUR) {
        this.add(cell, position.appeal(cell, seat) + (stops ? STOPS_FORK : 0), favourite);
      }
    }
  }

  private countStopped(cell: Cell, rival: Seat): number {
    const { position } = this;
    const { firstLink, linkRay } = position.geometry;
    let stopped = position.threat(cell, rival) === FORKS ? 1 : 0;
    for (let link = firstLink[cell]!; link < firstLink[cell + 1]!; link++) {
      if (position.threat(linkRay[link]! >> 2, rival) !== FORKS) continue;
      if (position.threatIfBlocked(link, rival) < FORKS) stopped++;
    }
    return stopped;
  }
}
