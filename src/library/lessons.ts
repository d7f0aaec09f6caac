import { absentFrom, lessonFor, timesCalled, withAttendance } from '../classes/aloud.ts';
import type { Assignment } from '../classes/assignment.ts';
import type { SchoolClass } from '../classes/roster.ts';
import type { Work } from '../classes/work.ts';
import { dayOf } from '../core/dates.ts';
import { must } from '../core/result.ts';
import { findAssignment, listAssignments, putAssignment } from './assignments.ts';
import { assignmentsOf, classOf } from './classes.ts';
import type { Job, Shelves } from './shelves.ts';

const sameDay = (a: string, b: string) => dayOf(Date.parse(a)) === dayOf(Date.parse(b));

/** As she last marked them today, in any lesson of the class. */
export function* absentToday(shelves: Shelves, classId: string): Job<string[]> {
  const latest = (yield* listAssignments(shelves)).find(
    (head) => head.aloud && head.classId === classId && sameDay(head.openedAt, shelves.now),
  );
  return latest ? absentFrom(latest) : [];
}

/** Opens today's lesson on this deck, or goes on with it. Returns its id, unless the class is gone. */
export function* openLesson(
  shelves: Shelves,
  classId: string,
  work: Work,
  absent: readonly string[],
  teams: number,
): Job<string | undefined> {
  const schoolClass = yield* shelves.classes.get(classId);
  if (!schoolClass) return undefined;
  const fresh = lessonFor(schoolClass, work, shelves.now);
  const lesson = (yield* findAssignment(shelves, fresh.id)) ?? fresh;
  yield* putAssignment(shelves, withAttendance(lesson, schoolClass, absent, teams));
  return lesson.id;
}

export interface HeldLesson {
  lesson: Assignment;
  schoolClass: SchoolClass;
  otherTimes: Map<string, number>;
}

/** A match that goes on another day is that day's lesson, with that day's absences. */
export function* lessonToday(
  shelves: Shelves,
  begunAs: string,
  teams: number,
): Job<HeldLesson | undefined> {
  const begun = yield* shelves.assignments.get(begunAs);
  const schoolClass = begun?.aloud && (yield* classOf(shelves, begun));
  if (!begun || !schoolClass) return undefined;
  const absent = yield* absentToday(shelves, schoolClass.id);
  const id = must(yield* openLesson(shelves, schoolClass.id, begun.work, absent, teams));
  const lesson = must(yield* findAssignment(shelves, id));
  const others = (yield* assignmentsOf(shelves, schoolClass.id)).filter((other) => other.id !== id);
  return { lesson, schoolClass, otherTimes: timesCalled(others) };
}
