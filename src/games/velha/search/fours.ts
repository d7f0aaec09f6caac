// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds
import type { Seat } from '../../../core/game.ts';
import type { Cell } from '../../../core/grid.ts';
import type { Effort } from './effort.ts';
import { FORKS, MAKES_FOUR, MAKES_FOUR_AND_MORE, WINS } from './patterns.ts';
import type { Position } from './position.ts';

const MAX_FOURS = 12;

/** Plies to an end that needs no search: positive when `seat`, to move, wins; 0 when there is none. */
export function plainEnd(position: Position, seat: Seat): number {
  if (position.count(WINS, seat) > 0) return 1;
  const blocksNeeded = position.count(WINS, 1 - seat);
  if (blocksNeeded > 1) return -2;
  return blocksNeeded === 0 && position.count(FORKS, seat) > 0 ? 3 : 0;
}

/** Looks for a win made of fours alone. Each has a single answer, so what it finds is a proof. */
export class Fours {
  constructor(
    private readonly position: Position,
    private readonly effort: Effort,
  ) {}

  /** Plies to the win, or 0 when none was found. Neither seat may have a winning cell. */
  winIn(seat: Seat): number {
    const { position } = this;
    let left = position.count(MAKES_FOUR_AND_MORE, seat);
    for (let at = position.sharpCount - 1; left > 0; at--) {
      const cell = position.sharp[at]!;
      if (position.threat(cell, seat) !== MAKES_FOUR_AND_MORE) continue;
      left--;
      const plies = this.play(cell, seat, MAX_FOURS);
      if (plies > 0) return plies;
    }
    return 0;
  }

  private play(four: Cell, seat: Seat, left: number): number {
    const { position } = this;
    if (left === 0 || this.effort.spend()) return 0;
    position.place(four, seat);
    const block = position.winningCell(seat);
    position.place(block, 1 - seat);
    const plies = this.follow(four, seat, left - 1);
    position.lift(block, 1 - seat);
    position.lift(four, seat);
    return plies > 0 ? plies + 2 : 0;
  }

  /** Goes on only with fours in line with the last, so that unrelated ones are not permuted. */
  private follow(latest: Cell, seat: Seat, left: number): number {
    const { position } = this;
    const end = plainEnd(position, seat);
    if (end !== 0) return Math.max(0, end);
    if (position.count(WINS, 1 - seat) > 0) {
      const block = position.winningCell(1 - seat);
      return position.threat(block, seat) >= MAKES_FOUR ? this.play(block, seat, left) : 0;
    }
    if (position.count(MAKES_FOUR_AND_MORE, seat) === 0) return 0;
    const { steps, along, first, last } = position.geometry;
    for (let ray = 4 * latest; ray < 4 * latest + 4; ray++) {
      for (let place = first[ray]!; place <= last[ray]!; place++) {
        const cell = latest + (place - along[ray]!) * steps[ray & 3]!;
        if (position.threat(cell, seat) !== MAKES_FOUR_AND_MORE) continue;
        const plies = this.play(cell, seat, left);
        if (plies > 0) return plies;
      }
    }
    return 0;
  }
}
