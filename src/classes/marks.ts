import type { Grade } from '../activities/activity.ts';
import { activityOf } from '../activities/registry.ts';
import type { Lesson } from '../core/game.ts';
import { must } from '../core/result.ts';
import { eventsUpTo, lastPosition } from '../match/position.ts';
import type { MatchRecord } from '../match/record.ts';
import { progressOf, seatsOfPeople } from '../match/record.ts';
import type { Assignment, AssignmentHead, PupilResult } from './assignment.ts';
import { lessonIn } from './rounds.ts';
import type { Work } from './work.ts';
import { isPractice } from './work.ts';

/** All that a report asks of one attempt. It is derived from the record, and kept because a term has thousands to replay. */
export interface Mark
  extends Grade,
    Pick<MatchRecord, 'id' | 'startedAt' | 'endedAt' | 'playedMs'> {
  progress: number;
  /** `stopped`: given up. */
  state: 'playing' | 'stopped' | 'finished';
  isPractice: boolean;
  hints: number;
  lesson: Lesson;
}

export type MarkedResult = Omit<PupilResult, 'attempts'> & { attempts: Mark[] };

/** An assignment as reports read it. */
export type Marked = AssignmentHead & { pupils: MarkedResult[] };

function markOf(record: MatchRecord, { activity }: Work): Mark {
  const { id, startedAt, endedAt, playedMs, steps, ending } = record;
  const position = lastPosition(record);
  const view = position.view();
  return {
    ...{ id, startedAt, endedAt, playedMs, progress: progressOf(record) },
    ...must(activityOf(record).teaching).gradeOf(view, eventsUpTo(position), seatsOfPeople(record)),
    state: !view.outcome ? 'playing' : ending ? 'stopped' : 'finished',
    isPractice: isPractice(record, activity),
    hints: steps.filter((step) => step === 'hint').length,
    lesson: lessonIn({ record, position }),
  };
}

/** All that a pupil answered aloud in one lesson is one attempt. */
function aloudMarks({ turns = [] }: PupilResult, { id, openedAt, work }: AssignmentHead): Mark[] {
  const answers = turns.flatMap(({ answer }) =>
    answer ? { ...answer, pair: must(work.deck.pairs[answer.card]) } : [],
  );
  const misses = answers.flatMap(({ isRight, pair, took = null }) =>
    isRight ? [] : { pair, took },
  );
  const mark: Mark = {
    ...{ id, startedAt: openedAt, endedAt: openedAt, playedMs: 0, progress: turns.length },
    ...{ moves: turns.length, right: answers.length - misses.length, outOf: answers.length },
    ...{ state: 'finished', isPractice: false, hints: 0 },
    lesson: { seen: answers.map(({ pair }) => pair), misses },
  };
  return answers.length > 0 ? [mark] : [];
}

/** Only what has moved on since `before` is replayed. */
export function marked(assignment: Assignment, before: readonly MarkedResult[] = []): Marked {
  const known = new Map(before.map(({ id, attempts }) => [id, attempts]));
  const pupils = assignment.pupils.map((result) => ({
    ...result,
    attempts: result.attempts
      .map(
        (record) =>
          known
            .get(result.id)
            ?.find(({ id, progress }) => id === record.id && progress === progressOf(record)) ??
          markOf(record, assignment.work),
      )
      .concat(aloudMarks(result, assignment)),
  }));
  return { ...assignment, pupils };
}
