import { type Random, seededRandom } from '../core/random.ts';

/** For local play. It avoids `node:crypto`, which is slow to load; V8 seeds `Math.random` from the system. */
export const localRandom = (): Random =>
  seededRandom([Math.random(), Math.random(), Math.random(), Date.now(), process.pid].join());
