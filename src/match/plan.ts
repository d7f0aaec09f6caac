import type { Deck } from '../core/deck.ts';
import type { Size } from '../core/grid.ts';
import { rotated } from '../core/lists.ts';
import { type Random, randomId, seededRandom } from '../core/random.ts';
import { ok, type Result } from '../core/result.ts';
import type { InvalidDeal } from '../games/memory/deal.ts';
import { memory } from '../games/memory/rules.ts';
import type { Mode } from '../games/memory/sizes.ts';
import { velha } from '../games/velha/rules.ts';
import type { InvalidShape } from '../games/velha/shape.ts';
import { type Deal, type MatchRecord, type Player, RECORD_FORMAT } from './record.ts';

export const MAX_SEED_LENGTH = 200;

export type BoardPlan = Size &
  ({ game: 'memory'; mode: Mode; deck: Deck } | { game: 'velha'; line?: number | undefined });

/** What players ask for. A record is what they were dealt. */
export type Plan = BoardPlan & { players: Player[]; seed: string | null };

/** What the opener of a room asks for. The others bring their own names. */
export interface RoomPlan {
  board: BoardPlan;
  seats: number;
  name: string;
}

export type InvalidPlan = InvalidDeal | InvalidShape;

export function dealFor(plan: BoardPlan, seats: number, random: Random): Result<Deal, InvalidPlan> {
  if (plan.game === 'velha') {
    const dealt = velha.deal(plan, random);
    return dealt.ok ? ok({ game: 'velha', setup: dealt.value }) : dealt;
  }
  const dealt = memory.deal({ ...plan, seats }, random);
  return dealt.ok ? ok({ game: 'memory', setup: dealt.value }) : dealt;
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
  const { players, seed } = record;
  if (record.game === 'velha') return { game: 'velha', ...record.setup, players, seed };
  const { rows, cols, mode, pairs } = record.setup;
  return { game: 'memory', rows, cols, mode, deck: { name: '', pairs }, players, seed };
}

/** The next player starts, and a seeded match moves on to another repeatable deal. */
export const rematchOf = (plan: Plan): Plan => ({
  ...plan,
  players: rotated(plan.players),
  seed: plan.seed === null ? null : randomId(seededRandom(plan.seed)),
});
