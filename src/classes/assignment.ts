import * as v from 'valibot';
import { sum } from '../core/lists.ts';
import { distinctName, MAX_NAME_LENGTH, numberedName, playerKey } from '../core/names.ts';
import { Code, Count, Day, Face, Id, Instant, Token, WebAddress } from '../core/schemas.ts';
import type { MatchRecord } from '../match/record.ts';
import { progressOf } from '../match/record.ts';
import { lockOf } from './messages/seal.ts';
import type { SchoolClass } from './roster.ts';
import { presentIn } from './roster.ts';
import type { Slip } from './slip.ts';
import { SeatPicture } from './slip.ts';
import { AttemptSchema, Digest, isAttemptAt, RollNumber, WHO, WorkSchema } from './work.ts';

const Yes = v.optional(v.literal(true));

const TurnSchema = v.object({
  /** The match and the move. */
  id: v.pipe(v.string(), v.maxLength(200)),
  /** A blind flip has none, and nor has a pupil who passed. The card is its place in the deck. */
  answer: v.optional(v.object({ card: Count, isRight: v.boolean(), took: v.optional(Face) })),
});

export type Turn = v.InferOutput<typeof TurnSchema>;

export const PupilResultSchema = v.object({
  /** The digest of a token that only the pupil's device has. */
  id: Digest,
  ...WHO,
  attempts: v.array(AttemptSchema),
  /** In a lesson on one screen, each time that the pupil was called. */
  turns: v.optional(v.array(TurnSchema)),
  /** On a server's list, as opposed to known only from a message. */
  isLive: Yes,
  /** The pupil whom the teacher said that it is, or empty where she said only that the number is wrong. */
  placed: v.optional(v.union([Id, v.literal('')])),
  /** Only the id is left, so that no message or server brings it back. */
  isRemoved: Yes,
});

/** What one device handed in for one pupil. */
export type PupilResult = v.InferOutput<typeof PupilResultSchema>;

const LiveSchema = v.object({
  server: WebAddress,
  code: Code,
  /** Secret: the results are for whoever holds it. */
  key: Token,
  /** Where other devices reach the server, if it knows. */
  address: v.optional(WebAddress),
  expiresAt: Instant,
  isLocked: v.boolean(),
  /** What answered at that address had no such class. It may have been another server, so the key stays. */
  isMissing: Yes,
});

/** What it takes to run an assignment on a server. */
export type Live = v.InferOutput<typeof LiveSchema>;

const HEAD = {
  id: Code,
  /** With the deck as it was then. */
  work: WorkSchema,
  /** Of the whole deck, which `work` has only in part when it is known from keyless messages alone. */
  deckId: Digest,
  openedAt: Instant,
  /** Secret: it opens the pupils' messages. Format 2 had none. */
  key: v.optional(Token),
  /** What a server called it. Another assignment may have had the same. */
  code: v.optional(Code),
  due: v.optional(Day),
  classId: v.optional(Id),
  /** Who had which number then. A device that has the key and not the roster knows no `pupil`. */
  seats: v.optional(
    v.array(v.object({ number: RollNumber, picture: SeatPicture, pupil: v.optional(Id) })),
  ),
  /** It was played on one screen, and answered aloud. Its `seats` are those who were absent. */
  aloud: v.optional(
    v.object({
      teams: v.array(v.array(Id)),
      /** For each place in those, the turns that its pupil came too late for. */
      late: v.optional(v.array(v.array(Count))),
    }),
  ),
  /** Until the server has handed over the last result, and forgotten them all. */
  live: v.optional(LiveSchema),
};

export const AssignmentSchema = v.pipe(
  v.object({ ...HEAD, pupils: v.array(PupilResultSchema) }),
  v.check(({ work, pupils }) =>
    pupils.every(
      ({ attempts, turns = [] }) =>
        attempts.every((record) => isAttemptAt(record, work)) &&
        turns.every(({ answer }) => !answer || answer.card < work.deck.pairs.length),
    ),
  ),
);

/** What a teacher set, and in `pupils` all that came back, in the order in which each first had a move. */
export type Assignment = v.InferOutput<typeof AssignmentSchema>;

/** It is stored apart from its results, so that a list of hundreds loads none of those. */
export type AssignmentHead = Omit<Assignment, 'pupils'>;

/** Begins the id of an assignment that is known only from keyless messages. */
export const KEYLESS_MARK = 'H';

export const isOpen = ({ live }: AssignmentHead): boolean => live !== undefined && !live.isMissing;

/** What people type for it. */
export const codeFor = ({ id, code }: AssignmentHead): string => code ?? id;

export const slipOf = ({ id, key, due, seats = [] }: AssignmentHead): Slip | undefined =>
  key === undefined ? undefined : { assignment: id, lock: lockOf(key), due, seats };

export const rosterNow = (schoolClass: SchoolClass): Pick<Assignment, 'classId' | 'seats'> => ({
  classId: schoolClass.id,
  seats: presentIn(schoolClass).map(({ id, number, picture }) => ({ number, picture, pupil: id })),
});

/** Each match once, as far as any copy of it has gone. Their order is that of arrival, since a pupil's clock may jump. */
function mergeAttempts(held: readonly MatchRecord[], more: readonly MatchRecord[]): MatchRecord[] {
  const merged = new Map(held.map((record) => [record.id, record]));
  for (const record of more) {
    const there = merged.get(record.id);
    if (!there || progressOf(record) > progressOf(there)) merged.set(record.id, record);
  }
  return [...merged.values()];
}

export const removed = ({ id }: Pick<PupilResult, 'id'>): PupilResult => ({
  id,
  attempts: [],
  isRemoved: true,
});

export type Arrival = 'added' | 'repeated' | 'removed';

/** Results only grow, but for those that the teacher removed. Also tells what became of each of `more`. */
export function mergeResults(
  held: readonly PupilResult[],
  more: readonly PupilResult[],
): { pupils: PupilResult[]; arrivals: Arrival[] } {
  const merged = new Map(held.map((result) => [result.id, result]));
  const namer = new Namesakes(held.flatMap(({ name }) => name ?? []));
  const progress = ({ attempts }: PupilResult) =>
    sum(attempts.map((record) => 1 + progressOf(record)));
  const arrivals = more.map((result): Arrival => {
    const there = merged.get(result.id);
    if (there?.isRemoved || result.isRemoved) {
      merged.set(result.id, removed(result));
      return 'removed';
    }
    const named = !there && result.name !== undefined && { name: namer.take(result.name) };
    const attempts = mergeAttempts(there?.attempts ?? [], result.attempts);
    // A number goes to the first device that plays on it, and not to one that only tapped it.
    if (there?.attempts.length === 0 && attempts.length > 0) merged.delete(result.id);
    const turns = new Map(
      [...(there?.turns ?? []), ...(result.turns ?? [])].map((turn) => [turn.id, turn]),
    );
    const changed = {
      ...result,
      ...there,
      ...named,
      attempts,
      ...(turns.size > 0 && { turns: [...turns.values()] }),
    };
    merged.set(result.id, changed);
    return there && progress(there) === progress(changed) ? 'repeated' : 'added';
  });
  return { pupils: [...merged.values()], arrivals };
}

/** Labels for those who gave one name: Ana, Ana (2) and so on. */
class Namesakes {
  private readonly taken: Set<string>;
  private readonly copies = new Map<string, number>();

  constructor(names: readonly string[]) {
    this.taken = new Set(names.map(playerKey));
  }

  take(name: string): string {
    const from = (this.copies.get(playerKey(name)) ?? 0) + 1;
    const label = numberedName(
      name,
      MAX_NAME_LENGTH,
      (tried) => !this.taken.has(playerKey(tried)),
      from,
    );
    this.copies.set(playerKey(name), from);
    this.taken.add(playerKey(label));
    return label;
  }
}

/** What a teacher may say of one result. */
export type ResultOrder = { pupil: string } & (
  | { type: 'rename'; name: string }
  | { type: 'place'; placed: string }
  | { type: 'remove' }
);

export function afterOrder(assignment: Assignment, order: ResultOrder): Assignment {
  const others = assignment.pupils.flatMap(({ id, name }) => (id !== order.pupil && name) || []);
  const pupils = assignment.pupils.map((result) => {
    if (result.id !== order.pupil || result.isRemoved) return result;
    if (order.type === 'remove') return removed(result);
    return order.type === 'place'
      ? { ...result, placed: order.placed }
      : { ...result, name: distinctName(order.name, others) };
  });
  return { ...assignment, pupils };
}
