import { useState } from 'preact/hooks';
import { activityOf, deckOf } from '../../../activities/registry.ts';
import { presentIn } from '../../../classes/roster.ts';
import { hashesOf } from '../../../core/media.ts';
import type { Result } from '../../../core/result.ts';
import { fail, ok } from '../../../core/result.ts';
import { listClasses } from '../../../library/classes.ts';
import { absentToday, openLesson } from '../../../library/lessons.ts';
import { keepFiles } from '../../../library/media.ts';
import type { Plan } from '../../../match/plan.ts';
import { lessonText } from '../../../text/lesson.ts';
import { faultLine } from '../../../text/store.ts';
import { loadFiles } from '../../media/files.ts';
import { library, readOrWarn } from '../../state/library.ts';
import { route } from '../../state/route.ts';
import { settings, useLang } from '../../state/settings.ts';
import { useLoaded } from '../../state/signal.ts';
import { Select } from '../../ui/fields.tsx';
import { Attendance } from './attendance.tsx';

/** In a set-up for one screen: whose pupils are called, and who is absent. From a class's own screen, the address names it. */
export function useRoll(isOffered: boolean) {
  const t = lessonText[useLang()];
  const classes = useLoaded(() => readOrWarn(listClasses)) ?? [];
  const [id, setId] = useState(route.get().argument);
  const schoolClass = isOffered ? classes.find((each) => each.id === id) : undefined;
  const before = useLoaded(
    async () => (id ? readOrWarn((shelves) => absentToday(shelves, id)) : null),
    id,
  );
  const [marked, mark] = useState<string[]>();
  const absent = marked ?? before ?? [];

  const fields = isOffered && classes.length > 0 && (
    <>
      <Select
        label={t.whichClass}
        options={[
          { value: '', label: t.nobody },
          ...classes.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={schoolClass?.id ?? ''}
        onChange={(chosen) => {
          setId(chosen);
          mark(undefined);
        }}
      />
      {schoolClass && (
        <details>
          <summary>
            {t.whoIsAbsent} ({t.absent(absent.length)})
          </summary>
          <Attendance schoolClass={schoolClass} absent={absent} onAbsent={mark} />
        </details>
      )}
    </>
  );

  /** The lesson's id, if there is a class to call; or why there can be no lesson. */
  async function open(plan: Plan): Promise<Result<string | undefined, string>> {
    const [deck, { name: kind, inClasses }] = [deckOf(plan), activityOf(plan)];
    if (!schoolClass || !deck || !inClasses) return ok(undefined);
    const teams = plan.players.length;
    if (presentIn(schoolClass).filter(({ id }) => !absent.includes(id)).length < teams)
      return fail(t.tooFew);
    const work = {
      deck,
      activity: { kind, rows: plan.rows, cols: plan.cols, hasLimit: false, needsName: true },
    };
    const files = await loadFiles(hashesOf(deck));
    const opened = await library.write(function* (shelves) {
      yield* keepFiles(shelves, files);
      return yield* openLesson(shelves, schoolClass.id, work, absent, teams);
    });
    return opened.ok ? opened : fail(faultLine(opened.error, settings.get().lang));
  }

  return { hasClasses: classes.length > 0, className: schoolClass?.name, fields, open };
}
