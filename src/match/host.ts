import type { Seat } from '../core/game.ts';
import type { Random } from '../core/random.ts';
import type { MatchRecord } from './record.ts';
import type { Summary } from './summary.ts';
import type { Think } from './think.ts';

export type Saved =
  | { status: 'saved'; bests: Seat[] }
  /** The host has warned the player. Play goes on, and the next save carries every step. */
  | { status: 'failed' }
  /** Another process extended the match first. */
  | { status: 'conflict' };

/** What the referee needs from the world. */
export interface Host {
  /** Unpredictable. */
  random: Random;
  /** Milliseconds since 1970. */
  now(): number;
  /** Stores the record, provided that the stored copy, if any, is still at `storedProgress`. */
  save(record: MatchRecord, summary: Summary, storedProgress: number): Promise<Saved>;
  think: Think;
  /** Lets a person follow the computer. A host without animation returns at once. */
  pause(ms: number): Promise<void>;
}
