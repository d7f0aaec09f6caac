import { fail, ok, type Result } from '../core/result.ts';
import { firstPosition, type Position } from './position.ts';
import type { MatchRecord, Step } from './record.ts';

/** `step` counts from 1. */
export type BrokenReplay = { code: 'illegal-step'; step: number } | { code: 'illegal-ending' };

function advance(position: Position, step: Step, record: MatchRecord): Position | null {
  if (typeof step === 'number') {
    const played = position.play(step);
    return played.ok ? played.value : null;
  }
  if (position.view().outcome) return null;
  if (step === 'hint') return position;
  return record.game === 'velha' ? position.previous : null;
}

/** Rebuilds a match from its dealt board. It calls no shuffle, deck or opponent. */
export function replay(record: MatchRecord): Result<Position, BrokenReplay> {
  let position = firstPosition(record);
  for (const [index, step] of record.steps.entries()) {
    const next = advance(position, step, record);
    if (!next) return fail({ code: 'illegal-step', step: index + 1 });
    position = next;
  }
  if (!record.ending) return ok(position);
  if (position.view().outcome) return fail({ code: 'illegal-ending' });
  return ok(position.forfeit(record.ending.seats));
}

/** For a record that the referee wrote or that `parseRecord` accepted. */
export function lastPosition(record: MatchRecord): Position {
  const replayed = replay(record);
  if (!replayed.ok) throw new Error(`Match ${record.id} does not replay: ${replayed.error.code}`);
  return replayed.value;
}
