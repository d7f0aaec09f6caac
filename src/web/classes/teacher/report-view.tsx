import { useMemo, useState } from 'preact/hooks';
import {
  asSent,
  finishedLine,
  hardestDeck,
  missedWords,
  reportCsv,
  reportNotes,
} from '../../../app/class-report.ts';
import { deckLabel } from '../../../app/labels.ts';
import { codeFor, isOpen } from '../../../classes/assignment.ts';
import type { Marked } from '../../../classes/marks.ts';
import type { Report } from '../../../classes/report.ts';
import type { SchoolClass } from '../../../classes/roster.ts';
import type { Deck } from '../../../core/deck.ts';
import { asTable } from '../../../decks/table.ts';
import { listClasses } from '../../../library/classes.ts';
import { reportText } from '../../../text/class-report.ts';
import { teacherText } from '../../../text/web-classes.ts';
import { keepDecks } from '../../decks/keep-deck.ts';
import { ShareAs } from '../../decks/share.tsx';
import { ConfirmChange } from '../../records/changes.tsx';
import { useLibrary } from '../../state/library.ts';
import { go, keepHere, keptHere, pathTo } from '../../state/route.ts';
import { useLang } from '../../state/settings.ts';
import { Button, Icon } from '../../ui/button.tsx';
import { download } from '../../ui/files.tsx';
import { PrintButton } from '../../ui/print-button.tsx';
import { NotFinished } from './not-finished.tsx';
import { PasteResults } from './paste.tsx';
import { MoveReport } from './roster-forms.tsx';
import { CopyNotice } from './safekeeping.tsx';
import { PupilsTable, WordsTable } from './tables.tsx';
import { Tray } from './tray.tsx';

export interface Shown {
  assignment: Marked;
  schoolClass: SchoolClass | undefined;
}

export function ReportView({
  assignment,
  schoolClass,
  report,
  isHidden,
  onPupil,
}: Shown & { report: Report; isHidden: boolean; onPupil(id: string): void }) {
  const lang = useLang();
  const [t, web] = [reportText[lang], teacherText[lang]];
  const [asking, ask] = useState<'share' | 'move' | 'erase' | null>(
    keptHere() === 'share' ? 'share' : null,
  );
  const stop = () => {
    keepHere('report');
    ask(null);
  };
  const classes = useLibrary(listClasses, []) ?? [];
  const sent = useMemo(() => asSent(assignment, lang), [assignment.id, assignment.classId, lang]);
  const { deck } = assignment.work;
  const name = deckLabel(deck, lang);
  const hardest = hardestDeck(assignment, report, lang);
  const clean = report.words.filter(({ misses, seenBy }) => misses === 0 && seenBy > 0).length;
  async function makeDeck(made: Deck): Promise<void> {
    await keepDecks([asTable(made)], () => go(pathTo('decks')));
  }

  return (
    <>
      <div class="actions">
        {assignment.key && (
          <Button
            look={isOpen(assignment) ? undefined : 'primary'}
            icon="share"
            label={web.asHomework}
            onPress={() => ask('share')}
          />
        )}
        {!assignment.aloud && <PasteResults shown={assignment.id} />}
        {schoolClass && (
          <a class="button" href={pathTo('term', schoolClass.id)}>
            <Icon name="people" />
            {web.seeTerm}
          </a>
        )}
      </div>
      <CopyNotice />
      {schoolClass && !isHidden && !assignment.aloud && (
        <>
          <Tray
            unplaced={report.unplaced.map((each) => ({ ...each, assignment }))}
            schoolClass={schoolClass}
          />
          <NotFinished {...{ assignment, schoolClass, report }} />
        </>
      )}
      <div class="halves">
        <section class="panel">
          <h2>{t.missedWords}</h2>
          {report.pupils.some(({ attempts }) => attempts > 0) ? (
            <WordsTable rows={missedWords(report)} deck={deck} />
          ) : (
            <p>{t.notPlayed}</p>
          )}
          {clean > 0 && <p class="note">{t.neverMissed(clean)}</p>}
        </section>
        <section class="panel">
          <h2>{finishedLine(report, lang)}</h2>
          {report.pupils.length > 0 && (
            <PupilsTable rows={report.pupils} head={assignment} onPupil={onPupil} />
          )}
          <p class="note">{reportNotes(assignment, lang).join(' ')}</p>
        </section>
      </div>
      <div class="actions">
        {hardest && <Button icon="plus" label={web.hardest} onPress={() => makeDeck(hardest)} />}
        <PrintButton />
        <Button
          icon="download"
          label={web.csv}
          onPress={() =>
            download(
              `${name} ${codeFor(assignment)}.csv`,
              [reportCsv(assignment, report, lang)],
              'text/csv',
            )
          }
        />
        {!assignment.classId && classes.length > 0 && (
          <Button icon="people" label={web.move} onPress={() => ask('move')} />
        )}
        {!isOpen(assignment) && (
          <Button look="danger" icon="trash" label={web.erase} onPress={() => ask('erase')} />
        )}
      </div>
      {asking === 'share' && (
        <ShareAs
          deck={{ ...deck, name }}
          sent={sent}
          controls={schoolClass && <p>{web.onlyFor(schoolClass.name)}</p>}
          onClose={stop}
        />
      )}
      {asking === 'move' && <MoveReport head={assignment} classes={classes} onClose={stop} />}
      {asking === 'erase' && (
        <ConfirmChange
          title={web.erase}
          change={{ kind: 'remove-class', id: assignment.id, name }}
          onClose={stop}
        />
      )}
    </>
  );
}
