import { absentFrom, lessonFor, timesCalled, withAttendance } from '../classes/aloud.ts';
import type { Assignment } from '../classes/assignment.ts';
import type { SchoolClass } from '../classes/roster.ts';
import type { Work } from '../classes/work.ts';
import { dayOf } from '../core/dates.ts';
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

export function* findLesson(shelves: Shelves, id: string): Job<HeldLesson | undefined> {
  const lesson = yield* findAssignment(shelves, id);
  const schoolClass = lesson?.aloud && (yield* classOf(shelves, lesson));
  if (!lesson || !schoolClass) return undefined;
  const others = (yield* assignmentsOf(shelves, schoolClass.id)).filter((other) => other.id !== id);
  return { lesson, schoolClass, otherTimes: timesCalled(others) };
}
