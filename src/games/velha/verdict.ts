import type { Seat } from '../../core/game.ts';
import { pick, type Random } from '../../core/random.ts';
import type { Clock } from './clock.ts';
import { exactValue, isTiny, perfectMoves } from './exact.ts';
import type { Board } from './lines.ts';
import { Effort } from './search/effort.ts';
import { proven, type Request, search, type Verdict } from './search/search.ts';

/** Leaves room, within a second, to start a worker and draw the move. */
const REPLY_MS = 800;

/** In place of chance, where asking twice should give one answer. */
export const firstChoice: Random = () => 0;

/** Difícil's judgement of an open position on any board. */
export function judge(board: Board, seat: Seat, request: Request): Verdict {
  if (!isTiny(board)) return search(board, seat, request);
  const move = pick(perfectMoves(board, seat), request.random);
  return proven(move, exactValue(board, move, seat));
}

/** The same, for someone who is waiting for a move. */
export const reply = (board: Board, seat: Seat, random: Random, clock: Clock): Verdict =>
  judge(board, seat, { effort: new Effort(clock), ms: REPLY_MS, random, moveOnly: true });
