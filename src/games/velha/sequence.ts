import type { Seat } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { allBest } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import { type Board, freeCells, other, winningCells, winningRun, withMark } from './board.ts';
import { firstChoice, judge } from './opponents.ts';
import { Deepening } from './search/deepening.ts';
import type { Effort } from './search/effort.ts';
import { MAKES_FOUR } from './search/patterns.ts';
import { Position } from './search/position.ts';
import { WON } from './search/scores.ts';
import { Table } from './search/table.ts';
import { isTiny, perfectWin } from './whole-tree.ts';

/** Every defence loses, so choosing one needs no proof and little time. */
const DEFENCE_SHARE = 0.01;
const DEFENCE_MS = 20;
/** A proof may take this much of the time left, which keeps some for a weaker defence. */
const PROOF_SHARE = 0.6;
/** A line is worth finishing late: with no defence left to try, a proof gets twice `ms`, and at least this. */
const LAST_RESORT_MS = 250;
const LEAST_PROOF_MS = 10;
const DEFENCES_TRIED = 3;

/** The loser's replies, the most stubborn first. The last gives up, and is the easiest to refute. */
function defences(board: Board, loser: Seat, table: Table, effort: Effort, ms: number): Cell[] {
  const winner = other(loser);
  const blocks = winningCells(board, winner);
  if (blocks.length > 0) return blocks.slice(0, 1);
  const position = new Position(board);
  const danger = (cell: Cell) => position.threat(cell, winner);
  const isSpite = (cell: Cell) =>
    position.threat(cell, loser) >= MAKES_FOUR && danger(cell) < MAKES_FOUR;
  const root = new Deepening(position, loser, table, effort, firstChoice);
  for (const cell of root.open.filter(isSpite)) root.discard(cell, -WON);
  const listed = [...root.open];
  root.run(effort.now() + ms, 1);
  const free = freeCells(board);
  // With no move that stops every fork, it still stands in the way of one.
  const stubborn = listed.length > 0 ? [root.best ?? [], listed].flat() : allBest(free, danger);
  const idle = allBest(free, (cell) => -danger(cell) - position.threat(cell, loser));
  return [...[...new Set(stubborn)].slice(0, DEFENCES_TRIED), ...idle.slice(0, 1)];
}

/**
 * The moves of both sides from `first`, a proven win for `seat`, to the winning mark. Each move of
 * the winner is proven in its turn. It takes a small part of `ms` as a rule, and overruns it
 * before giving up with null.
 */
export function winningSequence(
  board: Board,
  seat: Seat,
  first: Cell,
  effort: Effort,
  ms: number,
): Cell[] | null {
  if (isTiny(board)) return perfectWin(board, seat, first);
  const deadline = effort.now() + ms;
  const loser = other(seat);
  // One table serves the whole line, so each proof mostly follows from the one before.
  const table = new Table(ms);
  const defenceMs = Math.min(DEFENCE_MS, DEFENCE_SHARE * ms);
  const ask = (at: Board, of: Seat, allowance: number) =>
    judge(at, of, { effort, ms: allowance, random: firstChoice, table });

  /** Whether a line still wins from `before`, with a quick proof for each of the winner's moves. */
  function stands(before: Board, [move, defence, ...rest]: Cell[]): boolean {
    const wins = winningCells(before, seat);
    if (defence === undefined) return wins.includes(must(move));
    const attacked = withMark(before, must(move), seat);
    const blocks = winningCells(attacked, seat);
    if (wins.length > 0 || (blocks.length > 0 && !blocks.includes(defence))) return false;
    return (
      stands(withMark(attacked, defence, loser), rest) &&
      ask(attacked, loser, defenceMs).value === 'loss'
    );
  }

  function from(before: Board, move: Cell): Cell[] | null {
    if (winningRun(before, move, seat)) return [move];
    const attacked = withMark(before, move, seat);
    const replies = defences(attacked, loser, table, effort, defenceMs);
    for (const defence of replies) {
      const defended = withMark(attacked, defence, loser);
      const share = PROOF_SHARE * (deadline - effort.now());
      const allowance =
        defence === replies[replies.length - 1] ? Math.max(LAST_RESORT_MS, 2 * ms) : share;
      const verdict = ask(defended, seat, Math.max(LEAST_PROOF_MS, allowance));
      const rest = verdict.value === 'win' && from(defended, verdict.move);
      if (!rest) continue;
      // A proof may take in a threat that it does not need.
      const idle = before !== board && effort.now() < deadline && stands(before, rest);
      return idle ? rest : [move, defence, ...rest];
    }
    return null;
  }
  return from(board, first);
}
