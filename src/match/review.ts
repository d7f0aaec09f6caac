import type { Clock, Comment, Mind } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { AnyParts, GameEvent, Slip, View } from '../games/registry.ts';
import { eventsUpTo, lastPosition, pathTo } from './position.ts';
import type { MatchRecord } from './record.ts';

export interface ReviewStep extends Comment<Slip> {
  /** The board after the move. */
  view: View;
  events: GameEvent[];
  /** The cells to point at as the better move. */
  better: Cell[];
}

export interface Review {
  record: MatchRecord;
  /** The empty board, and then each move. Moves that were taken back are left out. */
  steps: ReviewStep[];
  /** The end, with every card showing. */
  final: View;
  /** In memory, the moves that perfect recall averages alone on this board. */
  perfectRecall: number | null;
}

export function reviewMatch(record: MatchRecord, mind: Mind<AnyParts>, clock: Clock): Review {
  const last = lastPosition(record);
  const final = last.view();
  const comments = mind.comments({ view: final, events: eventsUpTo(last) }, clock);

  const steps: ReviewStep[] = [];
  let pending: GameEvent[] = [];
  for (const position of pathTo(last)) {
    pending.push(...position.events);
    const view = position.view();
    if (view.moves < steps.length) continue;
    // A card turned by someone who then left is no part of the next move.
    const mover = pending.at(-1)?.seat;
    const comment = comments[steps.length] ?? { slip: null };
    steps.push({
      ...comment,
      view,
      events: pending.filter((event) => event.seat === mover || !('cell' in event)),
      better: comment.slip ? [comment.slip.better].flat() : [],
    });
    pending = [];
  }
  return { record, steps, final, perfectRecall: mind.par(final) };
}
