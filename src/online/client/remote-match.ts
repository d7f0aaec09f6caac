import type { Seat } from '../../core/game.ts';
import type { MediaFile, Needs } from '../../core/media.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Device } from '../../library/keep-seat.ts';
import type {
  Command,
  Frame,
  LiveMatch,
  MatchEvent,
  Refusal,
  Watcher,
} from '../../match/live-match.ts';
import { Audience } from '../../match/live-match.ts';
import type { MatchRecord } from '../../match/record.ts';
import { isLoopback, parseServer, roomLink, sharedServer } from '../protocol/address.ts';
import type { RoomProblem, ServerMessage, State } from '../protocol/replies.ts';
import type { ClientMessage } from '../protocol/requests.ts';
import { filesOfRoom } from './connection.ts';
import type { Reconnector } from './reconnector.ts';
import { type Claim, factsOf, toKeep } from './to-keep.ts';

/** What a device does for its players in rooms. */
export type RoomDevice = Device & { report(error: unknown): void };

const HALTS = ['other-version', 'no-such-room', 'seat-freed'] as const;

/** After these there is no seat to come back to. */
const SEATLESS: Refusal['code'][] = ['no-such-room', 'seat-freed', 'room-cancelled'];

type Reply = Result<void, Refusal>;

interface Unanswered {
  message: ClientMessage;
  resent: boolean;
  settle(reply: Reply): void;
}

/** The same `LiveMatch` as a local match, with the referee at the other end of a connection. */
export class RemoteMatch implements LiveMatch {
  private readonly watchers: Audience;
  private readonly unanswered = new Map<number, Unanswered>();
  /** The others may move before this side's screen is up. */
  private readonly unwatched: MatchEvent[] = [];
  private commands = 0;
  private connected = true;
  private stalled = false;
  private halted: Refusal | null = null;
  private finished: { record: MatchRecord; bests: Seat[] } | null = null;
  private keptAs = '';
  private unsaved = false;

  private shownFor: State | null = null;
  /** Messages are taken in order, though storing one may take a while. */
  private queue: Promise<void> = Promise.resolve();

  static async over(
    connection: Reconnector,
    state: State,
    claim: Claim,
    device: RoomDevice,
  ): Promise<RemoteMatch> {
    const match = new RemoteMatch(connection, state, claim, device);
    const next = (task: () => void | Promise<void>) => {
      match.queue = match.queue.then(task).catch(device.report);
    };
    await match.take(state);
    connection.listen({
      message: (message) => next(() => match.take(message)),
      stalled: () => next(() => match.setStalled(true)),
      down: () => next(() => match.setConnected(false)),
      up: () => next(() => match.setConnected(true)),
      lost: ({ code }) =>
        next(() => match.halt(HALTS.find((known) => known === code) ?? 'unreachable')),
    });
    await match.queue;
    return match;
  }

  private constructor(
    private readonly connection: Reconnector,
    private state: State,
    /** What it takes to come back to this seat. */
    public ticket: Claim,
    private readonly device: RoomDevice,
  ) {
    this.watchers = new Audience(device.report);
  }

  frame(): Frame {
    const { match, view, players, playedMs, unranked, shrunk, seat, empty, key } = this.state;
    const { away, unseen, awayMs, overdue, claimable, isOpener } = this.state;
    const { stalled, finished } = this;
    // A result outlives its seat: it stays on the screen, with nothing more to ask of the room.
    const ended = view.outcome && this.isSeatless ? this.halted : null;
    const [halted, connected] = ended ? [null, true] : [this.halted, this.connected];
    const { hosting, rematch } = ended ? { hosting: [], rematch: [] } : this.state;
    const { address } = this.connection;
    const server = sharedServer({ ...address, address: parseServer(this.state.address ?? '') });
    return {
      id: match,
      view,
      players,
      awaiting: connected && !halted && empty === 0 && !view.outcome && view.turn === seat,
      playedMs,
      unranked,
      shrunk,
      canHint: false,
      canUndo: false,
      stored: !this.unsaved,
      unsaved: this.unsaved,
      ending: finished?.record.ending ?? null,
      bests: finished?.bests.filter((best) => best === seat) ?? [],
      halted,
      record: finished?.record ?? null,
      room: {
        code: address.code,
        link: roomLink({ ...address, server, key }),
        loopback: isLoopback(server),
        ...{ seat, empty, away, unseen, awayMs, overdue, claimable },
        ...{ isOpener, hosting, rematch, connected, stalled, ended },
      },
    };
  }

  private get isSeatless(): boolean {
    return this.halted !== null && SEATLESS.includes(this.halted.code);
  }

  /** The device has lost its network, which a socket would take seconds to find out. */
  networkLost(): void {
    this.connection.drop();
  }

  get needs(): Needs | undefined {
    return this.state.needs;
  }

  files(): Promise<Result<MediaFile[], RoomProblem>> {
    return filesOfRoom(this.ticket);
  }

  shown(id: string): void {
    const { state } = this;
    if (id !== state.match || !state.unseen.includes(state.seat) || state === this.shownFor) return;
    this.shownFor = state;
    this.connection.send({ type: 'shown', match: id });
  }

  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    if (this.unwatched.length > 0) this.publish(this.unwatched.splice(0));
    return () => this.watchers.delete(watcher);
  }

  /** While the connection is down, the answer waits for it. */
  send(command: Command): Promise<Reply> {
    if (this.halted) return Promise.resolve(fail(this.halted));
    if (command.type === 'write') return Promise.resolve(fail({ code: 'off-board' }));
    const id = ++this.commands;
    const message: ClientMessage = {
      type: 'command',
      id,
      at: { match: this.state.match, step: this.state.step },
      command,
    };
    return new Promise((settle) => {
      this.unanswered.set(id, { message, resent: false, settle });
      if (this.connected) this.connection.send(message);
    });
  }

  async leave(): Promise<void> {
    this.connection.close();
    await this.queue;
  }

  private async take(message: ServerMessage): Promise<void> {
    if (this.stalled) this.setStalled(false);
    if (message.type === 'replaced') await this.halt('taken-over');
    if (message.type === 'dismissed') await this.halt(message.why);
    if (message.type === 'reply' && message.id !== null) {
      const { id, refusal } = message;
      const asked = this.unanswered.get(id);
      this.unanswered.delete(id);
      // What is refused like this when sent again had arrived the first time: only its answer was lost.
      const wasDone = asked?.resent && ['stale', 'already-out'].includes(refusal?.code ?? '');
      asked?.settle(refusal && !wasDone ? fail(refusal) : ok(undefined));
    }
    if (message.type !== 'state') return;
    if (!(await this.keep(message))) return this.halt('malformed');
    this.state = message;
    this.publish(message.events);
  }

  /** Keeps the seat and any result on this device. False when the server's record does not replay. */
  private async keep(state: State): Promise<boolean> {
    const keptAs = JSON.stringify([state.match, factsOf(state)]);
    if (keptAs === this.keptAs) return true;

    const keeping = toKeep(state, this.ticket);
    if (!keeping.ok) return false;
    const { ticket, finished } = keeping.value;
    const record = finished?.record;
    const kept = await this.device.keep(ticket, finished);
    this.unsaved = kept === null;
    this.keptAs = kept ? keptAs : '';
    this.ticket = kept?.ticket ?? ticket;
    // The server's record does not tell who is here, and playing on from its review must know.
    const met = record?.players.map((player, at) =>
      at === state.seat ? player : { ...player, guest: true as const },
    );
    this.finished =
      record && met ? { record: { ...record, players: met }, bests: kept?.bests ?? [] } : null;
    return true;
  }

  private setStalled(stalled: boolean): void {
    this.stalled = stalled;
    this.publish([]);
  }

  private setConnected(connected: boolean): void {
    this.stalled = false;
    this.connected = connected;
    for (const asked of connected ? this.unanswered.values() : []) {
      asked.resent = true;
      this.connection.send(asked.message);
    }
    this.publish([]);
  }

  private async halt(
    code: (typeof HALTS)[number] | 'taken-over' | 'room-cancelled' | 'unreachable' | 'malformed',
  ): Promise<void> {
    this.connection.close();
    this.halted = { code };
    if (this.isSeatless) await this.device.forget(this.connection.token);
    for (const { settle } of this.unanswered.values()) settle(fail({ code }));
    this.unanswered.clear();
    this.publish([]);
  }

  private publish(events: MatchEvent[]): void {
    if (this.watchers.size === 0) this.unwatched.push(...events);
    this.watchers.tell(this.frame(), events);
  }
}
