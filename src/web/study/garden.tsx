import { weekdayName } from '../../app/study.ts';
import { dayNumbered } from '../../core/dates.ts';
import { range, sum } from '../../core/lists.ts';
import type { Progress } from '../../study/progress.ts';
import { CARD_STATES, countsOf } from '../../study/progress.ts';
import { comeBackOn } from '../../study/today.ts';
import { studyText } from '../../text/study.ts';
import { useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Icon } from '../ui/button.tsx';
import { Picture } from '../ui/picture.tsx';

export const PLANTS = { new: ART.seed, learning: ART.seedling, known: ART.sunflower };

/** In a larger deck, a plant stands for several cards. */
const MOST_PLANTS = 60;

/** A seed for each new card, a sprout for each that is being learned, and a flower for each that is known. */
export function Garden({ progress }: { progress: Progress }) {
  const t = studyText[useLang()];
  const counts = countsOf(progress);
  const each = Math.ceil(sum(Object.values(counts)) / MOST_PLANTS);
  const plants = [...CARD_STATES]
    .reverse()
    .flatMap((state) => range(Math.ceil(counts[state] / each)).map(() => state));
  return (
    <div class="garden">
      <div
        class="bed"
        style={{ '--across': Math.max(5, Math.ceil(Math.sqrt(2.4 * plants.length))) }}
      >
        {plants.map((state, at) => (
          <span key={`${at} ${state}`} class={state}>
            <Picture face={PLANTS[state]} />
          </span>
        ))}
      </div>
      <ul>
        {CARD_STATES.map((state) => (
          <li key={state}>
            <Picture face={PLANTS[state]} />
            <b>{counts[state]}</b> {t.states[state]}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The coming days, with the one on which to come back, and the test. The sentence beside it says the same. */
export function Week({ progress, isDone }: { progress: Progress; isDone: boolean }) {
  const lang = useLang();
  const t = studyText[lang];
  const { today, testDay } = progress;
  const back = isDone ? comeBackOn(progress) : today;
  const days = range(7).map((ahead) => today + ahead);
  // One that is further off takes the last place.
  if (back !== null && back > today + 6) days[6] = back;
  return (
    <ol class="week" aria-hidden="true">
      {days.map((day) => (
        <li key={day} class={day === back ? 'next-day' : ''}>
          <small>
            {day === today
              ? t.todayMark
              : day === testDay
                ? t.testMark
                : weekdayName(day, lang, 'short').replace('.', '')}
          </small>
          {day === back ? (
            <Picture face={ART.seedling} />
          ) : day === testDay ? (
            <Picture face={ART.pencil} />
          ) : day === today ? (
            <Icon name="check" />
          ) : (
            <span>{Number(dayNumbered(day).slice(-2))}</span>
          )}
        </li>
      ))}
    </ol>
  );
}
