import { Client, type Room } from 'colyseus.js';
import type * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result.ts';
import {
  EnterReply,
  OpenReply,
  type Reservation,
  type RoomProblem,
  ServerMessage,
} from '../protocol/replies.ts';
import {
  type ClientMessage,
  type EnterRequest,
  MESSAGE_TYPE,
  type OpenRequest,
  parseMessage,
  printMessage,
} from '../protocol/requests.ts';

const TIMEOUT_MS = 8000;
/** A connection that dies in silence, as when a phone sleeps, is noticed within twice this. */
const HEARTBEAT_MS = 5000;

const UNREACHABLE = fail({ code: 'unreachable' });

async function post<Schema extends v.GenericSchema>(
  url: string,
  request: object,
  schema: Schema,
): Promise<Result<v.InferOutput<Schema>, RoomProblem>> {
  try {
    // As plain text, so that a page on another host needs no preflight request.
    const response = await fetch(url, {
      method: 'POST',
      body: printMessage(request),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const reply = parseMessage(schema, await response.text());
    if (reply.ok) return reply;
    if (reply.error.code === 'other-version') return reply;
    // A proxy answers 502 to 504 while the server behind it restarts.
    return response.status > 501 ? UNREACHABLE : fail({ code: 'no-rooms-there' });
  } catch {
    return UNREACHABLE;
  }
}

/** Returns the new room's code. */
export async function requestRoom(
  server: string,
  request: OpenRequest,
): Promise<Result<string, RoomProblem>> {
  const reply = await post(`${server}/rooms/open`, request, OpenReply);
  if (!reply.ok) return reply;
  return 'error' in reply.value ? fail({ code: reply.value.error }) : ok(reply.value.code);
}

export interface Connection {
  send(message: ClientMessage): void;
  /** The listener hears nothing more. */
  close(): void;
}

export interface Listener {
  message(message: ServerMessage): void;
  dropped(): void;
}

/** Hands out the room before its socket opens, so that no message is missed and it can be given up. */
class EagerClient extends Client {
  room: Room | undefined;

  protected override createRoom(name: string): Room {
    this.room = super.createRoom(name);
    return this.room;
  }
}

function openSocket(server: string, reservation: Reservation, listener: Listener): Connection {
  const client = new EagerClient(server);
  const joining = client.consumeSeatReservation({
    ...reservation,
    room: { ...reservation.room, clients: 0, maxClients: 0 },
  });
  const { room } = client;
  let open = true;
  let silentBeats = 0;

  const close = () => {
    open = false;
    clearInterval(heartbeat);
    room?.connection.close();
  };
  const drop = () => {
    if (!open) return;
    close();
    listener.dropped();
  };
  const send = (message: ClientMessage) => {
    if (room?.connection.isOpen)
      room.sendBytes(MESSAGE_TYPE, new TextEncoder().encode(printMessage(message)));
  };
  const heartbeat = setInterval(() => {
    if (++silentBeats === 2) send({ type: 'ping' });
    if (silentBeats > 2) drop();
  }, HEARTBEAT_MS);

  joining.catch(drop);
  room?.onLeave(drop);
  room?.onMessage(MESSAGE_TYPE, (bytes: unknown) => {
    if (!open) return;
    silentBeats = 0;
    const message = parseMessage(
      ServerMessage,
      bytes instanceof Uint8Array ? new TextDecoder().decode(bytes) : '',
    );
    if (message.ok) listener.message(message.value);
    else drop();
  });
  return { send, close };
}

/** Asks for a seat and connects to it. The first message that the listener hears is the room's state. */
export async function connect(
  server: string,
  request: EnterRequest,
  listener: Listener,
): Promise<Result<Connection, RoomProblem>> {
  const reply = await post(`${server}/rooms/enter`, request, EnterReply);
  if (!reply.ok) return reply;
  return 'error' in reply.value
    ? fail({ code: reply.value.error })
    : ok(openSocket(server, reply.value, listener));
}
