import { playerKey } from '../../core/names.ts';
import { seededRandom, shuffle } from '../../core/random.ts';
import type { Result } from '../../core/result.ts';
import { fail, must, ok } from '../../core/result.ts';
import type { BoardPlan } from '../../games/registry.ts';
import type { Device } from '../../library/seats.ts';
import type { RoomPlan } from '../../match/plan.ts';
import type { RoomAddress } from '../protocol/address.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { RoomProblem } from '../protocol/replies.ts';
import type { EnterRequest, OpenRequest } from '../protocol/requests.ts';
import { requestRoom } from './connection.ts';
import { Line } from './line.ts';
import type { Claim } from './remote-table.ts';
import { RemoteTable } from './remote-table.ts';

export type Entered = Promise<Result<RemoteTable, RoomProblem>>;

/** 128 bits. Made here, so that a seat is not lost when the server's answer is. */
const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** A large deck travels as a random sample, three times the largest board. */
function boardToSend(board: BoardPlan): OpenRequest['board'] {
  const { rows, cols } = board;
  if (board.game === 'velha') return { game: 'velha', rows, cols, line: board.line };
  const { name, builtIn, pairs, inOrder = false, distinct = false } = board.deck;
  const sample = (inOrder ? pairs : shuffle(pairs, seededRandom(newToken()))).slice(
    0,
    LIMITS.deckPairs,
  );
  const mode = board.mode === 'practice' ? 'practice' : 'standard';
  return {
    game: 'memory',
    rows,
    cols,
    mode,
    deck: { name, builtIn, pairs: sample, inOrder, distinct },
  };
}

async function sit(
  claim: Claim,
  how: Pick<EnterRequest, 'name' | 'onlyIfAway'>,
  device: Device,
): Entered {
  const line = new Line({ server: claim.server, code: claim.code }, claim.token);
  const state = await line.open(how);
  return state.ok ? ok(await RemoteTable.over(line, state.value, claim, device)) : state;
}

/** The opener has seat 0. */
export async function openRoom(server: string, room: RoomPlan, device: Device): Entered {
  const { board, seats, name } = room;
  const token = newToken();
  const code = await requestRoom(server, { board: boardToSend(board), seats, name, token });
  return code.ok ? sit({ server, code: code.value, token, name }, {}, device) : code;
}

/** The first of these seats that nobody is using. With none, the room is as good as full. */
export async function retakeSeat(tickets: Claim[], device: Device): Entered {
  for (const ticket of tickets) {
    const table = await sit(ticket, { onlyIfAway: true }, device);
    if (table.ok || table.error.code !== 'room-full') return table;
  }
  return fail({ code: 'room-full' });
}

/** Takes a free seat, unless this device left one there under the same name. */
export async function joinRoom(address: RoomAddress, name: string, device: Device): Entered {
  const left = (await device.tickets()).filter(
    (ticket) => ticket.code === address.code && playerKey(ticket.name) === playerKey(name),
  );
  const retaken = await retakeSeat(
    left.map((ticket) => ({ ...ticket, ...address })),
    device,
  );
  if (retaken.ok || retaken.error.code !== 'room-full') return retaken;
  return sit({ ...address, token: newToken(), name }, { name }, device);
}

/** Where a device holds several seats in a room, one that nobody is using comes before the first. */
export async function returnToRoom(tickets: Claim[], device: Device): Entered {
  const retaken = await retakeSeat(tickets.length > 1 ? tickets : [], device);
  const table = retaken.ok ? retaken : await sit(must(tickets[0]), {}, device);
  if (!table.ok && table.error.code === 'no-such-room') {
    for (const { token } of tickets) await device.forget(token);
  }
  return table;
}
