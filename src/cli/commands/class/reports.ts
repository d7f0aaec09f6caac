import { assignmentState, reportCsv, titleIn, whoLabel } from '../../../app/class-report.ts';
import { dateLabel } from '../../../app/history.ts';
import { termCsv, termWorkbook } from '../../../app/term.ts';
import type { AssignmentHead } from '../../../classes/assignment.ts';
import { codeFor, isOpen } from '../../../classes/assignment.ts';
import type { PupilRow, Report } from '../../../classes/report.ts';
import { reportOf, wordsMissedBy } from '../../../classes/report.ts';
import { presentIn } from '../../../classes/roster.ts';
import type { Term } from '../../../classes/term.ts';
import { termOf } from '../../../classes/term.ts';
import { dayOf } from '../../../core/dates.ts';
import type { Lang } from '../../../core/language.ts';
import { findMarked, withMarks } from '../../../library/assignments.ts';
import { classOf } from '../../../library/classes.ts';
import { alignColumns } from '../../../terminal/layout.ts';
import { reportLines, resultName, termLines } from '../../../terminal/report-lines.ts';
import { classHelp } from '../../../text/class-commands.ts';
import { reportText } from '../../../text/class-report.ts';
import { rosterText } from '../../../text/roster.ts';
import { deliver } from '../../io/file.ts';
import { outputWidth } from '../../io/output.ts';
import { printAs } from '../../io/question.ts';
import type { Context } from '../../wiring/context.ts';
import { readOrFail } from '../../wiring/library.ts';
import { assignmentNamed, assignmentsHere, classesHere, classNamed, refreshed } from './finding.ts';

export interface ReportFlags {
  csv?: boolean;
  output?: string;
  server?: string;
}

const figuresJson = ({
  state,
  isLate,
  attempts,
  moves,
  playedMs,
  right,
  outOf,
  hints,
  missedPairs,
}: PupilRow) => ({
  ...{ finished: state === 'finished', state, late: isLate },
  ...{ attempts, moves, playedMs, right, outOf, hints, missedPairs },
});

const unplacedJson = ({ result, why, row }: Report['unplaced'][number], head: AssignmentHead) => ({
  ...{
    id: resultName(head, result),
    assignment: head.id,
    number: result.number ?? null,
    name: result.name ?? null,
    why,
  },
  ...figuresJson(row),
});

const reportJson = (
  head: AssignmentHead,
  { pupils, unplaced, words }: Report,
  isCurrent: boolean,
  lang: Lang,
) => ({
  ...{ code: codeFor(head), assignment: head.id, due: head.due ?? null },
  ...{
    deck: head.work.deck.name,
    activity: head.work.activity.kind,
    open: isOpen(head),
    current: isCurrent,
  },
  pupils: pupils.map((row) => ({
    ...{ name: whoLabel(row, lang), number: row.number, ...figuresJson(row) },
    missed: wordsMissedBy(row).map(({ pair, misses, takenFor }) => ({ pair, misses, takenFor })),
  })),
  unplaced: unplaced.map((each) => unplacedJson(each, head)),
  words: words.toSorted((a, b) => b.misses - a.misses),
});

const termJson = (
  { schoolClass, assignments, rows, hard, unplaced }: Term,
  isCurrent: boolean,
) => ({
  ...{ id: schoolClass.id, name: schoolClass.name, current: isCurrent },
  assignments: assignments.map(({ id, code, work, due = null, openedAt }) => ({
    ...{ id, code, deck: work.deck.name, activity: work.activity.kind, due, openedAt },
  })),
  pupils: rows.map(({ pupil: { id, number, name, picture, leftAt }, cells, hard }) => ({
    ...{ id, number, name, picture, left: Boolean(leftAt) },
    results: cells.flatMap((cell, at) =>
      cell?.attempts ? { assignment: assignments[at]?.id, ...figuresJson(cell) } : [],
    ),
    hard,
  })),
  unplaced: unplaced.map((each) => unplacedJson(each, each.assignment)),
  hard,
});

/** Prints or saves whichever form was asked for. */
function put(
  forms: { json(): object; csv(): string; lines(): string[] },
  { csv, output }: ReportFlags,
  context: Context,
) {
  const text = context.json
    ? `${JSON.stringify(forms.json())}\n`
    : csv
      ? forms.csv()
      : `${forms.lines().join('\n')}\n`;
  return deliver([Buffer.from(text)], output, context);
}

export async function show(typed: string, flags: ReportFlags, context: Context): Promise<void> {
  const { lang } = context.display;
  const head = await assignmentNamed(typed, context);
  const isCurrent = await refreshed([head], flags.server, context);
  const [assignment, schoolClass] = await readOrFail(context, function* (shelves) {
    return [
      (yield* findMarked(shelves, head.id)) ?? { ...head, pupils: [] },
      yield* classOf(shelves, head),
    ] as const;
  });
  const report = reportOf(assignment, schoolClass);
  const forms = {
    json: () => reportJson(assignment, report, isCurrent, lang),
    csv: () => reportCsv(assignment, report, lang),
    lines: () => reportLines(assignment, report, lang, outputWidth()),
  };
  await put(forms, flags, context);
}

export async function term(name: string, flags: ReportFlags, context: Context): Promise<void> {
  const { lang } = context.display;
  const [schoolClass, today] = [await classNamed(name, context), dayOf(Date.now())];
  const heads = (await assignmentsHere(context)).filter(
    ({ classId }) => classId === schoolClass.id,
  );
  const isCurrent = await refreshed(heads, flags.server, context);
  const whole = termOf(
    schoolClass,
    await readOrFail(context, (shelves) => withMarks(shelves, heads.reverse())),
  );
  if (/\.xlsx$/i.test(flags.output ?? '') && !flags.csv)
    return deliver([termWorkbook(whole, today, lang)], flags.output, context);
  const forms = {
    json: () => termJson(whole, isCurrent),
    csv: () => termCsv(whole, today, lang),
    lines: () => termLines(whole, lang, outputWidth()),
  };
  await put(forms, flags, context);
}

export async function list(context: Context): Promise<void> {
  const { lang } = context.display;
  const [classes, heads] = [await classesHere(context), await assignmentsHere(context)];
  const ownerOf = ({ classId }: AssignmentHead) => classes.find(({ id }) => id === classId);
  const rosters = classes.map((each) =>
    classHelp[lang].rosterKept(each.name, rosterText[lang].pupils(presentIn(each).length)),
  );
  const rows = heads.map((head) => [
    ...[codeFor(head), dateLabel(head.openedAt, lang)],
    ...[titleIn(ownerOf(head), head, lang), assignmentState(head, lang)],
  ]);
  const counted =
    context.json && heads.length > 0
      ? await readOrFail(context, (shelves) => withMarks(shelves, heads))
      : [];
  const json = counted.map((each) => ({
    ...{
      code: codeFor(each),
      assignment: each.id,
      class: ownerOf(each)?.name ?? null,
      deck: each.work.deck.name,
    },
    ...{ openedAt: each.openedAt, due: each.due ?? null, open: isOpen(each) },
    pupils: each.pupils.filter(({ isRemoved }) => !isRemoved).length,
  }));
  const lines = [...rosters, ...(rows.length > 0 ? alignColumns(rows, 2, outputWidth()) : [])];
  await printAs(context, json, lines.length > 0 ? lines : [reportText[lang].none]);
}
