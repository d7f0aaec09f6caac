import { seededRandom } from '../../core/random.ts';
import { keeperOf } from '../../library/matches.ts';
import type { Host } from '../../match/referee.ts';
import { thinkIn } from '../../match/think.ts';
import { askToPersist, library, warnOnce } from '../state/library.ts';

/** Time for a mark to draw itself, so that the computer's reply reads as a reply. */
const SHORTEST_PAUSE_MS = 450;

const keeper = keeperOf(library, warnOnce);

export const host: Host = {
  // Unlike the rest of `crypto`, this is there over plain HTTP too.
  random: seededRandom(crypto.getRandomValues(new Uint32Array(4)).join()),
  now: Date.now,
  identify: keeper.identify,
  save(save) {
    if (save.summary.outcome) askToPersist();
    return keeper.save(save);
  },
  pause: (ms) => new Promise((resolve) => setTimeout(resolve, Math.max(ms, SHORTEST_PAUSE_MS))),
  think: thinkIn({
    now: Date.now,
    startWorker(receive, crash) {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => receive(data);
      worker.onerror = crash;
      return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
    },
  }),
};
