import type { Cell } from '../core/grid.ts';
import { type MemorySlip, reviewMemory } from '../games/memory/review.ts';
import { perfectRecallMean } from '../games/memory/strategy.ts';
import type { Clock } from '../games/velha/clock.ts';
import { reviewVelha, type VelhaSlip } from '../games/velha/review.ts';
import { eventsUpTo, type GameEvent, pathTo, type View } from './position.ts';
import type { MatchRecord } from './record.ts';
import { lastPosition } from './replay.ts';

export type Slip = MemorySlip | VelhaSlip;

export interface ReviewStep {
  /** The board after the move. */
  view: View;
  events: GameEvent[];
  slip: Slip | null;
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

export function reviewMatch(record: MatchRecord, clock: Clock): Review {
  const last = lastPosition(record);
  const events = eventsUpTo(last);
  const slips: (Slip | null)[] =
    record.game === 'velha'
      ? reviewVelha(
          record.setup,
          events.flatMap((event) => (event.type === 'mark' ? event.cell : [])),
          clock,
        )
      : reviewMemory(events.filter((event) => event.type !== 'mark'));

  const steps: ReviewStep[] = [];
  let pending: GameEvent[] = [];
  for (const position of pathTo(last)) {
    pending.push(...position.events);
    if (pending.at(-1)?.type === 'flip') continue;
    const slip = slips[steps.length - 1] ?? null;
    steps.push({
      view: position.view(),
      events: pending,
      slip,
      better: slip ? [slip.better].flat() : [],
    });
    pending = [];
  }
  const perfectRecall =
    record.game === 'memory' ? perfectRecallMean(record.setup.pairs.length) : null;
  return { record, steps, final: last.view(), perfectRecall };
}
