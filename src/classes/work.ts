import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Deck } from '../core/deck.ts';
import type { Size } from '../core/grid.ts';
import { formatSize } from '../core/grid.ts';
import { same } from '../core/lists.ts';
import { pairsWithout } from '../core/pairs.ts';
import { Count, DeckSchema } from '../core/schemas.ts';
import type { Activity } from '../decks/activity.ts';
import { ACTIVITY_KINDS, writeActivity } from '../decks/activity.ts';
import { parseRecord } from '../match/parse-record.ts';
import { dealtPairs } from '../match/plan.ts';
import type { MatchRecord, Player } from '../match/record.ts';

/** What a teacher sets: a deck, and how it is to be played. */
export interface Work {
  deck: Deck;
  activity: Activity;
}

/** Of one pupil at one piece of work. */
export const MOST_ATTEMPTS = 50;

export const ActivitySchema = v.object({
  kind: v.picklist(ACTIVITY_KINDS),
  rows: Count,
  cols: Count,
  hasLimit: v.boolean(),
  needsName: v.boolean(),
});

const Flag = v.exactOptional(v.boolean());

export const WorkSchema = v.object({
  deck: v.object({
    ...v.omit(DeckSchema, ['leftOut']).entries,
    builtIn: Flag,
    inOrder: Flag,
    distinct: Flag,
  }),
  activity: ActivitySchema,
});

/** 64 bits of SHA-256. */
export const digestOf = (text: string): string =>
  bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16);
export const Digest = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));

/** The same on every device that has this deck's pairs, whatever became of its name and voices. */
export const deckIdOf = ({ pairs }: Deck): string => digestOf(JSON.stringify(pairs));

export const isSameActivity = (a: Activity, b: Activity): boolean =>
  writeActivity({ ...a, needsName: false }) === writeActivity({ ...b, needsName: false });

export const isSameWork = (a: Work, b: Work): boolean =>
  isSameActivity(a.activity, b.activity) && same(a.deck.pairs, b.deck.pairs);

/** A record as it leaves a pupil's device: who played is told apart, so that a teacher's renaming is whole. */
export function handedIn(record: MatchRecord): MatchRecord {
  const players = record.players.map(
    (player): Player => (player.kind === 'person' ? { kind: 'removed' } : player),
  );
  const withoutExtras = (key: string, value: unknown) =>
    key === 'media' || key === 'voices' ? undefined : value;
  return {
    ...record,
    setup: JSON.parse(JSON.stringify(record.setup, withoutExtras)),
    players,
    deck: null,
  };
}

const cellsOf = ({ rows, cols }: Size): number => rows * cols;

/** Whether it is a round on the missed pairs, and not the activity as it was set. */
export const isPractice = (record: MatchRecord, activity: Activity): boolean =>
  record.game === 'memory' &&
  (cellsOf(record.setup) < cellsOf(activity) ||
    (activity.hasLimit && record.setup.mode === 'practice'));

export function isPlayedAs(record: MatchRecord, activity: Activity): boolean {
  if (record.players.filter(({ kind }) => kind !== 'computer').length !== 1) return false;
  if (record.game === 'velha')
    return (
      activity.kind === 'quiz' &&
      Boolean(record.setup.quiz) &&
      formatSize(record.setup) === formatSize(activity)
    );
  const { open, seats } = record.setup;
  return (
    activity.kind === (open ? 'open' : 'memory') &&
    seats === 1 &&
    cellsOf(record.setup) <= cellsOf(activity)
  );
}

export const isAttemptAt = (record: MatchRecord, { deck, activity }: Work): boolean =>
  isPlayedAs(record, activity) && pairsWithout(dealtPairs(record), deck.pairs).length === 0;

/** A record from outside, replayed. */
export const AttemptSchema = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }): MatchRecord => {
    const parsed = parseRecord(dataset.value);
    if (parsed.ok) return parsed.value.record;
    addIssue();
    return NEVER;
  }),
);
