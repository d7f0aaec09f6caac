import type { ActivityName } from '../../activities/list.ts';
import { activityNamed } from '../../activities/registry.ts';
import { PACE_FACTORS } from '../../core/comfort.ts';
import type { Cell } from '../../core/grid.ts';
import { hashesOf } from '../../core/media.ts';
import { randomId, seededRandom } from '../../core/random.ts';
import { keeperOf } from '../../library/matches.ts';
import type { Host } from '../../match/referee.ts';
import { thinkIn } from '../../match/think.ts';
import { webText } from '../../text/web.ts';
import { storeFiles } from '../media/files.ts';
import { comfort } from '../state/comfort.ts';
import { askToPersist, library, warnOnce } from '../state/library.ts';
import { settings } from '../state/settings.ts';
import { nextChange, signal } from '../state/signal.ts';
import { notice, notify } from '../ui/notices.tsx';
import { sleep } from './page.ts';

import Thinker from './worker.ts?worker';

/** Time for a mark to draw itself and the animal to take it in, so that the computer's reply reads as a reply. */
const SHORTEST_PAUSE_MS = 300;

/** The last of a pause, in which the animal looks at its cell. */
const GLANCE_MS = 450;

/** A worker whose script has not come by then is given up, and the page thinks for itself. */
const LONGEST_LOAD_MS = 4000;
const RETRY_MS = 2000;

/** Whether the screen is waiting for the player to go on. The computer then waits too. */
export const isHeld = signal(false);

/** The cell that the computer was last about to take. */
export const aim = signal<Cell | null>(null);

const keeper = keeperOf(library, warnOnce);

export const host: Host = {
  // Unlike the rest of `crypto`, this is there over plain HTTP too.
  random: seededRandom(crypto.getRandomValues(new Uint32Array(4)).join()),
  now: Date.now,
  identify: keeper.identify,
  rating: keeper.rating,
  async save(save) {
    // A deck that came in a page is in no library yet.
    if (save.storedProgress === 0 && save.deck?.media) await storeFiles(hashesOf(save.deck));
    if (save.summary.outcome) askToPersist();
    return keeper.save(save);
  },
  async pause(ms) {
    await sleep(Math.max(ms * PACE_FACTORS[comfort.get().pace] - GLANCE_MS, SHORTEST_PAUSE_MS));
    while (isHeld.get()) {
      await nextChange(isHeld);
      await sleep(SHORTEST_PAUSE_MS);
    }
  },
  async glance(cell) {
    aim.set(cell);
    await sleep(GLANCE_MS);
  },
  think: thinkIn({
    now: Date.now,
    async unavailable() {
      const { waitingForNetwork } = webText[settings.get().lang];
      if (notice.get() !== waitingForNetwork) notify(waitingForNetwork);
      await sleep(RETRY_MS);
    },
    startWorker(receive, crash) {
      const worker = new Thinker();
      const loading = setTimeout(crash, LONGEST_LOAD_MS);
      worker.onmessage = ({ data }) => {
        clearTimeout(loading);
        if (notice.get() === webText[settings.get().lang].waitingForNetwork) notify('');
        if (data !== 'ready') receive(data);
      };
      worker.onerror = crash;
      return {
        post: (message) => worker.postMessage(message),
        stop() {
          clearTimeout(loading);
          worker.terminate();
        },
      };
    },
  }),
  report: (error) => void Promise.reject(error),
};

/** Fetches an activity's opponents early, so that a network that drops later does not stop the computer. */
export const loadMind = (activity: ActivityName): void =>
  void activityNamed(activity)
    .mind()
    .catch(() => {});

export const newId = (): string => randomId(host.random);
