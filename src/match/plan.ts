import type { BoardPlan, Deal, InvalidPlan } from '../activities/registry.ts';
import { activityOf, deckOf } from '../activities/registry.ts';
import type { Deck, Pair } from '../core/deck.ts';
import { rotated } from '../core/lists.ts';
import { pairKey } from '../core/pairs.ts';
import { type Random, randomId, seededRandom } from '../core/random.ts';
import { ok, type Result } from '../core/result.ts';
import type { StudyOptions } from './record.ts';
import {
  levelOf,
  type MatchRecord,
  type Player,
  type Quest,
  RECORD_FORMAT,
  withComputer,
} from './record.ts';

export const MAX_SEED_LENGTH = 200;

/** What players ask for. A record is what they were dealt. */
export type Plan = BoardPlan & {
  players: Player[];
  seed: string | null;
  inRoom?: boolean;
  quest?: Quest | undefined;
  study?: StudyOptions | undefined;
  lesson?: string | undefined;
};

/** What the opener of a room asks for. The others bring their own names. */
export interface RoomPlan {
  board: BoardPlan;
  seats: number;
  name: string;
}

export function dealFor(plan: BoardPlan, seats: number, random: Random): Result<Deal, InvalidPlan> {
  const dealt = activityOf(plan).rules.deal({ ...plan, seats }, random);
  return dealt.ok ? ok({ game: plan.game, setup: dealt.value } as Deal) : dealt;
}

/** A plan that is ready to deal: one that takes a solver gets a new task from it. */
export async function composed(plan: Plan, random: Random): Promise<Plan> {
  const { isScripted, mind } = activityOf(plan);
  const chance = plan.seed === null ? random : seededRandom(plan.seed);
  return isScripted ? ({ ...plan, ...(await mind()).compose?.(plan, chance) } as Plan) : plan;
}

/** Equal pairs cannot be told apart on a board, so they take their cards in order. */
function cardsDealt({ pairs, ids = [] }: Deck, deal: Deal): string[] {
  const free = new Map<string, string[]>();
  for (const [at, pair] of pairs.entries())
    free.set(pairKey(pair), [...(free.get(pairKey(pair)) ?? []), ...ids.slice(at, at + 1)]);
  return dealtPairs(deal).map((pair) => free.get(pairKey(pair))?.shift() ?? '-');
}

export function newRecord(
  plan: Plan,
  random: Random,
  startedAt: string,
): Result<MatchRecord, InvalidPlan> {
  const { players, seed } = plan;
  const [deck, level] = [deckOf(plan), levelOf(players)];
  const deal = dealFor(plan, players.length, seed === null ? random : seededRandom(seed));
  if (!deal.ok) return deal;
  const id = randomId(random);
  return ok({
    format: RECORD_FORMAT,
    id,
    ...deal.value,
    startedAt,
    endedAt: null,
    playedMs: 0,
    deck: deck?.name
      ? { name: deck.name, builtIn: deck.builtIn ?? false, ...(deck.id && { id: deck.id }) }
      : null,
    ...(deck?.ids && { cards: cardsDealt(deck, deal.value) }),
    // A rating belongs to one deal.
    players: level ? withComputer(players, { kind: 'computer', level }) : players,
    steps: [],
    ending: null,
    seed,
    inRoom: plan.inRoom ?? false,
    ...(plan.quest && { quest: plan.quest }),
    ...(plan.lesson && { lesson: plan.lesson }),
    ...(plan.study && { study: plan.study }),
  });
}

/** A plan for another match like this one. Without the whole `deck`, it has only the pairs that were dealt. */
export function planOf(record: MatchRecord, deck?: Deck): Plan {
  const { game, setup, players, seed } = record;
  const plan = { game, ...activityOf(record).record.optionsOf(setup), players, seed } as Plan;
  const dealt = deckOf(plan);
  return {
    ...plan,
    ...(record.lesson && { lesson: record.lesson }),
    ...(dealt && { deck: deck ?? { ...dealt, ...record.deck, ids: record.cards } }),
  };
}

/** The next player starts, where anyone may, and a seeded match moves on to another repeatable deal. */
export const rematchOf = (plan: Plan): Plan => ({
  ...plan,
  ...(activityOf(plan).record.rotated?.(plan) as object),
  players: activityOf(plan).options.includes('starter') ? rotated(plan.players) : plan.players,
  seed: plan.seed === null ? null : randomId(seededRandom(plan.seed)),
});

export function dealtPairs(deal: Deal): Pair[] {
  const { record, teaching } = activityOf(deal);
  return teaching?.deckOf(record.optionsOf(deal.setup))?.pairs ?? [];
}
