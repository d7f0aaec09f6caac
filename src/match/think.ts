import { type AnyParts, activityOf, type Hint } from '../activities/registry.ts';
import type { Rating, Sight, Skill } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import { seededRandom } from '../core/random.ts';
import type { MatchRecord } from './record.ts';
import { type Review, reviewMatch } from './review.ts';

export interface Questions {
  move: Sight<AnyParts> & { level: Skill | Rating; seed: string; repeatable: boolean };
  hint: Sight<AnyParts> & { repeatable: boolean };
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

type Kind = keyof Questions;
type Now = () => number;

const ANSWERS: { [K in Kind]: (question: Questions[K], now: Now) => Promise<Answers[K]> } = {
  move: async ({ level, seed, repeatable, ...sight }, now) =>
    (await activityOf(sight.view).mind()).move(
      sight,
      level,
      seededRandom(seed),
      repeatable ? null : now,
    ),
  hint: async ({ repeatable, ...sight }, now) =>
    (await activityOf(sight.view).mind()).hint(sight, repeatable ? null : now),
  review: async ({ record }, now) =>
    reviewMatch(record, await activityOf(record).mind(), record.seed === null ? now : null),
};

export const answer = <K extends Kind>(
  kind: K,
  question: Questions[K],
  now: Now,
): Promise<Answers[K]> => ANSWERS[kind](question, now);

/** What is posted to a worker, which posts back `answer(kind, question, now)`. */
export interface Asked {
  kind: Kind;
  question: Questions[Kind];
}

interface WorkerHandle {
  post(message: Asked): void;
  stop(): void;
}

/** What a platform offers for thinking. */
export interface Threads {
  now: Now;
  /** The code to think with could not be had in either way. Settles when it is worth trying again. */
  unavailable(error: unknown): Promise<void>;
  startWorker(receive: (answer: unknown) => void, crash: (error: unknown) => void): WorkerHandle;
}

const isLong = (question: Questions[Kind]): boolean | undefined =>
  'record' in question
    ? activityOf(question.record).searches?.(question.record.setup)
    : activityOf(question.view).searches?.(
        question.view,
        'level' in question ? question.level : undefined,
      );

/** Thinks long thoughts in a worker, one at a time. A search cannot listen, so cancelling stops it. */
export function thinkIn(threads: Threads): Think {
  let worker: WorkerHandle | null = null;
  let pending: { resolve(answer: unknown): void; reject(error: unknown): void } | null = null;

  const abandon = () => {
    worker?.stop();
    worker = null;
    pending = null;
  };
  const receive = (answer: unknown) => {
    pending?.resolve(answer);
    pending = null;
  };
  const crash = (error: unknown) => {
    pending?.reject(error);
    abandon();
  };

  return <K extends Kind>(kind: K, question: Questions[K]) => {
    let cancelled = false;
    let mine: typeof pending = null;
    const here = () => answer(kind, question, threads.now);
    const apart = () =>
      new Promise<Answers[K]>((resolve, reject) => {
        if (cancelled) return;
        if (pending) abandon();
        mine = { resolve, reject };
        pending = mine;
        worker ??= threads.startWorker(receive, crash);
        worker.post({ kind, question });
      });
    // A browser fetches each way on first use, and the network may be gone by then.
    const [usual, other] = isLong(question) ? [apart, here] : [here, apart];
    const attempt = (): Promise<Answers[K]> =>
      usual()
        .catch(other)
        .catch((error) =>
          threads
            .unavailable(error)
            .then(() => (cancelled ? new Promise<never>(() => {}) : attempt())),
        );
    return {
      answer: attempt(),
      cancel() {
        cancelled = true;
        if (mine && pending === mine) abandon();
      },
    };
  };
}
