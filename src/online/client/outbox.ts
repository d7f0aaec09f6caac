import type { View } from '../../activities/registry.ts';
import type { Enrolment } from '../../classes/enrolment.ts';
import {
  attemptWithId,
  firstUnsent,
  isAwaitingNetwork,
  withAttempt,
  withSent,
} from '../../classes/enrolment.ts';
import { favouring, pairsLeft } from '../../classes/rounds.ts';
import type { Offer } from '../../classes/slip.ts';
import type { Who } from '../../classes/work.ts';
import { handedIn } from '../../classes/work.ts';
import type { Cell } from '../../core/grid.ts';
import { distinctPairs } from '../../core/pairs.ts';
import type { Result } from '../../core/result.ts';
import { changeEnrolment } from '../../library/enrolments.ts';
import type { Library } from '../../library/shelves.ts';
import type {
  Command,
  Delivery,
  Frame,
  LiveMatch,
  MatchEvent,
  Refusal,
  Watcher,
} from '../../match/live-match.ts';
import { isGoingWell } from '../../match/live-match.ts';
import { continues, type MatchRecord, progressOf } from '../../match/record.ts';
import type { Host, Referee, Saved } from '../../match/referee.ts';
import type { ClassProblem } from '../protocol/classes.ts';
import { askClass, isPassingProblem } from './ask-class.ts';
import { newToken, retryDelay } from './http.ts';

/** A quick player's moves go together, within the server's limit for a pupil. */
const BETWEEN_MS = 150;

const STOPS: Partial<Record<ClassProblem['code'], Enrolment['stopped']>> = {
  'no-such-class': 'closed',
  'not-in-class': 'removed',
};

/** A number is nobody in a household, so it is always kept apart. */
export const newEnrolment = ({ work, slip }: Offer, who: Who, isApart = !who.name): Enrolment => ({
  isApart,
  token: newToken(),
  ...who,
  work,
  ...(slip && { slip }),
  attempts: [],
  savedAt: new Date().toISOString(),
});

/** Keeps a pupil's attempts and, in a live class, gets them to the server whenever it can. Play never waits for it. */
export class Outbox {
  private readonly watchers = new Set<() => void>();
  private queue = Promise.resolve(true);
  private isSending = false;
  private failures = 0;
  private wake = () => {};
  private isStopped = false;

  constructor(
    public enrolment: Enrolment,
    private readonly library: Library,
  ) {}

  get delivery(): Delivery {
    const { live, stopped } = this.enrolment;
    if (!live) return 'local';
    if (stopped === 'removed') return stopped;
    if (firstUnsent(this.enrolment) < 0) return 'sent';
    return stopped ?? (this.failures > 0 ? 'waiting' : 'sending');
  }

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** The same host, whose every save is handed in too. */
  over(host: Host): Host {
    if (this.enrolment.isApart)
      return {
        ...host,
        identify: async (players) => players,
        save: ({ record }) => this.keep(record),
      };
    return {
      ...host,
      save: async (save) => {
        const saved = await host.save(save);
        if (saved.status === 'saved' || saved.status === 'failed') this.note(save.record);
        return saved;
      },
    };
  }

  private async keep(record: MatchRecord): Promise<Saved> {
    const isStored = await this.change((enrolment) => withAttempt(enrolment, record));
    this.send();
    const kept = attemptWithId(this.enrolment, record.id);
    if (kept && !continues(record, kept)) return { status: 'taken-over' };
    return isStored
      ? { status: 'saved', bests: [], players: record.players }
      : { status: 'failed' };
  }

  note(record: MatchRecord): void {
    void this.change((enrolment) => withAttempt(enrolment, record)).then(() => this.send());
  }

  /** The change shows at once, and holds for this run even if storage fails. Resolves to whether it was stored. */
  change(change: (enrolment: Enrolment) => Enrolment): Promise<boolean> {
    this.enrolment = change(this.enrolment);
    this.tell();
    this.queue = this.queue.then(async () => {
      const held = this.enrolment;
      const stored = await this.library.write((shelves) => changeEnrolment(shelves, held, change));
      // Attempts are numbered by their place in the stored list, which two windows share.
      if (stored.ok && this.enrolment === held) this.enrolment = stored.value;
      return stored.ok;
    });
    return this.queue;
  }

  /** Starts sending what is unsent, or tries again now. */
  send(): void {
    if (this.isSending) this.wake();
    else void this.keepSending();
  }

  /** Asks again a server that refused. It may have been another one at that address. */
  async retry(): Promise<void> {
    const { stopped } = this.enrolment;
    if (stopped && stopped !== 'removed')
      await this.change(({ stopped: _, ...enrolment }) => enrolment);
    this.send();
  }

  /** Resolves once nothing is left to send, or after so long. */
  settled(patienceMs: number): Promise<void> {
    return new Promise((resolve) => {
      const done = () => {
        clearTimeout(timer);
        unwatch();
        resolve();
      };
      const check = () => isAwaitingNetwork(this.enrolment) || done();
      const [timer, unwatch] = [setTimeout(done, patienceMs), this.watch(check)];
      check();
    });
  }

  /** Resolves once all is stored here, and nothing more is being sent. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.wake();
    await this.queue;
  }

  private tell(): void {
    for (const watcher of this.watchers) watcher();
  }

  private async keepSending(): Promise<void> {
    this.isSending = true;
    while (!this.isStopped && isAwaitingNetwork(this.enrolment)) {
      await this.sendOne();
      this.tell();
      if (this.isStopped) break;
      await new Promise<void>((resume) => {
        const timer = setTimeout(
          resume,
          this.failures > 0 ? retryDelay(this.failures) : BETWEEN_MS,
        );
        this.wake = () => {
          if (this.failures === 0 && !this.isStopped) return;
          clearTimeout(timer);
          resume();
        };
      });
    }
    this.isSending = false;
  }

  private async sendOne(): Promise<void> {
    await this.queue;
    const { live, token, name, number, attempts } = this.enrolment;
    const attempt = firstUnsent(this.enrolment);
    const record = attempts[attempt]?.record;
    if (!live || !record) return;
    const reply = await askClass(live.server, 'result', {
      code: live.code,
      ...{ token, name, number, attempt },
      record: handedIn(record),
    });
    const isPassing = !reply.ok && isPassingProblem(reply.error);
    this.failures = isPassing ? this.failures + 1 : 0;
    if (reply.ok)
      await this.change((enrolment) => ({
        ...withSent(enrolment, record),
        listedAs: reply.value.name,
      }));
    else if (!isPassing)
      await this.change((enrolment) => ({
        ...enrolment,
        stopped: STOPS[reply.error.code] ?? 'refused',
      }));
  }
}

/** A local match that is one of a pupil's attempts. Its frames also tell where the result is. */
export class PupilMatch implements LiveMatch {
  constructor(
    readonly referee: Referee,
    readonly outbox: Outbox,
  ) {
    // The match may have been stored further than the attempt was.
    if (progressOf(referee.record) > 0) outbox.note(referee.record);
    else outbox.send();
  }

  frame(): Frame {
    return this.told(this.referee.frame());
  }

  /** A round on the missed pairs is small on purpose. */
  private told(frame: Frame): Frame {
    const own = { ...frame, shrunk: false, delivery: this.outbox.delivery };
    if (!frame.record) return own;
    const { unseen, missed } = this.left();
    const total = distinctPairs(this.outbox.enrolment.work.deck.pairs).length;
    return { ...own, sequels: { unseen: unseen.length, missed: missed.length, total } };
  }

  private left() {
    return pairsLeft(withAttempt(this.outbox.enrolment, this.referee.record));
  }

  watch(watcher: Watcher): () => void {
    // Between moves, only a fault and its end are news.
    let told = this.outbox.delivery;
    const tell = (frame: Frame, events: MatchEvent[]) => {
      told = this.outbox.delivery;
      watcher(this.told(frame), events);
    };
    const stops = [
      this.referee.watch(tell),
      this.outbox.watch(() => {
        const [now, frame] = [this.outbox.delivery, this.referee.frame()];
        if (now !== told && (frame.view.outcome || !isGoingWell(now) || !isGoingWell(told)))
          tell(frame, []);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  send(command: Command): Promise<Result<void, Refusal>> {
    if (command.type !== 'rematch') return this.referee.send(command);
    const { sequel } = command;
    const first = sequel && sequel !== 'step' ? this.left()[sequel] : [];
    return this.referee.followWith((plan) => favouring(plan, first, sequel === 'missed'));
  }

  foresee(cell: Cell): View | null {
    return this.referee.foresee(cell);
  }

  leave(): Promise<void> {
    return this.referee.leave();
  }
}
