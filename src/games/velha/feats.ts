import type { Feats, Seat } from '../../core/game.ts';
import { other, winningCells, winningRun, withMark } from './board.ts';
import { type VelhaEvent, type VelhaSetup, velha } from './rules.ts';

/** A block takes a cell where the rival would have won at once. A threat makes such a cell of one's own. */
export function velhaFeats(setup: VelhaSetup, marks: readonly VelhaEvent[], own: Seat): Feats {
  const feats = { blocks: 0, threats: 0 };
  let { board } = velha.start(setup);
  for (const { seat, cell } of marks) {
    const before = board;
    board = withMark(before, cell, seat);
    if (seat !== own) continue;
    if (winningRun(before, cell, other(own))) feats.blocks++;
    if (winningCells(board, own).some((at) => !winningRun(before, at, own))) feats.threats++;
  }
  return feats;
}
