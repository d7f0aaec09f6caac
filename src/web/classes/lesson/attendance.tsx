import type { Pupil, SchoolClass } from '../../../classes/roster.ts';
import { presentIn } from '../../../classes/roster.ts';
import { range } from '../../../core/lists.ts';
import { nameKey } from '../../../core/names.ts';
import { Picture } from '../../ui/picture.tsx';

/** The first name, and as many more as tell a pupil from the rest. */
export function calledName({ id, name, number }: Pupil, schoolClass: SchoolClass): string {
  const start = (whole: string, words: number) => whole.split(' ').slice(0, words).join(' ');
  const others = presentIn(schoolClass).filter((other) => other.id !== id);
  const own = range(name.split(' ').length).find((less) =>
    others.every(
      (other) => nameKey(start(other.name, less + 1)) !== nameKey(start(name, less + 1)),
    ),
  );
  return own === undefined ? `${name} (${number})` : start(name, own + 1);
}

interface Props {
  schoolClass: SchoolClass;
  /** By default, everyone. */
  among?: readonly string[];
  absent: readonly string[];
  onAbsent(absent: string[]): void;
}

export function Attendance({ schoolClass, among, absent, onAbsent }: Props) {
  const pupils = presentIn(schoolClass).filter(({ id }) => among?.includes(id) ?? true);
  return (
    <div class="attendance" data-repeats>
      {pupils.map((pupil) => {
        const isAway = absent.includes(pupil.id);
        return (
          <button
            key={pupil.id}
            type="button"
            class="button"
            aria-pressed={isAway}
            onClick={() =>
              onAbsent(isAway ? absent.filter((id) => id !== pupil.id) : [...absent, pupil.id])
            }
          >
            <Picture face={pupil.picture} />
            <bdi>{calledName(pupil, schoolClass)}</bdi>
          </button>
        );
      })}
    </div>
  );
}
