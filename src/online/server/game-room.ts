import { type Client, type ClientPrivate, matchMaker, Protocol, Room } from '@colyseus/core';
import type { Seat } from '../../core/game.ts';
import type { MatchEvent, Refusal } from '../../match/table.ts';
import type { Limits } from '../protocol/limits.ts';
import {
  ClientMessage,
  MESSAGE_TYPE,
  type Moment,
  parseMessage,
  printMessage,
} from '../protocol/requests.ts';
import { Absences } from './absences.ts';
import type { Cluster } from './cluster.ts';
import { RateLimit } from './rate-limit.ts';
import { NotStored, RoomMatch } from './room-match.ts';
import { emptySeats, lifeOf, loadRoom, saveRoom } from './stored-room.ts';

export const ROOM_TYPE = 'recreio';

/** With its owner in it, so that a server that was replaced cannot remove its successor's listing. */
export const roomIdOf = (code: string, processId: string): string => `${code}_${processId}`;

/** An empty room stays in memory a while, so that a reload does not restart the others' absence. */
const IDLE_MS = 2 * 60_000;

export interface Arrival {
  holder: string;
  seen?: Moment | undefined;
}

export interface RoomWorld {
  cluster: Cluster;
  limits: Limits;
  report(error: unknown): void;
}

/** A room in Colyseus: it carries messages between sockets and a `RoomMatch`. */
export function gameRoomIn({ cluster, limits, report }: RoomWorld) {
  const running = new Set<string>();

  return class GameRoom extends Room {
    // There is no Colyseus state to patch: frames go out as moves are stored.
    override patchRate = 0;
    override maxClients = 32;
    override autoDispose = false;
    private match!: RoomMatch;
    private readonly seated = new Map<string, Client>();
    private readonly absences = new Absences(
      limits.awayMs,
      () => void this.inTurn(() => this.announce()),
    );
    private readonly rate = new RateLimit(limits.messagesPerSeat);
    private queue: Promise<unknown> = Promise.resolve();
    private expiry: NodeJS.Timeout | undefined;
    private idle: NodeJS.Timeout | undefined;
    private broken = false;

    override async onCreate({ code }: { code: string }): Promise<void> {
      const mine = (await cluster.ownerOf(code)) === matchMaker.processId;
      const room = mine ? await loadRoom(cluster.store, code) : null;
      if (!room || running.has(code)) throw new Error('The room is not for this process to start');
      running.add(code);
      this.roomId = roomIdOf(code, matchMaker.processId);
      this.match = new RoomMatch(room, (changed) => {
        clearTimeout(this.expiry);
        this.expiry = setTimeout(() => this.disconnect(), lifeOf(changed, limits) + 100);
        return saveRoom(cluster.store, changed, limits);
      });
      for (const holder of room.holders) this.absences.left(holder);
      this.idle = setTimeout(() => this.seated.size === 0 && this.disconnect(), IDLE_MS);
    }

    /** Called through the matchmaker, from whichever server the player asked. */
    async admit(holder: string, name: string | null, onlyIfAway: boolean): Promise<boolean | null> {
      return this.inTurn(async () => {
        if (onlyIfAway && this.seated.has(holder)) return false;
        const admitted = await this.match.admit(holder, name ?? undefined);
        if (admitted && !this.seated.has(holder)) this.absences.left(holder);
        return admitted;
      });
    }

    override async onJoin(client: Client, { holder, seen }: Arrival): Promise<void> {
      await this.inTurn(() => {
        const earlier = this.seated.get(holder);
        client.userData = holder;
        this.seated.set(holder, client);
        this.absences.returned(holder);
        if (earlier) {
          this.post(earlier, { type: 'replaced' });
          earlier.leave();
        }
        this.announce(new Map([[holder, seen ? this.match.eventsSince(seen) : []]]));
      });
    }

    override async onLeave(client: Client): Promise<void> {
      await this.inTurn(() => {
        const holder: string = client.userData;
        if (this.seated.get(holder) !== client) return;
        this.seated.delete(holder);
        this.absences.left(holder);
        this.idle?.refresh();
        this.announce();
      });
    }

    override onDispose(): void {
      this.broken = true;
      running.delete(this.match.room.code);
      this.absences.clear();
      clearTimeout(this.expiry);
      clearTimeout(this.idle);
    }

    /** Colyseus would decode anything, and hang up or throw on rubbish. Here it gets a coded refusal. */
    protected override _onMessage(client: Client & ClientPrivate, buffer: Buffer): void {
      const refuse = (code: Refusal['code'], id: number | null = null) =>
        this.post(client, { type: 'reply', id, refusal: { code } });
      const withinRate = this.rate.spend(client.userData);
      if (buffer[0] === Protocol.JOIN_ROOM || buffer[0] === Protocol.LEAVE_ROOM) {
        super._onMessage(client, buffer);
      } else if (buffer.length > limits.messageBytes) refuse('too-large');
      else if (buffer[0] !== Protocol.ROOM_DATA_BYTES || buffer[1] !== MESSAGE_TYPE)
        refuse('malformed');
      else {
        const message = parseMessage(ClientMessage, buffer.toString('utf8', 2));
        if (!message.ok) refuse(message.error.code);
        else if (message.value.type === 'ping') this.post(client, { type: 'pong' });
        else if (withinRate) this.obey(client, message.value);
        else refuse('too-fast', message.value.id);
      }
      // Answers to a flood, or to a client that never reads them, must not pile up in memory.
      if (!withinRate && !this.rate.spend(`${client.userData} again`))
        client.leave(Protocol.WS_CLOSE_WITH_ERROR);
    }

    private obey(client: Client, { id, at, command }: ClientMessage & { type: 'command' }): void {
      void this.inTurn(async () => {
        if (this.seated.get(client.userData) !== client) return;
        const seat = this.match.room.holders.indexOf(client.userData);
        const refusal = await this.match.obey(seat, at, command, this.seatsThat('isOverdue'));
        if (!refusal) this.announce();
        this.post(client, { type: 'reply', id, refusal });
      });
    }

    /** One change at a time. After a failure the room closes, and players return to what was stored. */
    private inTurn<T>(task: () => T | Promise<T>): Promise<T | null> {
      const done = this.queue
        .then(() => (this.broken ? null : task()))
        .catch((error: unknown) => {
          if (!(error instanceof NotStored)) report(error);
          this.broken = true;
          void this.disconnect();
          return null;
        });
      this.queue = done;
      return done;
    }

    private seatsThat(test: 'isAway' | 'isOverdue'): Seat[] {
      return this.match.room.holders.flatMap((holder, seat) =>
        this.absences[test](holder) ? seat : [],
      );
    }

    private announce(missed = new Map<string, MatchEvent[]>()): void {
      const { room, moment } = this.match;
      const { view, players, playedMs, unranked, shrunk, record } = this.match.frame();
      const events = this.match.takeEvents();
      const empty = emptySeats(room);
      const away = this.seatsThat('isAway');
      const claimable = empty === 0 && !view.outcome && this.seatsThat('isOverdue').length > 0;
      const shared = {
        ...moment,
        view,
        players,
        playedMs,
        unranked,
        shrunk,
        // Released clients refuse a later format, and pass over the fields that format 2 added.
        record: record && { ...record, format: 1 },
        empty,
        away,
        awayMs: limits.awayMs,
        claimable,
        rematch: room.rematch,
      };
      for (const [holder, client] of this.seated) {
        // Which cards match is for the players to remember.
        const told = (missed.get(holder) ?? events).map((event) =>
          event.type === 'flip' ? { ...event, mates: [] } : event,
        );
        this.post(client, {
          type: 'state',
          ...shared,
          events: told,
          seat: room.holders.indexOf(holder),
        });
      }
    }

    private post(client: Client, message: object): void {
      client.sendBytes(MESSAGE_TYPE, Buffer.from(printMessage(message)));
    }
  };
}
