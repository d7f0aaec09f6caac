import type { Clock, Mind, Seat } from '../../core/game.ts';
import type { Board } from './board.ts';
import { other } from './board.ts';
import { firstChoice, reply, velhaMove } from './opponents.ts';
import { reviewVelha, withDecisive } from './review.ts';
import type { VelhaHint, VelhaParts } from './rules.ts';
import { FORKS, MAKES_THREE, WINS } from './search/patterns.ts';
import { Position } from './search/position.ts';
import type { Verdict } from './search/search.ts';

/** What can be seen on the board comes first, then what was proven, and last what only seems so. */
function reasonFor(board: Board, seat: Seat, { move, value }: Verdict): VelhaHint['reason'] {
  const position = new Position(board);
  const rival = other(seat);
  const makes = position.threat(move, seat);
  const denies = position.threat(move, rival);
  if (makes === WINS) return 'wins';
  if (denies === WINS) return 'blocks';
  if (makes === FORKS) return 'forks';
  if (value === 'win') return 'forces-win';
  if (value === 'loss') return 'resists';
  const facedFork = position.count(FORKS, rival) > 0;
  if (value === 'draw') return facedFork ? 'stops-fork' : 'holds-draw';
  position.place(move, seat);
  if (facedFork && position.count(FORKS, rival) === 0) return 'stops-fork';
  if (makes >= MAKES_THREE) return 'threatens';
  return denies >= MAKES_THREE ? 'defends' : 'promising';
}

export function velhaHint(board: Board, seat: Seat, clock: Clock): VelhaHint {
  const verdict = reply(board, seat, firstChoice, clock);
  return { cell: verdict.move, reason: reasonFor(board, seat, verdict) };
}

export const mind: Mind<VelhaParts> = {
  move: ({ view }, level, random, clock) => velhaMove(view, view.turn, level, random, clock),
  hint: ({ view }, clock) => velhaHint(view, view.turn, clock),
  slips: ({ view, events }, clock) =>
    withDecisive(
      reviewVelha(
        view,
        events.map(({ cell }) => cell),
        clock,
      ),
      view.outcome?.winner ?? null,
    ),
  par: () => null,
};
