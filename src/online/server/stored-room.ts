import { createHash, randomInt } from 'node:crypto';
import * as v from 'valibot';
import { MAX_NAME_LENGTH, numberedName, playerKey } from '../../core/names.ts';
import type { Result } from '../../core/result.ts';
import { ok } from '../../core/result.ts';
import { Count } from '../../core/schemas.ts';
import type { InvalidPlan } from '../../games/registry.ts';
import { parseRecord } from '../../match/parse-record.ts';
import { newRecord } from '../../match/plan.ts';
import type { MatchRecord, Player } from '../../match/record.ts';
import type { Limits } from '../protocol/limits.ts';
import type { OpenRequest } from '../protocol/requests.ts';
import { Board } from '../protocol/requests.ts';

const ROOM_FORMAT = 2;

/** All that a server needs to take a room up again. */
export interface StoredRoom {
  format: typeof ROOM_FORMAT;
  code: string;
  /** Grows by one with each save, so that two servers cannot both extend a room. */
  revision: number;
  board: OpenRequest['board'];
  /** The hash of each seat's token, for the seats taken so far. */
  holders: string[];
  /** The seats that asked for a rematch. */
  rematch: number[];
  record: MatchRecord;
}

/** Where open rooms outlive a server. A room is forgotten at `expiresAt`. */
export interface RoomStore {
  load(code: string): Promise<string | null>;
  /** False unless the stored revision is the one before. */
  save(code: string, revision: number, json: string, expiresAt: number): Promise<boolean>;
  count(): Promise<number>;
  close(): Promise<void>;
}

export const secureRandom = (bound: number): number => randomInt(bound);

/** Only hashes are stored, so a copy of the store takes no seat. */
export const holderOf = (token: string): string =>
  createHash('sha256').update(token).digest('base64url');

export const emptySeats = ({ holders, record }: StoredRoom): number =>
  record.players.length - holders.length;

export function newRoom(
  code: string,
  { board, seats, name, token }: OpenRequest,
): Result<StoredRoom, InvalidPlan> {
  // A seat that nobody has taken yet holds no person.
  const players: Player[] = [
    { kind: 'person', name },
    ...Array<Player>(seats - 1).fill({ kind: 'removed' }),
  ];
  const record = newRecord(
    { ...board, players, seed: null },
    secureRandom,
    new Date().toISOString(),
  );
  if (!record.ok) return record;
  return ok({
    format: ROOM_FORMAT,
    code,
    revision: 1,
    board,
    holders: [holderOf(token)],
    rematch: [],
    record: record.value,
  });
}

/** Two pupils may well share a name, and neither should be turned away. */
export const distinctName = (name: string, taken: string[]): string =>
  numberedName(name, MAX_NAME_LENGTH, (tried) =>
    taken.every((other) => playerKey(other) !== playerKey(tried)),
  );

export const lifeOf = (room: StoredRoom, limits: Limits): number =>
  emptySeats(room) > 0 ? limits.keptUnfilledMs : limits.keptMs;

export const saveRoom = (store: RoomStore, room: StoredRoom, limits: Limits): Promise<boolean> =>
  store.save(room.code, room.revision, JSON.stringify(room), Date.now() + lifeOf(room, limits));

const RoomSchema = v.object({
  format: v.picklist([1, ROOM_FORMAT]),
  code: v.string(),
  revision: Count,
  board: Board,
  holders: v.array(v.string()),
  rematch: v.array(Count),
  record: v.unknown(),
});

export async function loadRoom(store: RoomStore, code: string): Promise<StoredRoom | null> {
  const room = v.safeParse(RoomSchema, JSON.parse((await store.load(code)) ?? 'null'));
  if (!room.success) return null;
  const parsed = parseRecord(room.output.record);
  return parsed.ok ? { ...room.output, format: ROOM_FORMAT, record: parsed.value.record } : null;
}
