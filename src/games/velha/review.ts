import type { Cell } from '../../core/grid.ts';
import { must } from '../../core/result.ts';
import type { Clock } from './clock.ts';
import { moveScore, perfectMoves } from './exact.ts';
import type { Shape } from './lines.ts';
import { velha } from './rules.ts';

export interface VelhaSlip {
  /** `lost-win`: a won position became something less. `lost-draw`: a safe one became lost. */
  kind: 'lost-win' | 'lost-draw';
  better: Cell;
  /** False when the verdict is the search's estimate. */
  proven: boolean;
}

/** For each cell played, what it threw away, if anything. */
export function reviewVelha(
  shape: Shape,
  cells: readonly Cell[],
  _clock: Clock,
): (VelhaSlip | null)[] {
  let state = velha.start(shape);
  return cells.map((cell, index) => {
    const { board } = state;
    const seat = index % 2;
    const played = velha.play(state, cell);
    state = must(played.ok ? played.value.state : null);
    const better = must(perfectMoves(board, seat)[0]);
    const had = Math.sign(moveScore(board, better, seat));
    if (Math.sign(moveScore(board, cell, seat)) === had) return null;
    return { kind: had > 0 ? 'lost-win' : 'lost-draw', better, proven: true };
  });
}
