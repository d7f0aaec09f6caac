import type { GameName, Level, Seat } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { Deal } from '../games/registry.ts';

export const RECORD_FORMAT = 1;

/** Far above real use: a 10x10 memory match with no recall at all takes about 5,000. */
export const MAX_STEPS = 20_000;

export type Player =
  | { kind: 'person'; name: string }
  | { kind: 'computer'; level: Level }
  /** A person who was deleted. The seat stays so that the others keep their results. */
  | { kind: 'removed' };

/** A cell picked, the last cell taken back, or a hint asked for. Steps are only ever appended. */
export type Step = Cell | 'undo' | 'hint';

export interface Ending {
  kind: 'resign' | 'claim';
  /** Who gave up, or was away when the win was claimed. */
  seats: Seat[];
}

export type MatchRecord = Deal & {
  format: typeof RECORD_FORMAT;
  id: string;
  /** ISO 8601, in UTC. */
  startedAt: string;
  playedMs: number;
  players: Player[];
  steps: Step[];
  ending: Ending | null;
  /** Only a label: replay never deals again. */
  seed: string | null;
};

export interface MatchFilter {
  game?: GameName | undefined;
  player?: string | undefined;
}

/** Grows with every change, so a store can tell that another process got there first. */
export const progressOf = ({ steps, ending }: MatchRecord): number =>
  steps.length + (ending ? 1 : 0);

export const wasHelped = ({ steps }: MatchRecord): boolean =>
  steps.some((step) => typeof step === 'string');

export const namesOf = (players: readonly Player[]): string[] =>
  players.flatMap((player) => (player.kind === 'person' ? player.name : []));

export const levelOf = (players: readonly Player[]): Level | undefined =>
  players.find((player) => player.kind === 'computer')?.level;
