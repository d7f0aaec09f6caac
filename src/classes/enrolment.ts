import { withItem } from '../core/lists.ts';
import { playerKey } from '../core/names.ts';
import { lastPosition } from '../match/position.ts';
import { furthest, type MatchRecord, progressOf } from '../match/record.ts';
import type { Offer } from './slip.ts';
import type { Who } from './work.ts';
import { isSameWork } from './work.ts';

export interface Attempt {
  record: MatchRecord;
  /** How much of it the server has acknowledged, as `progressOf` counts. */
  sent: number;
}

/** What a pupil's device keeps of one pupil at one piece of work. */
export interface Enrolment extends Offer, Who {
  /** Secret: the pupil is whoever holds it. */
  token: string;
  /** The name as the class has it, after any numbering or renaming. */
  listedAs?: string | undefined;
  /** On a device that a class shares, the attempts are kept here alone, and show in no history. */
  isApart?: boolean | undefined;
  /** The device has gone on to the next pupil, who is not to see this one. */
  isPassedOn?: boolean | undefined;
  /** Absent for work that came in a link or a page. */
  live?: { server: string; code: string } | undefined;
  /** Why the server takes no more. */
  stopped?: 'removed' | 'closed' | 'refused' | undefined;
  attempts: Attempt[];
  /** When it was last played. ISO 8601. */
  savedAt: string;
}

export const playsAs = ({ name, number }: Who): string => name ?? `Nº ${number}`;

/** By its assignment. In format 2, a class went by its code, and a link by what it held. */
export function isEnrolledIn(
  { slip, live, work }: Enrolment,
  offer: Offer,
  code?: string,
): boolean {
  if (slip || offer.slip) return slip?.assignment === offer.slip?.assignment;
  return live?.code === code && isSameWork(work, offer.work);
}

export const isSameWho = (a: Who, b: Who): boolean =>
  a.number === b.number &&
  (a.number !== undefined || playerKey(playsAs(a)) === playerKey(playsAs(b)));

export const attemptWithId = ({ attempts }: Enrolment, id: string): MatchRecord | undefined =>
  attempts.find(({ record }) => record.id === id)?.record;

export function withAttempt(enrolment: Enrolment, record: MatchRecord): Enrolment {
  const { attempts } = enrolment;
  const at = attempts.findIndex((attempt) => attempt.record.id === record.id);
  const there = attempts[at];
  if (!there) return { ...enrolment, attempts: [...attempts, { record, sent: 0 }] };
  return furthest(there.record, record) !== there.record
    ? { ...enrolment, attempts: withItem(attempts, at, { ...there, record }) }
    : enrolment;
}

export const withSent = (enrolment: Enrolment, record: MatchRecord): Enrolment => ({
  ...enrolment,
  attempts: enrolment.attempts.map((attempt) =>
    attempt.record.id === record.id
      ? { ...attempt, sent: Math.max(attempt.sent, progressOf(record)) }
      : attempt,
  ),
});

/** The number of the first attempt that the server lacks some of; -1 if none. */
export const firstUnsent = ({ attempts }: Enrolment): number =>
  attempts.findIndex(({ record, sent }) => sent < progressOf(record));

export const isAwaitingNetwork = (enrolment: Enrolment): boolean =>
  Boolean(enrolment.live) && !enrolment.stopped && firstUnsent(enrolment) >= 0;

/** The attempt to come back to, if the last one was left halfway. */
export function attemptUnderWay({ attempts }: Enrolment): MatchRecord | undefined {
  const record = attempts.at(-1)?.record;
  return record && !lastPosition(record).view().outcome ? record : undefined;
}
