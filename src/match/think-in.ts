import { hasNumpad } from '../core/grid.ts';
import type { Answers, Questions, Think } from './think.ts';

type Kind = keyof Questions;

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
  here<K extends Kind>(kind: K, question: Questions[K]): Promise<Answers[K]>;
  startWorker(receive: (answer: unknown) => void, crash: (error: unknown) => void): WorkerHandle;
}

/** Only tic-tac-toe above 3x3 searches. The rest takes less than starting a worker would. */
function isQuick(question: Questions[Kind]): boolean {
  if ('record' in question)
    return question.record.game === 'memory' || hasNumpad(question.record.setup);
  const casual = 'level' in question && question.level !== 'hard';
  return question.view.game === 'memory' || hasNumpad(question.view) || casual;
}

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
    if (isQuick(question)) return { answer: threads.here(kind, question), cancel() {} };
    if (pending) abandon();
    const answer = new Promise<Answers[K]>((resolve, reject) => {
      pending = { resolve, reject };
    });
    const mine = pending;
    worker ??= threads.startWorker(receive, crash);
    worker.post({ kind, question });
    return { answer, cancel: () => void (pending === mine && abandon()) };
  };
}
