import { titleOf } from '../activities/list.ts';
import type { AssignmentHead } from '../classes/assignment.ts';
import type { PupilRow } from '../classes/report.ts';
import { notFinished } from '../classes/report.ts';
import type { Pupil, RosterChange, SchoolClass } from '../classes/roster.ts';
import { isNamesake } from '../classes/roster.ts';
import type { Term, TermRow } from '../classes/term.ts';
import { dayOf } from '../core/dates.ts';
import type { Lang } from '../core/language.ts';
import { must } from '../core/result.ts';
import type { Cells } from '../decks/write-workbook.ts';
import { writeWorkbook } from '../decks/write-workbook.ts';
import { reportText } from '../text/class-report.ts';
import { rosterText } from '../text/roster.ts';
import { termText } from '../text/term.ts';
import { pairLabel, stateLabel } from './class-report.ts';
import { asText, BOM, csvRows } from './csv.ts';
import { dayName } from './history.ts';
import { deckLabel } from './labels.ts';

export const assignmentDay = ({ due, openedAt }: AssignmentHead): string =>
  due ?? dayOf(Date.parse(openedAt));

/** A lesson on one screen may have held several games. */
export const howLabel = ({ aloud, work }: AssignmentHead, lang: Lang): string =>
  aloud ? termText[lang].aloud : titleOf(work.activity.kind, lang);

export const columnLabel = (head: AssignmentHead, lang: Lang): string =>
  `${deckLabel(head.work.deck, lang)} (${howLabel(head, lang)}, ${dayName(assignmentDay(head), lang)})`;

/** Empty where the assignment was not set for that pupil. It is no fraction, which a spreadsheet would take for a date. */
export function cellLabel(
  cell: PupilRow | null,
  head: AssignmentHead,
  today: string,
  lang: Lang,
): string {
  const t = termText[lang];
  if (!cell) return '';
  if (cell.attempts === 0) return head.due && head.due >= today ? t.inTime : stateLabel(cell, lang);
  const state = cell.isLate
    ? t.late
    : cell.state !== 'finished' && stateLabel(cell, lang).toLowerCase();
  return [t.score(cell.right, cell.outOf), t.misses(cell.missedPairs), state]
    .filter(Boolean)
    .join(', ');
}

/** How many of the assignments that were set for them a pupil finished. */
export function doneOf({ cells }: TermRow): [done: number, set: number] {
  const set = cells.filter((cell) => cell !== null);
  return [set.length - notFinished({ pupils: set }).length, set.length];
}

export const pupilLabel = ({ name, leftAt }: Pupil, lang: Lang): string =>
  leftAt ? `${name} (${reportText[lang].hasLeft})` : name;

const MOST_HARD_WORDS = 30;

/** The grid, an empty row, and the words that are still hard. `text` guards what people typed. */
function termRows(
  { assignments, rows, hard }: Term,
  today: string,
  lang: Lang,
  text = (typed: string) => typed,
): Cells[] {
  const [t, report] = [termText[lang], reportText[lang]];
  return [
    [
      t.number,
      report.name,
      ...assignments.map((head) => text(columnLabel(head, lang))),
      t.done,
      t.set,
    ],
    ...rows.map((row) => [
      ...[row.pupil.number, text(pupilLabel(row.pupil, lang))],
      ...[
        ...row.cells.map((cell, at) => cellLabel(cell, must(assignments[at]), today, lang)),
        ...doneOf(row),
      ],
    ]),
    ...(hard.length > 0 ? [[], ['', t.stillHard, report.missedBy, report.seenBy]] : []),
    ...hard
      .slice(0, MOST_HARD_WORDS)
      .map(({ pair, pupils, seenBy }) => ['', text(pairLabel(pair, lang)), pupils, seenBy]),
  ];
}

export const termCsv = (term: Term, today: string, lang: Lang): string =>
  BOM +
  csvRows(
    termRows(term, today, lang, asText).map((cells) => [...cells]),
    lang,
  );

export const termWorkbook = (term: Term, today: string, lang: Lang): Uint8Array =>
  writeWorkbook(termRows(term, today, lang), term.schoolClass.name, [
    5,
    36,
    ...term.assignments.map(() => 30),
    18,
    18,
  ]);

/** What she should know besides the changes themselves. */
export function changeNotes(
  before: SchoolClass,
  changes: readonly RosterChange[],
  lang: Lang,
): string[] {
  const t = rosterText[lang];
  const namesakes = changes
    .filter(({ was }) => isNamesake(before, was))
    .map(({ was }) => t.namesakes(was.name));
  return [
    ...new Set(namesakes),
    ...(changes.some(({ kind }) => kind === 'renumbered') ? [t.oldNumbers] : []),
  ];
}

export function changeLine({ kind, pupil, was }: RosterChange, lang: Lang): string {
  const t = rosterText[lang].changes;
  if (kind === 'renumbered') return t.renumbered(pupil.name, was.number, pupil.number);
  return kind === 'renamed'
    ? t.renamed(was.name, pupil.name)
    : t[kind](`${pupil.number}. ${pupil.name}`);
}
