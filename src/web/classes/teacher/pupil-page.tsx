import { useState } from 'preact/hooks';
import { dayName } from '../../../app/history.ts';
import { deckLabel } from '../../../app/labels.ts';
import { assignmentDay, doneOf, howLabel, pupilLabel } from '../../../app/term.ts';
import { dayOf } from '../../../core/dates.ts';
import { pairKey } from '../../../core/pairs.ts';
import { erasePupil } from '../../../library/classes.ts';
import { reportText } from '../../../text/class-report.ts';
import { rosterText } from '../../../text/roster.ts';
import { faultLine } from '../../../text/store.ts';
import { termText } from '../../../text/term.ts';
import { Faces } from '../../board/face.tsx';
import { library } from '../../state/library.ts';
import type { Route } from '../../state/route.ts';
import { goBack } from '../../state/route.ts';
import { useLang } from '../../state/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { notify } from '../../ui/notices.tsx';
import { Missing, Page } from '../../ui/page.tsx';
import { Picture } from '../../ui/picture.tsx';
import { PrintButton } from '../../ui/print-button.tsx';
import { PupilForm } from './roster-forms.tsx';
import { useShownMedia } from './term.tsx';
import { Score } from './term-grid.tsx';
import { useTerm } from './use-assignment.ts';

/** One pupil's term, which prints for the family and names no other child. */
export function PupilScreen({ argument }: Route) {
  const lang = useLang();
  const [t, roster] = [termText[lang], rosterText[lang]];
  const [classId = '', id] = argument.split(' ');
  const term = useTerm(classId);
  const [asking, ask] = useState<'edit' | 'erase' | null>(null);
  const row = term?.rows.find(({ pupil }) => pupil.id === id);
  const media = useShownMedia(term, row?.hard ?? []);
  if (!term || !row) return term === undefined ? null : <Missing text={t.noSuchPupil} />;
  const { pupil, cells, hard } = row;
  async function erase(): Promise<void> {
    const done = await library.write((shelves) => erasePupil(shelves, classId, pupil.id));
    if (done.ok) goBack();
    else notify(faultLine(done.error, lang));
  }

  return (
    <Page title={pupilLabel(pupil, lang)} kind="class child">
      <div class="actions">
        <PrintButton look="primary" />
        <Button icon="edit" label={roster.edit} onPress={() => ask('edit')} />
        <Button look="danger" icon="trash" label={roster.erase} onPress={() => ask('erase')} />
      </div>
      <section class="panel">
        <div class="given">
          <Picture face={pupil.picture} />
          <p>
            <bdi>{term.schoolClass.name}</bdi>, {reportText[lang].numbered(pupil.number)} ·{' '}
            {dayName(dayOf(Date.now()), lang)}
            <br />
            {t.doneOf(...doneOf(row))}
          </p>
        </div>
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">{t.assignment}</th>
              <th scope="col">{t.result}</th>
            </tr>
          </thead>
          <tbody>
            {term.assignments.map((head, at) => {
              const cell = cells[at];
              return (
                cell && (
                  <tr key={head.id}>
                    <th scope="row">
                      <bdi>{deckLabel(head.work.deck, lang)}</bdi> · {howLabel(head, lang)}
                      <small>{dayName(assignmentDay(head), lang)}</small>
                    </th>
                    <td>
                      <Score cell={cell} head={head} />
                    </td>
                  </tr>
                )
              );
            })}
          </tbody>
        </table>
      </section>
      <section class="panel">
        <h2>{t.toPractise}</h2>
        {hard.length === 0 && <p>{t.noneHard}</p>}
        <ul class="hard-words">
          {hard.map((pair) => (
            <li key={pairKey(pair)}>
              <span>
                <Faces faces={pair} media={media} between=" = " />
              </span>
            </li>
          ))}
        </ul>
      </section>
      {asking === 'edit' && (
        <PupilForm held={term.schoolClass} pupil={pupil} onClose={() => ask(null)} />
      )}
      {asking === 'erase' && (
        <Confirm
          title={roster.erase}
          text={roster.askErase(pupil.name)}
          onYes={erase}
          onClose={() => ask(null)}
        />
      )}
    </Page>
  );
}
