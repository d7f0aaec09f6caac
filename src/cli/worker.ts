import { parentPort } from 'node:worker_threads';
import { answer } from '../match/think.ts';
import type { Asked } from '../match/think-in.ts';

parentPort?.on('message', ({ kind, question }: Asked) =>
  parentPort?.postMessage(answer(kind, question, Date.now)),
);
