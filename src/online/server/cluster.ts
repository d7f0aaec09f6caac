import { type MatchMakerDriver, matchMaker, type Presence } from '@colyseus/core';
import type { RoomStore } from './stored-room.ts';

export interface Peer {
  host: string;
  port: number;
}

/** The servers that share a store. Each room runs on one of them, its owner. */
export interface Cluster {
  store: RoomStore;
  presence?: Presence;
  driver?: MatchMakerDriver;
  /** Tells the others where this server listens. */
  join(self: Peer): Promise<void>;
  /** The process that runs a room: this one, if no live server does. */
  ownerOf(code: string): Promise<string>;
  addressOf(processId: string): Promise<Peer | null>;
  isHealthy(): boolean;
}

export const alone = (store: RoomStore): Cluster => ({
  store,
  join: async () => {},
  ownerOf: async () => matchMaker.processId,
  addressOf: async () => null,
  isHealthy: () => true,
});
