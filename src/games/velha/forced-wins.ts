import type { ForcedWin } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { range } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import type { VelhaSlip, VelhaState } from './rules.ts';
import type { Effort } from './search/effort.ts';
import type { Verdict } from './search/search.ts';
import { winningSequence } from './sequence.ts';

const EACH_MS = 250;
const ALL_MS = 1000;

/**
 * The wins of a match that are worth playing out, by the move that they go with: each from where it
 * could first be forced, and from where it was let go. The latest come first, if time runs short.
 */
export function forcedWins(
  states: readonly VelhaState[],
  verdicts: readonly (Verdict | undefined)[],
  slips: readonly (VelhaSlip | null)[],
  effort: Effort,
): (ForcedWin | undefined)[] {
  const deadline = effort.now() + ALL_MS;
  const isWon = (at: number) => verdicts[at]?.value === 'win';
  const goesOn = (at: number) => isWon(at - 2) && verdicts[at - 1]?.value === 'loss';
  const known = new Map<number, Cell[] | null>();
  function sequenceAt(at: number): Cell[] | null {
    const { board, turn } = must(states[at]);
    if (!known.has(at) && effort.now() < deadline)
      known.set(at, winningSequence(board, turn, must(verdicts[at]).move, effort, EACH_MS));
    return known.get(at) ?? null;
  }

  const wins: (ForcedWin | undefined)[] = [];
  for (const at of range(states.length).reverse()) {
    let from = at;
    const startsHere = isWon(at) && !goesOn(at);
    // What hindsight proved may be too deep to play out, and then the winner's next turn serves.
    while (startsHere && !sequenceAt(from) && isWon(from + 2) && goesOn(from + 2)) from += 2;
    const cells = startsHere && sequenceAt(from);
    if (cells) wins[from] = { cells, wasMissed: false };
    const missed =
      !wins[at] && slips[at]?.kind === 'lost-win' && isWon(at - 1) && sequenceAt(at - 1);
    if (missed) wins[at] = { cells: missed, wasMissed: true };
  }
  return wins;
}
