import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { assignmentState, finishedLine, titleIn, workLabel } from '../../../app/class-report.ts';
import { dateLabel } from '../../../app/history.ts';
import { assignmentDay } from '../../../app/term.ts';
import { isOpen } from '../../../classes/assignment.ts';
import type { Marked } from '../../../classes/marks.ts';
import { notFinished, rowsOf } from '../../../classes/report.ts';
import type { SchoolClass } from '../../../classes/roster.ts';
import { presentIn } from '../../../classes/roster.ts';
import { DAY_MS, dayOf } from '../../../core/dates.ts';
import { compareText } from '../../../core/lists.ts';
import { listAssignments, withMarks } from '../../../library/assignments.ts';
import { listClasses } from '../../../library/classes.ts';
import type { Shelves } from '../../../library/shelves.ts';
import { reportText } from '../../../text/class-report.ts';
import { rosterText } from '../../../text/roster.ts';
import { termText } from '../../../text/term.ts';
import { webText } from '../../../text/web.ts';
import { LastChange } from '../../records/changes.tsx';
import { useLibrary } from '../../state/library.ts';
import { pathTo } from '../../state/route.ts';
import { useLang } from '../../state/settings.ts';
import { ART } from '../../ui/art.ts';
import { Button, Icon } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Picture } from '../../ui/picture.tsx';
import { PasteResults } from './paste.tsx';
import { RollDialog } from './roll-dialog.tsx';
import { CopyNotice, OneHome, OtherAddress } from './safekeeping.tsx';
import { useFetched } from './use-assignment.ts';

/** So long after its day, an assignment is left to its class's own screen. */
const OUTSTANDING_DAYS = 30;

/** With those that are open, not due yet, or still waiting for a pupil or for her. The soonest due are first. */
function* overview(shelves: Shelves) {
  const [classes, heads] = [yield* listClasses(shelves), yield* listAssignments(shelves)];
  const [today, since] = [
    dayOf(Date.parse(shelves.now)),
    dayOf(Date.parse(shelves.now) - OUTSTANDING_DAYS * DAY_MS),
  ];
  const recent = yield* withMarks(
    shelves,
    heads.filter((head) => isOpen(head) || assignmentDay(head) >= since),
  );
  const current = recent
    .map((head) => {
      const schoolClass = classes.find(({ id }) => id === head.classId);
      return { head, schoolClass, rows: rowsOf(head, schoolClass) };
    })
    .filter(({ head, schoolClass, rows }) => {
      const isAwaited = schoolClass ? notFinished(rows).length > 0 : (head.due ?? '') >= today;
      return isOpen(head) || rows.unplaced.length > 0 || (isAwaited && !head.code && !head.aloud);
    })
    .sort((a, b) => compareText(assignmentDay(a.head), assignmentDay(b.head)));
  const others = heads.filter(
    ({ id, classId }) => !classId && current.every(({ head }) => head.id !== id),
  );
  return { classes, heads, current, others };
}

function EntryTo({
  path,
  title,
  children,
}: {
  path: string;
  title: string;
  children: ComponentChildren;
}) {
  return (
    <li>
      <a class="panel entry" href={path}>
        <span class="about">
          <strong dir="auto">{title}</strong>
          {children}
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}

function Outstanding({
  head: assignment,
  schoolClass,
  rows,
}: {
  head: Marked;
  schoolClass: SchoolClass | undefined;
  rows: ReturnType<typeof rowsOf>;
}) {
  const lang = useLang();

  return (
    <EntryTo path={pathTo('report', assignment.id)} title={titleIn(schoolClass, assignment, lang)}>
      <span>
        {finishedLine(rows, lang)}
        {rows.unplaced.length > 0 && ` · ${reportText[lang].inTray(rows.unplaced.length)}`}
      </span>
      <small>{assignmentState(assignment, lang)}</small>
    </EntryTo>
  );
}

/** A teacher's first screen: what is due, her classes, and the way to her decks. */
export function Teaching() {
  const lang = useLang();
  const t = termText[lang];
  const [isCreating, setCreating] = useState(false);
  const all = useLibrary(overview, { classes: [], heads: [], current: [], others: [] });
  useFetched(all?.heads);
  if (!all) return null;
  const { classes, current, others } = all;
  return (
    <Page title={webText[lang].classes} kind="class teaching">
      <OneHome />
      <div class="panel given">
        <Picture face={ART.backpack} />
        <div>{t.noClasses}</div>
        <Button
          look={classes.length > 0 ? undefined : 'primary'}
          icon="plus"
          label={rosterText[lang].create}
          isFirst
          onPress={() => setCreating(true)}
        />
      </div>
      <div class="actions">
        <a class={classes.length > 0 ? 'button primary' : 'button'} href={pathTo('open-class')}>
          {t.setWork}
        </a>
        <PasteResults />
        <a class="button" href={pathTo('decks')}>
          {webText[lang].decks}
        </a>
      </div>
      <CopyNotice />
      {classes.length + all.heads.length === 0 && <OtherAddress />}
      <LastChange only="remove-class" />
      <LastChange only="remove-roster" />
      {classes.length > 0 && <h2>{t.classes}</h2>}
      <ul class="entries classes">
        {classes.map((each) => (
          <EntryTo key={each.id} path={pathTo('term', each.id)} title={each.name}>
            <small>{rosterText[lang].pupils(presentIn(each).length)}</small>
          </EntryTo>
        ))}
      </ul>
      {current.length > 0 && <h2>{t.due}</h2>}
      <ul class="entries">
        {current.map((each) => (
          <Outstanding key={each.head.id} {...each} />
        ))}
      </ul>
      {others.length > 0 && <h2>{t.others}</h2>}
      <ul class="entries">
        {others.map((head) => (
          <EntryTo
            key={head.id}
            path={pathTo('report', head.id)}
            title={workLabel(head.work, lang)}
          >
            <small>
              {dateLabel(head.openedAt, lang)} · {assignmentState(head, lang)}
            </small>
          </EntryTo>
        ))}
      </ul>
      {isCreating && <RollDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}
