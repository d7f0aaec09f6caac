import { calledName } from '../../../classes/aloud.ts';
import type { SchoolClass } from '../../../classes/roster.ts';
import { presentIn } from '../../../classes/roster.ts';
import { Picture } from '../../ui/picture.tsx';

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
