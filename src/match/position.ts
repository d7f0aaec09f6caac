import type { BaseView, Game, Illegal, Seat } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import { ok, type Result } from '../core/result.ts';
import { type MemoryEvent, type MemoryView, memory } from '../games/memory/rules.ts';
import { type VelhaEvent, type VelhaView, velha } from '../games/velha/rules.ts';
import type { Deal } from './record.ts';

export type View = MemoryView | VelhaView;
export type GameEvent = MemoryEvent | VelhaEvent;

/** A moment of either game. Its secret state is out of reach, in a closure. */
export interface Position {
  view(): View;
  play(cell: Cell): Result<Position, Illegal>;
  forfeit(seats: readonly Seat[]): Position;
  /** The position before the last cell, and the events that led from there to here. */
  previous: Position | null;
  events: GameEvent[];
}

function positionIn<Setup, State>(
  game: Game<never, Setup, State, View & BaseView, GameEvent, unknown>,
  setup: Setup,
): Position {
  const at = (state: State, previous: Position | null, events: GameEvent[]): Position => {
    const position: Position = {
      previous,
      events,
      view: () => game.view(state),
      forfeit: (seats) => at(game.forfeit(state, seats), previous, events),
      play(cell) {
        const played = game.play(state, cell);
        return played.ok ? ok(at(played.value.state, position, played.value.events)) : played;
      },
    };
    return position;
  };
  return at(game.start(setup), null, []);
}

export const firstPosition = (deal: Deal): Position =>
  deal.game === 'memory' ? positionIn(memory, deal.setup) : positionIn(velha, deal.setup);

/** Every position from the first to this one. */
export function pathTo(last: Position): Position[] {
  const path: Position[] = [];
  for (let at: Position | null = last; at; at = at.previous) path.push(at);
  return path.reverse();
}

export const eventsUpTo = (position: Position): GameEvent[] =>
  pathTo(position).flatMap(({ events }) => events);
