import type { BoardPlan } from '../activities/registry.ts';
import { activityNamed } from '../activities/registry.ts';
import { USUAL_ROUND } from '../activities/round/parts.ts';
import { dayNumber } from '../core/dates.ts';
import type { PairSide } from '../core/deck.ts';
import type { Recalled } from '../core/game.ts';
import { evenChunks, sum } from '../core/lists.ts';
import { pairsWithout } from '../core/pairs.ts';
import { seededRandom } from '../core/random.ts';
import { must } from '../core/result.ts';
import { writablePairs } from '../core/spelling.ts';
import type { Plan } from '../match/plan.ts';
import { dealFor } from '../match/plan.ts';
import type { Played, Recollection } from '../match/recall.ts';
import type { StudyOptions } from '../match/record.ts';
import type { Progress, StudyCard } from './progress.ts';
import { dayPlayed, dueOn, isTestNear, MOST_REVIEWS } from './progress.ts';

/** A day's work is counted in reviews, of about ten seconds each. A new card is met and chosen, and so takes two. */
const COSTS = { day: 30, new: 2, perMinute: 6 };
/** As many as one small board holds. */
const FEW_NEW = 6;
/** With more than this due, new cards wait. With less they keep their place, or hard cards would shut them out. */
const BACKLOG = 3 * MOST_REVIEWS;

type Step = Recalled['how'];
const STEPS: Step[] = ['matched', 'chosen', 'written'];

/** Those with a day, the one that has waited longest first. */
function byDue(progress: Progress, when: 'before' | 'now') {
  return progress.cards
    .flatMap((card) => {
      const due = card.test && dueOn(card, card[when], progress);
      return due === null ? [] : { card, due };
    })
    .sort((a, b) => a.due - b.due);
}

/**
 * What is still to do with a card today, in order. A repeat within minutes teaches little, so only a new
 * card that is never missed goes on from choosing to writing. Near a test there is no time to wait.
 */
function stepsLeft({ pair, test, before, now, today, at }: StudyCard, progress: Progress): Step[] {
  const isNear = isTestNear(progress);
  const isMet = before !== undefined || Boolean(progress.deck.wrong?.[at]?.length);
  const isReady = pair[0] === pair[1] || before?.toChoose === 0 || (isNear && before);
  const first = isReady ? test : isMet ? 'chosen' : 'matched';
  const last = isReady || isNear || (!before && now?.toChoose === 0) ? test : 'chosen';
  const done = Math.max(-1, ...today.map(([, , how]) => STEPS.indexOf(how)));
  return STEPS.slice(Math.max(STEPS.indexOf(must(first)), done + 1), STEPS.indexOf(must(last)) + 1);
}

/** One card makes no board, so none is left to be met alone. */
const fewOf = (unmet: number): number => Math.min(unmet, FEW_NEW) - Number(unmet === FEW_NEW + 1);

const isMiss = (told: Recollection | undefined) => told?.[3] === 'wrong' || told?.[3] === 'near';

export interface Today {
  /** Of the day's cards, those that are not yet done. */
  reviews: StudyCard[];
  fresh: StudyCard[];
  /** Whether any of them has been begun, or done in another game. */
  isBegun: boolean;
}

/** It goes by how the day began, so it stays the same as it is played. With `more`, it is what would come after, or else the day's misses. */
export function todayIn(progress: Progress, more = false): Today {
  const { cards, today, testDay } = progress;
  const scheduled = byDue(progress, 'before');
  const due = scheduled.filter(({ due }) => due <= today).map(({ card }) => card);
  const unmet = cards.filter(({ test, before }) => test && !before);
  const isLeft = (card: StudyCard) => stepsLeft(card, progress).length > 0;
  if (more) {
    const [waiting, next] = [due.filter(isLeft), unmet.filter(isLeft)];
    const missed = cards.filter(({ test, today }) => test && isMiss(today.at(-1)));
    return {
      reviews: (waiting.length + next.length > 0 ? waiting : missed).slice(0, USUAL_ROUND),
      fresh: waiting.length > 0 ? [] : next.slice(0, fewOf(next.length)),
      isBegun: true,
    };
  }

  const days = testDay === undefined ? Infinity : Math.max(1, testDay - today);
  const beforeTest = scheduled.filter(({ due }) => due <= today + days - 1).length;
  const few = due.length > BACKLOG ? 0 : fewOf(unmet.length);
  const reviews = Math.max(
    Math.min(MOST_REVIEWS, COSTS.day - COSTS.new * few),
    Math.ceil(beforeTest / days),
  );
  // The last quarter of the days before a test is for going over them.
  const fresh = Math.max(few, Math.ceil(unmet.length / Math.max(1, Math.floor(0.75 * days))));
  const take = (all: StudyCard[], count: number) =>
    all.filter((card, at) => at < count || card.isBegun);
  const [old, unknown] = [take(due, reviews), take(unmet, fresh)];
  return {
    reviews: old.filter(isLeft),
    fresh: unknown.filter(isLeft),
    isBegun: [...old, ...unknown].some((card) => card.isBegun || !isLeft(card)),
  };
}

export function minutesFor({ reviews, fresh }: Today): number {
  const work = sum(fresh.map(({ today }) => (today.length > 0 ? 1 : COSTS.new)));
  return Math.ceil((reviews.length + work) / COSTS.perMinute);
}

/** The next day with something to do, after today's. Null for a deck with nothing to ask. */
export function comeBackOn(progress: Progress): number | null {
  const [first] = byDue(progress, 'now');
  const hasNew = progress.cards.some(({ test, now }) => test && !now);
  return hasNew || first ? Math.max(progress.today + 1, hasNew ? 0 : must(first).due) : null;
}

function sideFor({ before, at }: StudyCard, { asks }: StudyOptions): PairSide {
  if (asks !== 'both') return asks === 'first' ? 0 : 1;
  return before?.nextSide ?? (at % 2 ? 1 : 0);
}

/** Null where these cards make no such round. */
function boardFor(
  step: Step,
  cards: readonly StudyCard[],
  { deck, options }: Progress,
): BoardPlan | null {
  if (cards.length === 0) return null;
  if (step !== 'matched') {
    const only = cards.map((card) => ({ pair: card.pair, asks: sideFor(card, options) }));
    return {
      game: 'memory',
      round: step === 'chosen' ? 'choose' : 'write',
      rows: 1,
      cols: only.length,
      deck,
      only,
    };
  }
  const { wrong: _, groups: __, ids, ...rest } = deck;
  const part = {
    ...rest,
    pairs: cards.map(({ pair }) => pair),
    ids: ids && cards.map(({ at }) => must(ids[at])),
  };
  const { game, boards } = activityNamed('open');
  const board = boards.forDeck?.({ ...part, builtIn: false });
  return board
    ? ({ game, ...boards.optionsFor({ way: 'practice', board, deck: part }) } as BoardPlan)
    : null;
}

/** Reviews first, and then a few new cards at a time through all their steps. A step that cannot be dealt is passed over. */
export function nextRound(
  progress: Progress,
  { reviews, fresh }: Today,
  name: string,
): Plan | null {
  const writable = new Set(writablePairs(progress.deck));
  function stepsOf(card: StudyCard): Step[] {
    const steps = stepsLeft(card, progress);
    // With none left, it is a miss of today that was asked for again.
    return steps.length > 0 ? steps : [must(card.test)];
  }
  const batchesOf = (cards: StudyCard[], order: readonly Step[], size: number) =>
    order.flatMap((step) =>
      evenChunks(
        cards.filter((card) => stepsOf(card)[0] === step),
        size,
      ),
    );
  for (const batch of [
    ...batchesOf(reviews, STEPS, USUAL_ROUND),
    ...batchesOf(fresh, [...STEPS].reverse(), FEW_NEW),
  ])
    for (const step of STEPS) {
      const board = boardFor(
        step,
        // One that could not be chosen, for want of other answers, is written after all.
        batch.filter((card) =>
          step === 'written' ? writable.has(card.pair) : stepsOf(card).includes(step),
        ),
        progress,
      );
      if (board && (step === 'written' || dealFor(board, 1, seededRandom('')).ok))
        return {
          ...board,
          players: [{ kind: 'person', name }],
          seed: null,
          study: progress.options,
        };
    }
  return null;
}

/** One round of Escrever: the cards that are due, and then new ones. Null when there are none. */
export function writingRound(progress: Progress, name: string): Plan | null {
  const { cards, today, deck } = progress;
  const due = byDue(progress, 'now').flatMap(({ card, due }) => (due <= today ? card : []));
  const writable = new Set(writablePairs(deck));
  const asked = [...due, ...cards.filter(({ now }) => !now)].filter(({ pair }) =>
    writable.has(pair),
  );
  const board = boardFor('written', asked.slice(0, USUAL_ROUND), progress);
  return (
    board && ({ ...board, inOrder: true, players: [{ kind: 'person', name }], seed: null } as Plan)
  );
}

/** A round that was begun today and left, unless one of its cards has been changed since. */
export const roundUnderWay = (
  played: readonly Played[],
  { deck, today }: Progress,
): Played | undefined =>
  played.findLast(
    (each) =>
      each.left && dayPlayed(each) === today && pairsWithout(each.left, deck.pairs).length === 0,
  );

/** After so long, a deck is taken to have been put away. */
const QUIET_AFTER_DAYS = 30;

/** Whether the first screen should still speak of it: it was studied lately, and not for a test that has passed. */
export function isInStudy(played: readonly Played[], day: string): boolean {
  const last = played.findLast(({ study }) => study);
  const since = last && dayNumber(day) - dayPlayed(last);
  return since !== undefined && since <= QUIET_AFTER_DAYS && (last?.study?.test ?? day) >= day;
}
