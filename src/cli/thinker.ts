import { join } from 'node:path';
import type { MatchRecord } from '../match/record.ts';
import type { Think } from '../match/think.ts';
import { thinkIn } from '../match/think.ts';

export const think: Think = thinkIn({
  now: Date.now,
  startWorker(receive, crash) {
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const worker = new Worker(join(import.meta.dirname, 'worker.cjs'));
    // An idle worker must not keep the process alive.
    worker.on('error', crash).on('message', (answer) => {
      worker.unref();
      receive(answer);
    });
    return {
      post(message) {
        worker.ref();
        worker.postMessage(message);
      },
      stop: () => void worker.terminate(),
    };
  },
});

export const review = (record: MatchRecord) => think('review', { record });
