import { classProblemLine } from '../../app/class-report.ts';
import { deliveryLine } from '../../app/narration.ts';
import { attemptPlan } from '../../app/pupil.ts';
import { resultMessage } from '../../app/result-message.ts';
import { problemLine } from '../../app/set-up.ts';
import {
  attemptUnderWay,
  type Enrolment,
  firstUnsent,
  isAwaitingNetwork,
  isSameWho,
  playsAs,
} from '../../classes/enrolment.ts';
import type { Offer } from '../../classes/slip.ts';
import type { Who } from '../../classes/work.ts';
import { fail, ok } from '../../core/result.ts';
import { listEnrolments } from '../../library/enrolments.ts';
import { findMatch } from '../../library/matches.ts';
import type { Delivery, LiveMatch } from '../../match/live-match.ts';
import { furthest, type MatchRecord, progressOf } from '../../match/record.ts';
import { type Host, Referee } from '../../match/referee.ts';
import type { Door } from '../../online/client/door.ts';
import { doorOf, enter, knock } from '../../online/client/door.ts';
import { TIMEOUT_MS } from '../../online/client/http.ts';
import { newEnrolment, Outbox, PupilMatch } from '../../online/client/outbox.ts';
import type { ClassAddress } from '../../online/protocol/address.ts';
import type { Told } from '../../terminal/flows/services.ts';
import { pupilText } from '../../text/classes.ts';
import { deliveryText } from '../../text/match.ts';
import type { Context } from './context.ts';
import { libraryOf, readOrFail, tryReading } from './library.ts';
import { updateSettings } from './settings.ts';

/** How long a terminal waits for the network once a match has ended, and once it was left halfway. */
const PATIENCE_MS = { over: 30_000, left: 3000 };

/** A terminal has no page that stays open, so leaving waits for the result and says what became of it. */
class TerminalPupil extends PupilMatch {
  farewell = '';
  resultMessage = '';

  constructor(
    referee: Referee,
    outbox: Outbox,
    private readonly context: Context,
  ) {
    super(referee, outbox);
  }

  override async leave(): Promise<void> {
    const { outbox, context } = this;
    const { lang } = context.display;
    const t = pupilText[lang];
    await super.leave();
    const isOver = this.frame().view.outcome !== null;
    await outbox.settled(PATIENCE_MS.left);
    if (isOver && isAwaitingNetwork(outbox.enrolment)) {
      context.warn(deliveryText[lang].waiting);
      await outbox.settled(PATIENCE_MS.over - PATIENCE_MS.left);
    }
    await outbox.stop();

    const { delivery, enrolment } = outbox;
    const fate = isAwaitingNetwork(enrolment) ? t.sendLater : deliveryLine(this.frame(), lang);
    const isByHand = isOver && delivery !== 'sent' && enrolment.attempts.length > 0;
    // For a script, no word after `over` means that the result arrived.
    if (delivery === 'sent' && context.json) return;
    if (isByHand) this.resultMessage = resultMessage(enrolment, '', lang).text;
    this.farewell = [fate, isByHand && t.howToSend, this.resultMessage].filter(Boolean).join('\n');
  }
}

async function matchFor(
  outbox: Outbox,
  local: Host,
  context: Context,
  resumed?: MatchRecord,
): Told<LiveMatch> {
  const { enrolment } = outbox;
  const host = outbox.over(local);
  const held = resumed ?? attemptUnderWay(enrolment);
  const plan = attemptPlan(enrolment);
  if (held) {
    const found = await tryReading(context, (shelves) => findMatch(shelves, held.id));
    const stored = enrolment.isApart ? held : found.ok ? found.value?.record : undefined;
    const record = furthest(stored, held);
    return ok(
      new TerminalPupil(
        Referee.resume(record, host, plan, stored ? progressOf(stored) : 0),
        outbox,
        context,
      ),
    );
  }
  const referee = Referee.start(plan, host);
  return referee.ok
    ? ok(new TerminalPupil(referee.value, outbox, context))
    : fail(problemLine(referee.error, context.display.lang));
}

export const resumeAttempt = (
  enrolment: Enrolment,
  record: MatchRecord,
  host: Host,
  context: Context,
): Told<LiveMatch> => matchFor(new Outbox(enrolment, libraryOf(context)), host, context, record);

const enrolmentsHere = async (context: Context): Promise<Enrolment[]> => {
  const all = await tryReading(context, listEnrolments);
  return all.ok ? all.value : [];
};

/** In one data folder, one number is one pupil, and so is one name that comes with none. */
async function playAt(door: Door, who: Who, host: Host, context: Context): Told<LiveMatch> {
  const { lang } = context.display;
  const known = door.known.find((each) => isSameWho(each, who));
  const outbox = await enter(door, known ?? newEnrolment(door, who), libraryOf(context));
  if (!outbox.ok) return fail(classProblemLine(outbox.error, door.live?.server ?? '', lang));
  const { listedAs = who.name } = outbox.value.enrolment;
  if (door.live) updateSettings(context.home, { server: door.live.server });
  if (door.live && listedAs && listedAs !== who.name && !context.json)
    context.warn(pupilText[lang].youAre(listedAs, door.live.code));
  return matchFor(outbox.value, host, context);
}

/** Null when the pupil, once asked who they are, went back. */
export async function joinClass(
  address: ClassAddress,
  ask: (offer: Offer) => Promise<Who | null>,
  host: Host,
  context: Context,
): Told<LiveMatch | null> {
  const door = await knock(address, await enrolmentsHere(context));
  if (!door.ok) return fail(classProblemLine(door.error, address.server, context.display.lang));
  const who = await ask(door.value);
  return who ? playAt(door.value, who, host, context) : ok(null);
}

export const playHomework = async (
  offer: Offer,
  who: Who,
  host: Host,
  context: Context,
): Told<LiveMatch> => playAt(doorOf(offer, await enrolmentsHere(context)), who, host, context);

/** Tries once more with every result that has not arrived. Returns what became of each. */
export async function sendPending(
  context: Context,
): Promise<{ name: string; delivery: Delivery }[]> {
  const pending = (await readOrFail(context, listEnrolments)).filter(
    (enrolment) => enrolment.live && enrolment.stopped !== 'removed' && firstUnsent(enrolment) >= 0,
  );
  const tried = await Promise.all(
    pending.map(async (enrolment) => {
      const outbox = new Outbox(enrolment, libraryOf(context));
      await outbox.retry();
      await outbox.settled(TIMEOUT_MS);
      await outbox.stop();
      // A refusal that was known already is no news.
      return outbox.delivery === enrolment.stopped
        ? []
        : { name: playsAs(enrolment), delivery: outbox.delivery };
    }),
  );
  return tried.flat();
}
