import type { Clock, Mind, Seat } from '../../core/game.ts';
import type { Board } from './board.ts';
import { other } from './board.ts';
import { firstChoice, reply, velhaAnswer, velhaMove } from './opponents.ts';
import { choiceCell } from './questions.ts';
import { reviewVelha, withDecisive } from './review.ts';
import type { VelhaEvent, VelhaHint, VelhaParts } from './rules.ts';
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

/** With questions, turns are lost by chance and no line can be forced, so only the answers are judged. */
const answerSlips = (events: readonly VelhaEvent[]): (VelhaParts['slip'] | null)[] =>
  events
    .filter((event) => event.type === 'answer')
    .map(({ ok, prompt, right }) =>
      ok ? null : { kind: 'wrong-answer', better: [], prompt, right },
    );

export const mind: Mind<VelhaParts> = {
  move({ view, events }, level, random, clock) {
    const last = events.at(-1);
    return last?.type === 'ask'
      ? choiceCell(view, velhaAnswer(last.choices.length, last.right, level, random))
      : velhaMove(view, view.turn, level, random, clock);
  },
  hint({ view }, clock) {
    const hint = velhaHint(view, view.turn, clock);
    // What is proven of plain play does not hold where a turn can be lost.
    const isProof = ['forces-win', 'holds-draw', 'resists'].includes(hint.reason);
    return view.quiz && isProof ? { ...hint, reason: 'promising' } : hint;
  },
  slips({ view, events }, clock) {
    if (view.quiz) return answerSlips(events);
    const cells = events.flatMap((event) => (event.type === 'mark' ? event.cell : []));
    return withDecisive(reviewVelha(view, cells, clock), view.outcome?.winner ?? null);
  },
  par: () => null,
};
