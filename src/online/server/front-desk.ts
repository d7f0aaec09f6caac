import { matchMaker } from '@colyseus/core';
import { fail, ok, type Result } from '../../core/result.ts';
import { randomCode } from '../protocol/address.ts';
import type { Reservation, RoomProblem } from '../protocol/replies.ts';
import type { EnterRequest, OpenRequest } from '../protocol/requests.ts';
import { type Arrival, ROOM_TYPE, type RoomWorld, roomIdOf } from './game-room.ts';
import { RateLimit } from './rate-limit.ts';
import { holderOf, loadRoom, newRoom, saveRoom, secureRandom } from './stored-room.ts';

const CODE_ATTEMPTS = 5;

/** Opens rooms and finds players their seats, within the limits for each address. */
export class FrontDesk {
  private readonly openings: RateLimit;
  private readonly guesses: RateLimit;
  private readonly starting = new Map<string, ReturnType<typeof matchMaker.createRoom>>();

  constructor(private readonly world: RoomWorld) {
    this.openings = new RateLimit(world.limits.roomsPerAddress);
    this.guesses = new RateLimit(world.limits.wrongCodesPerAddress);
  }

  async open(
    request: OpenRequest,
    address: string,
  ): Promise<Result<{ code: string }, RoomProblem>> {
    const {
      cluster: { store },
      limits,
    } = this.world;
    if (!this.openings.spend(address) || (await store.count()) >= limits.rooms)
      return fail({ code: 'too-many-rooms' });
    for (let attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
      const room = newRoom(randomCode(secureRandom), request);
      if (!room.ok) return fail({ code: 'bad-board' });
      if (await saveRoom(store, room.value, limits)) return ok({ code: room.value.code });
    }
    return fail({ code: 'busy' });
  }

  async enter(
    { code, token, name, onlyIfAway, seen }: EnterRequest,
    address: string,
  ): Promise<Result<Reservation, RoomProblem>> {
    const holder = holderOf(token);
    const stored = await loadRoom(this.world.cluster.store, code);
    let since = seen;
    // Someone who already has a seat is not guessing, whatever their classmates do.
    if (!stored?.holders.includes(holder)) {
      if (this.guesses.isSpent(address)) return fail({ code: 'too-many-guesses' });
      if (!stored || name === undefined) {
        this.guesses.spend(address);
        return fail({ code: 'no-such-room' });
      }
      // The last seat taken starts the match, and the first move may come before this socket does.
      since = { match: stored.record.id, step: 0 };
    }
    try {
      const listing = await this.running(code);
      const admitted = await matchMaker.remoteRoomCall(listing.roomId, 'admit', [
        holder,
        name ?? null,
        onlyIfAway ?? false,
      ]);
      if (admitted !== true) return fail({ code: admitted === false ? 'room-full' : 'busy' });
      const arrival: Arrival = { holder, seen: since };
      const { sessionId } = await matchMaker.reserveSeatFor(listing, arrival);
      return ok({
        sessionId,
        room: { name: ROOM_TYPE, roomId: listing.roomId, processId: listing.processId },
      });
    } catch {
      // The room was closing, or its owner has died and its lease is running out. Clients try again.
      return fail({ code: 'busy' });
    }
  }

  /** The room's listing, once its owner has started it. */
  private async running(code: string) {
    const owner = await this.world.cluster.ownerOf(code);
    const roomId = roomIdOf(code, owner);
    const listed =
      owner === matchMaker.processId
        ? matchMaker.getLocalRoomById(roomId)?.listing
        : await matchMaker.getRoomById(roomId);
    if (listed?.roomId) return listed;
    const starting =
      this.starting.get(code) ??
      matchMaker.createRoom(ROOM_TYPE, { code, owner }).finally(() => this.starting.delete(code));
    this.starting.set(code, starting);
    return starting;
  }
}
