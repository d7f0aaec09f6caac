import {
  assignmentState,
  figuresOf,
  finishedLine,
  missedWords,
  pairLabel,
  reportNotes,
  rollLabel,
  stateLabel,
  takenForLabel,
  titleIn,
  unplacedLabel,
} from '../app/class-report.ts';
import { columnLabel } from '../app/term.ts';
import type { AssignmentHead } from '../classes/assignment.ts';
import { codeFor } from '../classes/assignment.ts';
import type { MarkedResult } from '../classes/marks.ts';
import type { PupilRow, Report } from '../classes/report.ts';
import { wordsMissedBy } from '../classes/report.ts';
import type { Term } from '../classes/term.ts';
import type { Lang } from '../core/language.ts';
import { chunks, clamp, range } from '../core/lists.ts';
import { classHelp } from '../text/class-commands.ts';
import { reportText } from '../text/class-report.ts';
import { termText } from '../text/term.ts';
import { alignColumns, wrap } from './layout.ts';

const NAME_COLUMN = 32;
const CELL_COLUMN = 11;

export function reportLines(
  assignment: AssignmentHead,
  report: Report,
  lang: Lang,
  width: number,
): string[] {
  const t = reportText[lang];
  const figures = figuresOf(assignment, lang);
  const pupils = report.pupils.map((row) => [
    rollLabel(row, lang),
    stateLabel(row, lang),
    ...figures.map(([, of]) => of(row)),
  ]);
  const words = missedWords(report).map((row) => [
    pairLabel(row.pair, lang),
    `${row.pupils}/${row.seenBy}`,
    row.misses,
    takenForLabel(row, lang),
  ]);
  const own = report.pupils
    .filter((row) => row.missedPairs > 0)
    .map(
      (row) =>
        `${rollLabel(row, lang)}: ${wordsMissedBy(row)
          .map(({ pair }) => pairLabel(pair, lang))
          .join(', ')}`,
    );
  const top = [
    `${codeFor(assignment)}: ${titleIn(undefined, assignment, lang)}`,
    `${assignmentState(assignment, lang)}. ${finishedLine(report, lang)}`,
  ];
  if (pupils.length === 0) return top;
  return [
    ...top,
    '',
    ...alignColumns(
      [[t.name, t.state, ...figures.map(([heading]) => heading)], ...pupils],
      0,
      width,
    ),
    '',
    ...(words.length > 0
      ? alignColumns([[t.pair, t.missedBy, t.misses, t.takenFor], ...words], 3, width)
      : [report.pupils.some(({ attempts }) => attempts > 0) ? t.noMisses : t.notPlayed]),
    '',
    ...trayLines(
      report.unplaced.map((each) => ({ ...each, assignment })),
      lang,
      width,
    ),
    ...[...own, ...(own.length > 0 ? [''] : []), ...reportNotes(assignment, lang)].flatMap((line) =>
      wrap(line, width),
    ),
  ];
}

function trayLines(
  unplaced: readonly (Report['unplaced'][number] & { assignment: AssignmentHead })[],
  lang: Lang,
  width: number,
): string[] {
  const lines = unplaced.map(
    (each) =>
      `${resultName(each.assignment, each.result)} ${columnLabel(each.assignment, lang)}: ${unplacedLabel(each, lang)}`,
  );
  if (lines.length === 0) return [];
  return [termText[lang].tray, ...lines, classHelp[lang].howToPlace, ''].flatMap((line) =>
    line ? wrap(line, width) : line,
  );
}

/** What `class place` takes. */
export const resultName = ({ id }: AssignmentHead, result: MarkedResult): string =>
  `${id}-${result.id.slice(0, 8)}`;

/** The assignments are numbered above the grid, and it goes on below where a terminal is too narrow for them all. */
export function termLines(term: Term, lang: Lang, width: number): string[] {
  const [t, report] = [termText[lang], reportText[lang]];
  const { schoolClass, assignments, rows, hard, unplaced } = term;
  const mark = (cell: PupilRow | null) => {
    if (!cell || cell.attempts === 0) return cell ? '-' : '';
    return `${cell.right}/${cell.outOf} (${cell.missedPairs})${cell.isLate ? '*' : cell.state === 'finished' ? '' : '?'}`;
  };
  const across = clamp(Math.floor((width - NAME_COLUMN) / CELL_COLUMN), 1, assignments.length);
  const parts = assignments.length > 0 ? chunks(range(assignments.length), across) : [[]];
  const grids = parts.flatMap((part) => [
    ...alignColumns(
      [
        [report.name, ...part.map((at) => `${at + 1}`)],
        ...rows.map(({ pupil, cells }) => [
          rollLabel(pupil, lang),
          ...part.map((at) => mark(cells[at] ?? null)),
        ]),
      ],
      0,
      width,
    ),
    '',
  ]);
  const words = hard
    .slice(0, 10)
    .map(({ pair, pupils, seenBy }) => [pairLabel(pair, lang), `${pupils}/${seenBy}`]);
  return [
    schoolClass.name,
    ...assignments.flatMap((head, at) =>
      wrap(`${at + 1}. ${codeFor(head)} ${columnLabel(head, lang)}`, width),
    ),
    '',
    ...grids,
    ...trayLines(unplaced, lang, width),
    ...(words.length > 0
      ? [...alignColumns([[t.stillHard, report.missedBy], ...words], 0, width), '']
      : []),
    ...wrap(assignments.length > 0 ? t.legend : t.nothingSet, width),
  ];
}
