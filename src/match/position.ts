import type { AnyActivity, AnyParts, Deal, GameEvent, View } from '../activities/registry.ts';
import { activityOf } from '../activities/registry.ts';
import type { Illegal, Seat, Sight, Tally } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import { range } from '../core/lists.ts';
import type { Written } from '../core/question.ts';
import { fail, ok, type Result } from '../core/result.ts';
import type { MatchRecord, Step } from './record.ts';
import { isEnding } from './record.ts';

/** A moment of any activity. Its secret state is out of reach, in a private field. */
export interface Position {
  view(): View;
  tally(): Tally;
  secrets(): Pick<Sight<AnyParts>, 'answerKey' | 'wanted'>;
  play(move: Cell | Written): Result<Position, Illegal>;
  forfeit(seats: readonly Seat[]): Position;
  /** Null unless these seats are in the match, and at least two others are left to play on. */
  withdraw(seats: readonly Seat[]): Position | null;
  /** The position before the last cell, and the events that led from there to here. */
  previous: Position | null;
  events: GameEvent[];
  /** All of those that a screen or a room gets. */
  publicEvents(): GameEvent[];
}

export interface Match {
  record: MatchRecord;
  position: Position;
}

type State = AnyParts['state'];

/** A class, since a replay makes one for every step. */
class Moment implements Position {
  readonly #activity: AnyActivity;
  readonly #deal: Deal;
  readonly #state: State;

  constructor(
    activity: AnyActivity,
    deal: Deal,
    state: State,
    readonly previous: Position | null,
    readonly events: GameEvent[],
  ) {
    this.#activity = activity;
    this.#deal = deal;
    this.#state = state;
  }

  publicEvents(): GameEvent[] {
    return this.events.map(this.#activity.rules.publicEvent);
  }

  view(): View {
    const { name, rules } = this.#activity;
    return Object.assign(rules.view(this.#state), { activity: name });
  }

  tally(): Tally {
    const { rules } = this.#activity;
    return (rules.tally ?? rules.view)(this.#state);
  }

  secrets() {
    const { rules } = this.#activity;
    return { answerKey: rules.answerKey?.(this.#state) ?? [], wanted: rules.wanted?.(this.#state) };
  }

  forfeit(seats: readonly Seat[]): Position {
    const state = this.#activity.rules.forfeit(this.#state, seats);
    return new Moment(this.#activity, this.#deal, state, this.previous, this.events);
  }

  withdraw(seats: readonly Seat[]): Position | null {
    const { rules, record } = this.#activity;
    const { out, outcome } = rules.view(this.#state);
    const playing = range(record.seatsOf(this.#deal.setup)).filter((seat) => !out.includes(seat));
    const left = playing.filter((seat) => !seats.includes(seat)).length;
    const next =
      !outcome &&
      left >= 2 &&
      left + seats.length === playing.length &&
      rules.withdraw?.(this.#state, seats);
    return next ? this.after(next) : null;
  }

  play(move: Cell | Written): Result<Position, Illegal> {
    const { rules } = this.#activity;
    const played =
      typeof move === 'number' ? rules.play(this.#state, move) : rules.write?.(this.#state, move);
    if (!played) return fail({ code: 'off-board' });
    return played.ok ? ok(this.after(played.value)) : played;
  }

  private after({ state, events }: { state: State; events: GameEvent[] }): Position {
    return new Moment(this.#activity, this.#deal, state, this, events);
  }
}

export function firstPosition(deal: Deal): Position {
  const activity = activityOf(deal);
  return new Moment(activity, deal, activity.rules.start(deal.setup), null, []);
}

/** Every position from the first to this one. */
export function pathTo(last: Position): Position[] {
  const path: Position[] = [];
  for (let at: Position | null = last; at; at = at.previous) path.push(at);
  return path.reverse();
}

export const eventsUpTo = (position: Position): GameEvent[] =>
  pathTo(position).flatMap(({ events }) => events);

export const sightOf = (position: Position): Sight<AnyParts> => ({
  view: position.view(),
  events: eventsUpTo(position),
  ...position.secrets(),
});

export function hasPicked(position: Position, seat: Seat): boolean {
  for (let at: Position | null = position; at; at = at.previous)
    if (at.events.some((event) => 'cell' in event && event.seat === seat)) return true;
  return false;
}

/** `step` counts from 1. */
export type BrokenReplay = { code: 'illegal-step'; step: number } | { code: 'illegal-ending' };

function advance(position: Position, step: Step, record: MatchRecord): Position | null {
  if (isEnding(step)) return position.withdraw(step.seats);
  if (typeof step !== 'string') {
    const played = position.play(step);
    return played.ok ? played.value : null;
  }
  if (position.tally().outcome) return null;
  if (step === 'hint') return position;
  return activityOf(record).rules.undoes ? position.previous : null;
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
  if (position.tally().outcome) return fail({ code: 'illegal-ending' });
  return ok(position.forfeit(record.ending.seats));
}

/** For a record that the referee wrote or that `parseRecord` accepted. */
export function lastPosition(record: MatchRecord): Position {
  const replayed = replay(record);
  if (!replayed.ok) throw new Error(`Match ${record.id} does not replay: ${replayed.error.code}`);
  return replayed.value;
}
