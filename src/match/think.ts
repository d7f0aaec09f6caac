import type { Level } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import { seededRandom } from '../core/random.ts';
import { type MemoryHint, memoryHint } from '../games/memory/hint.ts';
import { memoryMove } from '../games/memory/opponents.ts';
import { type VelhaHint, velhaHint } from '../games/velha/hint.ts';
import { velhaMove } from '../games/velha/opponents.ts';
import type { GameEvent, View } from './position.ts';
import type { MatchRecord } from './record.ts';
import { type Review, reviewMatch } from './review.ts';

export type Hint = MemoryHint | VelhaHint;

/** Only what every player has seen, so no opponent or hint can peek. */
interface Sight {
  view: View;
  events: GameEvent[];
}

export interface Questions {
  move: Sight & { level: Level; seed: string; repeatable: boolean };
  hint: Sight & { repeatable: boolean };
  review: { record: MatchRecord };
}

export interface Answers {
  move: Cell;
  hint: Hint;
  review: Review;
}

export interface Thought<T> {
  /** May never settle once cancelled. */
  answer: Promise<T>;
  cancel(): void;
}

export type Think = <K extends keyof Questions>(
  kind: K,
  question: Questions[K],
) => Thought<Answers[K]>;

const flips = (events: GameEvent[]) => events.filter((event) => event.type !== 'mark');

type Now = () => number;

const ANSWERS: { [K in keyof Questions]: (question: Questions[K], now: Now) => Answers[K] } = {
  move: ({ view, events, level, seed, repeatable }, now) =>
    view.game === 'velha'
      ? velhaMove(view, view.turn, level, seededRandom(seed), repeatable ? null : now)
      : memoryMove(view, flips(events), level, seededRandom(seed)),
  hint: ({ view, events, repeatable }, now) =>
    view.game === 'velha'
      ? velhaHint(view, view.turn, repeatable ? null : now)
      : memoryHint(view, flips(events)),
  review: ({ record }, now) => reviewMatch(record, record.seed === null ? now : null),
};

export const answer = <K extends keyof Questions>(
  kind: K,
  question: Questions[K],
  now: Now,
): Answers[K] => ANSWERS[kind](question, now);
