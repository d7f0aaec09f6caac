import { dayNumber, dayOf, isDay } from '../core/dates.ts';
import type { Deck, Pair } from '../core/deck.ts';
import { pairKey } from '../core/pairs.ts';
import { must } from '../core/result.ts';
import { sideToWrite, spellingsOf } from '../core/spelling.ts';
import type { Played, Recollection } from '../match/recall.ts';
import { cardKey } from '../match/recall.ts';
import type { StudyOptions } from '../match/record.ts';
import type { Memory, Test } from './memory.ts';
import { afterDay } from './memory.ts';

export const CARD_STATES = ['new', 'learning', 'known'] as const;
export type Knowledge = (typeof CARD_STATES)[number];

export interface StudyCard {
  pair: Pair;
  /** Its place in the deck. */
  at: number;
  /** Null for one that cannot be asked, such as two equal pictures. */
  test: Test | null;
  /** As today began, and as it is now. */
  before: Memory | undefined;
  now: Memory | undefined;
  today: Recollection[];
  /** A round of Estudar has come to it today. */
  isBegun: boolean;
}

/** One player's standing with one deck on one day. Equal cards are one. */
export interface Progress {
  deck: Deck;
  cards: StudyCard[];
  today: number;
  options: StudyOptions;
  /** The day of the test, unless it has passed. */
  testDay: number | undefined;
  /** The day on which that date was first given. */
  testSetOn: number;
}

/** A longer answer is a sentence, which nobody writes twice alike. */
const LONGEST_WRITTEN = 30;

function testOf(deck: Deck, at: number, { asks }: StudyOptions): Test | null {
  const pair = must(deck.pairs[at]);
  const side = sideToWrite(pair, asks === 'second' ? 1 : 0, deck);
  if (pair[0] === pair[1]) return side === undefined ? null : 'written';
  if (deck.wrong?.[at]?.length) return 'chosen';
  if (side === undefined) return deck.pairs.length > 1 ? 'chosen' : null;
  return must(spellingsOf(must(pair[1 - side]))[0]).length > LONGEST_WRITTEN ? 'chosen' : 'written';
}

export const canStudy = (deck: Deck): boolean =>
  deck.pairs.some((pair) => pair[0] !== pair[1] || sideToWrite(pair, 0, deck) !== undefined);

/** By id. A file, a built-in deck and a record from before ids have only a name. */
export const playedWith = (deck: Deck, played: readonly Played[]): Played[] =>
  played.filter(({ deck: { id, name, builtIn } }) =>
    id && deck.id ? id === deck.id : name === deck.name && builtIn === Boolean(deck.builtIn),
  );

/** Where the player is now. A round that crosses midnight belongs to the day on which it began. */
export const dayPlayed = ({ startedAt }: Played): number => dayNumber(dayOf(Date.parse(startedAt)));

/** What is not `given` is as it was last time, less a test that has passed. */
export function optionsFor(
  played: readonly Played[],
  today: string,
  given: Partial<StudyOptions> = {},
): StudyOptions {
  const last = played.findLast(({ study }) => study)?.study;
  const { asks = 'first', test } = { ...last, ...given };
  return {
    asks,
    ...(test &&
      isDay(test) &&
      test >= today && { test, since: (test === last?.test && last.since) || today }),
  };
}

/** `played` are the player's matches with this deck. */
export function progressIn(
  deck: Deck,
  played: readonly Played[],
  day: string,
  options: StudyOptions,
): Progress {
  const today = dayNumber(day);
  const cards = new Map<string, StudyCard>();
  const byKey = new Map<string, StudyCard>();
  for (const [at, pair] of deck.pairs.entries()) {
    const card = cards.get(pairKey(pair)) ?? {
      ...{ pair, at, test: testOf(deck, at, options) },
      ...{ before: undefined, now: undefined, today: [], isBegun: false },
    };
    cards.set(pairKey(pair), card);
    for (const key of [cardKey(pair), deck.ids?.[at]]) if (key) byKey.set(key, card);
  }

  const days = new Map<number, Map<StudyCard, Recollection[]>>();
  for (const match of played) {
    const [{ recalled, study }, on] = [match, dayPlayed(match)];
    const told = days.get(on) ?? new Map<StudyCard, Recollection[]>();
    days.set(on, told);
    for (const each of recalled) {
      const card = byKey.get(each[1]);
      if (!card) continue;
      if (!told.get(card)?.push(each)) told.set(card, [each]);
      card.isBegun ||= on === today && study !== undefined;
    }
  }

  // What a wrong clock dated ahead still counts, as long ago: it must not hold a card back until that date.
  const inOrder = [...days].sort(([a], [b]) => Number(b > today) - Number(a > today) || a - b);
  for (const [on, told] of inOrder)
    for (const [card, answers] of told) {
      card.now = afterDay(card.now, on, answers, card.test ?? 'chosen');
      if (on === today) card.today = answers;
      else card.before = card.now;
    }

  const testDay = options.test && options.test >= day ? dayNumber(options.test) : undefined;
  const testSetOn = Math.min(today, dayNumber(options.since ?? day));
  return { deck, cards: [...cards.values()], today, options, testDay, testSetOn };
}

export const stateOf = ({ now }: StudyCard): Knowledge =>
  !now ? 'new' : now.isKnown ? 'known' : 'learning';

/** Reviews in an ordinary day. */
export const MOST_REVIEWS = 24;
const LAST_WEEK = 7;

export const isTestNear = ({ today, testDay = Infinity }: Progress): boolean =>
  testDay - today <= LAST_WEEK;

/** Null for a new card. Before a test every card has a day in the last few, and in its last week one not yet known has every day. */
export function dueOn(
  { at }: StudyCard,
  memory: Memory | undefined,
  { cards, today, testDay, testSetOn }: Progress,
): number | null {
  if (!memory) return null;
  const { last, due, isKnown } = memory;
  if (last > today) return today;
  if (testDay === undefined) return due;
  const lastDays = Math.min(LAST_WEEK, Math.ceil(cards.length / MOST_REVIEWS));
  const lastCall = Math.max(testSetOn, testDay - 1 - (at % lastDays));
  return Math.min(
    due,
    last < lastCall ? lastCall : due,
    isKnown ? due : Math.max(last + 1, testDay - LAST_WEEK),
  );
}

export const countsOf = ({ cards }: Progress): Record<Knowledge, number> =>
  Object.fromEntries(
    CARD_STATES.map((state) => [
      state,
      cards.filter((card) => card.test && stateOf(card) === state).length,
    ]),
  ) as Record<Knowledge, number>;
