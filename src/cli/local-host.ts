import type { Host } from '../match/referee.ts';
import { storeText } from '../text/store.ts';
import { localRandom } from './chance.ts';
import type { Context } from './context.ts';
import { think } from './thinker.ts';

/** The referee's world in a terminal. `warn` hears once that matches are not being saved. */
export function localHost(context: Context, warn: (message: string) => void): Host {
  let warned = false;
  return {
    random: localRandom(),
    now: Date.now,
    think,
    pause: async (ms) => {
      if (ms > 0 && !context.lineMode)
        await new Promise((resolve) => setTimeout(resolve, ms).unref());
    },
    async save(record, summary, storedProgress) {
      const [{ faultLine, storeOf }, { saveMatch }] = await Promise.all([
        import('./store-access.ts'),
        import('../store/matches.ts'),
      ]);
      const { lang } = context.display;
      const attempt = () =>
        storeOf(context).use((db) => saveMatch(db, record, summary, storedProgress));
      let saved = attempt();
      if (!saved.ok && saved.error.code === 'damaged') {
        warn(faultLine(saved.error, lang));
        saved = attempt();
      }
      if (saved.ok) return saved.value;
      if (!warned) warn(`${faultLine(saved.error, lang)} ${storeText[lang].playGoesOn}`);
      warned = true;
      return { status: 'failed' };
    },
  };
}
