import type { AssignmentHead } from '../classes/assignment.ts';
import { removed } from '../classes/assignment.ts';
import type { Marked } from '../classes/marks.ts';
import { placeResults } from '../classes/placing.ts';
import type { SchoolClass } from '../classes/roster.ts';
import { classKey, LONGEST_CLASS_NAME, mergeClasses, withPupils } from '../classes/roster.ts';
import { compareNames, numberedName } from '../core/names.ts';
import { changeAssignment, listAssignments, markUncopied, withMarks } from './assignments.ts';
import type { Job, Shelves } from './shelves.ts';

export function* listClasses(shelves: Shelves): Job<SchoolClass[]> {
  return (yield* shelves.classes.all()).sort((a, b) => compareNames(a.name, b.name));
}

export const classCalled = (
  classes: readonly SchoolClass[],
  typed: string,
): SchoolClass | undefined => classes.find(({ name }) => classKey(name) === classKey(typed));

function put(shelves: Shelves, schoolClass: SchoolClass): void {
  shelves.classes.put(schoolClass.id, schoolClass);
  markUncopied(shelves);
}

export type ClassRefused = 'outdated' | 'name-taken';

/** Keeps a class that was worked out from `before`, unless another window has changed that since. */
export function* saveClass(
  shelves: Shelves,
  before: SchoolClass,
  after: SchoolClass,
): Job<ClassRefused | null> {
  const all = yield* shelves.classes.all();
  const stored = all.find(({ id }) => id === before.id);
  if ((stored?.revision ?? 0) !== before.revision) return 'outdated';
  if ((classCalled(all, after.name) ?? stored) !== stored) return 'name-taken';
  put(shelves, { ...after, revision: before.revision + 1 });
  return null;
}

/** Takes in a copy from an export or the bin. Returns whether it was new here. */
export function* mergeClass(shelves: Shelves, other: SchoolClass): Job<boolean> {
  const all = yield* shelves.classes.all();
  const there = all.find(({ id }) => id === other.id);
  const merged = there ? mergeClasses(there, other, shelves.now) : other;
  const isFree = (name: string) => (classCalled(all, name) ?? there) === there;
  put(shelves, { ...merged, name: numberedName(merged.name, LONGEST_CLASS_NAME, isFree) });
  return !there;
}

export function* classOf(
  shelves: Shelves,
  { classId }: AssignmentHead,
): Job<SchoolClass | undefined> {
  return classId === undefined ? undefined : yield* shelves.classes.get(classId);
}

/** Oldest first. */
export function* assignmentsOf(shelves: Shelves, classId: string): Job<Marked[]> {
  const heads = (yield* listAssignments(shelves)).filter((head) => head.classId === classId);
  return yield* withMarks(shelves, heads.reverse());
}

/** Deletes a pupil's name and results for good, where leaving keeps both. */
export function* erasePupil(shelves: Shelves, classId: string, pupil: string): Job<void> {
  const held = yield* shelves.classes.get(classId);
  if (!held) return;
  for (const assignment of yield* assignmentsOf(shelves, classId)) {
    const own = [
      ...(placeResults(assignment, held).sitters.find(({ id }) => id === pupil)?.results ?? []),
      ...assignment.pupils.filter(({ placed }) => placed === pupil),
    ];
    yield* changeAssignment(shelves, assignment.id, (whole) => ({
      ...whole,
      seats: whole.seats?.filter((seat) => seat.pupil !== pupil),
      pupils: whole.pupils.map((result) =>
        own.some(({ id }) => id === result.id) ? removed(result) : result,
      ),
    }));
  }
  put(
    shelves,
    withPupils(
      { ...held, erased: [...(held.erased ?? []), pupil] },
      held.pupils.filter(({ id }) => id !== pupil),
    ),
  );
}
