import { fail, ok, type Result } from '../../core/result.ts';
import type { RoomAddress } from '../protocol/address.ts';
import type { RoomProblem, ServerMessage, State } from '../protocol/replies.ts';
import type { ClientMessage, EnterRequest, Moment } from '../protocol/requests.ts';
import { type Connection, connect } from './connection.ts';

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;
/** About ten minutes of trying. Counted, not timed, so that a device that slept does not give up. */
const MOST_RETRIES = 200;
const ENTRY_RETRIES = 5;

const PASSING: RoomProblem['code'][] = ['unreachable', 'busy', 'no-rooms-there'];

export interface LineListener {
  message(message: ServerMessage): void;
  down(): void;
  /** Follows the state that a new connection brings. */
  up(): void;
  lost(problem: RoomProblem): void;
}

/** A connection to one seat that comes back by itself after it drops. */
export class Line {
  private connection: Connection | null = null;
  private seen: Moment | undefined;
  private closed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private listener: LineListener | null = null;
  private early: ServerMessage[] = [];

  constructor(
    readonly address: RoomAddress,
    readonly token: string,
  ) {}

  /** The first connection. Only a busy server is tried again, since someone is waiting for an answer. */
  async open(how: Pick<EnterRequest, 'name' | 'onlyIfAway'>): Promise<Result<State, RoomProblem>> {
    for (let tries = 1; ; tries++) {
      const state = await this.attempt(how);
      if (state.ok || state.error.code !== 'busy' || tries > ENTRY_RETRIES) return state;
      await this.wait(tries);
    }
  }

  listen(listener: LineListener): void {
    this.listener = listener;
    for (const message of this.early.splice(0)) listener.message(message);
  }

  send(message: ClientMessage): void {
    this.connection?.send(message);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    this.connection?.close();
  }

  private wait(tries: number): Promise<void> {
    // Spread out, so that a class does not come back to a restarted server all at once.
    const ms =
      Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 1.5 ** tries) * (0.75 + Math.random() / 2);
    return new Promise((resolve) => {
      this.timer = setTimeout(resolve, ms);
    });
  }

  private attempt(
    how: Pick<EnterRequest, 'name' | 'onlyIfAway'>,
  ): Promise<Result<State, RoomProblem>> {
    const { address, token, seen } = this;
    return new Promise((resolve) => {
      let greeted = false;
      const message = (received: ServerMessage) => {
        if (received.type === 'state') this.seen = { match: received.match, step: received.step };
        if (this.listener) this.listener.message(received);
        else if (greeted) this.early.push(received);
        if (received.type !== 'state') return;
        greeted = true;
        resolve(ok(received));
      };
      const dropped = () => (greeted ? void this.comeBack() : resolve(fail({ code: 'busy' })));
      void connect(
        address.server,
        { code: address.code, token, seen, ...how },
        { message, dropped },
      ).then((connection) => {
        if (!connection.ok) return resolve(connection);
        this.connection = connection.value;
        if (this.closed) this.close();
      });
    });
  }

  private async comeBack(): Promise<void> {
    this.listener?.down();
    for (let tries = 0; !this.closed; tries++) {
      await this.wait(tries);
      const state = await this.attempt({});
      if (this.closed) return;
      if (state.ok) return this.listener?.up();
      if (!PASSING.includes(state.error.code) || tries === MOST_RETRIES)
        return this.listener?.lost(state.error);
    }
  }
}
