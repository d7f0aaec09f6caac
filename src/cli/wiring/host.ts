import { partingLine } from '../../app/room.ts';
import { type Random, seededRandom } from '../../core/random.ts';
import { FIRST_RATING } from '../../core/rating.ts';
import { must } from '../../core/result.ts';
import type { LiveMatch } from '../../match/live-match.ts';
import { type Host, Referee } from '../../match/referee.ts';
import { type Think, thinkIn } from '../../match/think.ts';
import type { Reviewer } from '../../terminal/ui.ts';
import { Failure } from '../io/failure.ts';
import { warn } from '../io/output.ts';
import { type Context, reporterOf, withUi } from './context.ts';
import { newWorker } from './installation.ts';
import { hasStore, libraryOf, warnerOf } from './library.ts';

/** For local play. It avoids `node:crypto`, which is slow to load; V8 seeds `Math.random` from the system. */
export const localRandom = (): Random =>
  seededRandom([Math.random(), Math.random(), Math.random(), Date.now(), process.pid].join());

export const think: Think = thinkIn({
  now: Date.now,
  unavailable: (error) => Promise.reject(error),
  startWorker(receive, crash) {
    const worker = newWorker();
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

export const reviewerOf = (context: Context): Reviewer => ({
  think: (record) => think('review', { record }),
  start: (plan) => Referee.start(plan, localHost(context)),
});

/** The referee's world in a terminal. The library loads after the first frame, and only if there is one. */
export function localHost(context: Context): Host {
  const keeper = async () =>
    (await import('../../library/matches.ts')).keeperOf(libraryOf(context), warnerOf(context));
  return {
    random: localRandom(),
    now: Date.now,
    think,
    report: reporterOf(context),
    pause: async (ms) => {
      if (ms > 0 && !context.lineMode)
        await new Promise((resolve) => setTimeout(resolve, ms).unref());
    },
    async identify(players) {
      if (!hasStore(context)) return players;
      await new Promise((resume) => setImmediate(resume));
      return (await keeper()).identify(players);
    },
    rating: async (record) => (hasStore(context) ? (await keeper()).rating(record) : FIRST_RATING),
    save: async (save) => (await keeper()).save(save),
  };
}

/** Plays one match from the command line. It is opened first, so a refusal never flashes a screen. */
export async function runMatch(
  context: Context,
  open: (host: Host) => LiveMatch | Promise<LiveMatch>,
): Promise<void> {
  const { lang } = context.display;
  const early: string[] = [];
  context.warn = (message) => void early.push(message);
  let match: LiveMatch | undefined;
  try {
    match = await open(localHost(context));
    await withUi(context, (ui) => {
      for (const note of early.splice(0)) ui.notify(note);
      return ui.match(must(match), { from: 'command', review: reviewerOf(context) });
    });
  } finally {
    early.forEach(warn);
    await match?.leave();
    if (context.json && match?.resultMessage)
      process.stdout.write(`${JSON.stringify({ type: 'result', message: match.resultMessage })}\n`);
    const message = match?.farewell;
    if (message)
      process.stdout.write(
        `${context.json ? JSON.stringify({ type: 'info', message }) : message}\n`,
      );
  }
  const { halted, room } = match.frame();
  const parting = partingLine(match.frame(), lang);
  if (halted && !(halted.code === 'room-cancelled' && room?.isOpener)) throw new Failure(parting);
  if (parting && !context.json) process.stdout.write(`${parting}\n`);
}
