import { activityOf } from '../activities/registry.ts';
import { cleanText, isLongerThan } from '../core/clean-text.ts';
import { MAX_FACE_LENGTH } from '../core/deck.ts';
import type { Seat } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { MatchEvent, Refusal, Writing } from './live-match.ts';
import type { Match, Position } from './position.ts';
import { type Ending, isComputer, MAX_STEPS, type MatchRecord, type Step } from './record.ts';

/** What an accepted command makes of a match. */
export type Ruling = Result<Match & { events: MatchEvent[] }, Refusal>;

function extend(
  record: MatchRecord,
  added: Step[],
  position: Position,
  events: MatchEvent[],
): Ruling {
  const steps = [...record.steps, ...added];
  if (steps.length > MAX_STEPS) return fail({ code: 'match-too-long' });
  return ok({ record: { ...record, steps }, position, events });
}

export function judgePick({ record, position }: Match, seat: Seat, cells: Cell[]): Ruling {
  const view = position.view();
  const most = activityOf(view).rules.cellsLeft?.(view) ?? 1;
  if (view.outcome) return fail({ code: 'match-over' });
  if (seat !== view.turn) return fail({ code: 'not-your-turn' });
  if (cells.length < 1 || cells.length > most) return fail({ code: 'one-cell-only' });

  const events: MatchEvent[] = [];
  let next = position;
  for (const cell of cells) {
    const played = next.play(cell);
    if (!played.ok) return played;
    next = played.value;
    events.push(...next.publicEvents());
  }
  return extend(record, cells, next, events);
}

export function judgeWriting(
  { record, position }: Match,
  { text, saw, onlyIfRight }: Writing,
): Ruling {
  const [answer, label] = [cleanText(text), cleanText(saw ?? '')];
  if (isLongerThan(answer, MAX_FACE_LENGTH)) return fail({ code: 'answer-too-long' });
  const step = {
    text: answer,
    ...(label && !isLongerThan(label, MAX_FACE_LENGTH) && { saw: label }),
  };
  const played = position.play(step);
  if (!played.ok) return played;
  const events = played.value.publicEvents();
  if (onlyIfRight && events.some((event) => 'ok' in event && !event.ok))
    return fail({ code: 'write-first' });
  return extend(record, [step], played.value, events);
}

/** Goes back to the last turn of a person. */
export function judgeUndo({ record, position }: Match): Ruling {
  if (!activityOf(record).rules.undoes) return fail({ code: 'no-undo' });
  if (position.view().outcome) return fail({ code: 'match-over' });
  const steps: Step[] = [];
  for (let at = position.previous; at; at = at.previous) {
    steps.push('undo');
    if (!isComputer(record, at.view().turn)) return extend(record, steps, at, [{ type: 'undo' }]);
  }
  return fail({ code: 'nothing-to-undo' });
}

export function judgeHint({ record, position }: Match, seat: Seat): Ruling {
  const view = position.view();
  if (view.outcome) return fail({ code: 'match-over' });
  if (seat !== view.turn) return fail({ code: 'not-your-turn' });
  if (view.asking) return fail({ code: 'answer-first' });
  return extend(record, record.steps.at(-1) === 'hint' ? [] : ['hint'], position, []);
}

/** The match ends only if fewer than two would be left. */
export function judgeEnding({ record, position }: Match, ending: Ending): Ruling {
  const { outcome, out } = position.view();
  if (outcome) return fail({ code: 'match-over' });
  if (ending.seats.some((seat) => out.includes(seat))) return fail({ code: 'already-out' });
  const without = position.withdraw(ending.seats);
  if (without) return extend(record, [ending], without, without.publicEvents());
  return ok({
    record: { ...record, ending },
    position: position.forfeit(ending.seats),
    events: [],
  });
}
