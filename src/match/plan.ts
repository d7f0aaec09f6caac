import { rotated } from '../core/lists.ts';
import type { Random } from '../core/random.ts';
import { randomId, seededRandom } from '../core/random.ts';
import type { Result } from '../core/result.ts';
import { ok } from '../core/result.ts';
import type { BoardPlan, Deal, InvalidPlan } from '../games/registry.ts';
import { gameOf } from '../games/registry.ts';
import type { MatchRecord, Player } from './record.ts';
import { RECORD_FORMAT } from './record.ts';

export const MAX_SEED_LENGTH = 200;

/** What players ask for. A record is what they were dealt. */
export type Plan = BoardPlan & { players: Player[]; seed: string | null };

/** What the opener of a room asks for. The others bring their own names. */
export interface RoomPlan {
  board: BoardPlan;
  seats: number;
  name: string;
}

export function dealFor(plan: BoardPlan, seats: number, random: Random): Result<Deal, InvalidPlan> {
  const dealt = gameOf(plan).rules.deal({ ...plan, seats }, random);
  return dealt.ok ? ok({ game: plan.game, setup: dealt.value } as Deal) : dealt;
}

export function newRecord(
  plan: Plan,
  random: Random,
  startedAt: string,
): Result<MatchRecord, InvalidPlan> {
  const { players, seed } = plan;
  const deal = dealFor(plan, players.length, seed === null ? random : seededRandom(seed));
  if (!deal.ok) return deal;
  const id = randomId(random);
  return ok({
    format: RECORD_FORMAT,
    id,
    ...deal.value,
    startedAt,
    playedMs: 0,
    players,
    steps: [],
    ending: null,
    seed,
  });
}

/** A plan for another match like this one. A record keeps only the pairs that it was dealt. */
export function planOf(record: MatchRecord): Plan {
  const { game, setup, players, seed } = record;
  return { game, ...gameOf(record).optionsOf(setup), players, seed } as Plan;
}

/** The next player starts, and a seeded match moves on to another repeatable deal. */
export const rematchOf = (plan: Plan): Plan => ({
  ...plan,
  players: rotated(plan.players),
  seed: plan.seed === null ? null : randomId(seededRandom(plan.seed)),
});
