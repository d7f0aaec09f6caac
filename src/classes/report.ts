import { dayOf } from '../core/dates.ts';
import type { Pair } from '../core/deck.ts';
import type { Lesson } from '../core/game.ts';
import { clamp, sum } from '../core/lists.ts';
import { compareNames } from '../core/names.ts';
import { distinctPairs, pairKey } from '../core/pairs.ts';
import { must } from '../core/result.ts';
import type { AssignmentHead } from './assignment.ts';
import type { Marked } from './marks.ts';
import type { Sitter, Unplaced } from './placing.ts';
import { placeResults, sitterOf } from './placing.ts';
import type { SchoolClass } from './roster.ts';

export interface WordRow {
  pair: Pair;
  misses: number;
  /** How many pupils missed it, and how many had it before them. */
  pupils: number;
  seenBy: number;
  /** The commonest first. */
  takenFor: { face: string; times: number }[];
}

export interface PupilRow extends Sitter {
  /** `waiting`: a device has come in and no more. `stopped`: the latest attempt is over, and none finished the whole activity. */
  state: 'absent' | 'waiting' | 'playing' | 'stopped' | 'finished';
  /** It was finished after the due date, by the pupil's clock. */
  isLate: boolean;
  /** They missed a lesson on one screen. */
  wasAway: boolean;
  attempts: number;
  /** These four are of the first attempt that was played to its end, or else of the latest. */
  moves: number;
  playedMs: number;
  /** Pairs found of those dealt, or right answers of those given. */
  right: number;
  outOf: number;
  hints: number;
  /** How many different pairs they missed, in any attempt. */
  missedPairs: number;
  /** What each attempt showed. */
  lessons: Lesson[];
}

export interface Report {
  /** By number, and else by name. */
  pupils: PupilRow[];
  /** Results that wait for the teacher to say whose they are. They count nowhere else. */
  unplaced: (Unplaced & { row: PupilRow })[];
  /** Every pair of the deck, those that most pupils missed first. */
  words: WordRow[];
}

/** `lessons` has one for each pupil. */
function wordRows(pairs: readonly Pair[], lessons: readonly Lesson[]): WordRow[] {
  const rows = new Map(
    pairs.map((pair): [string, WordRow] => [
      pairKey(pair),
      { pair, misses: 0, pupils: 0, seenBy: 0, takenFor: [] },
    ]),
  );
  const rowsAmong = (some: readonly Pair[]) =>
    distinctPairs(some).flatMap((pair) => rows.get(pairKey(pair)) ?? []);
  for (const { seen, misses } of lessons) {
    for (const row of rowsAmong(seen)) row.seenBy++;
    for (const row of rowsAmong(misses.map(({ pair }) => pair))) row.pupils++;
    for (const { pair, took } of misses) {
      const row = must(rows.get(pairKey(pair)));
      const taken = row.takenFor.find(({ face }) => face === took);
      row.misses++;
      if (taken) taken.times++;
      else if (took !== null) row.takenFor.push({ face: took, times: 1 });
    }
  }
  for (const { takenFor } of rows.values()) takenFor.sort((a, b) => b.times - a.times);
  return [...rows.values()].sort(
    (a, b) => b.pupils - a.pupils || b.misses - a.misses || b.seenBy - a.seenBy,
  );
}

const together = (lessons: readonly Lesson[]): Lesson => ({
  seen: lessons.flatMap(({ seen }) => seen),
  misses: lessons.flatMap(({ misses }) => misses),
});

function pupilRow(sitter: Sitter, { due, aloud }: AssignmentHead): PupilRow {
  const marks = sitter.results.flatMap((result) => result.attempts);
  const whole = marks.filter(({ isPractice }) => !isPractice);
  const finished = whole.find(({ state }) => state === 'finished');
  const lessons = marks.map(({ lesson }) => lesson);
  const last = marks.at(-1);
  const { moves = 0, playedMs = 0, right = 0, outOf = 0 } = finished ?? whole.at(-1) ?? last ?? {};
  const idle = sitter.results.length > 0 ? 'waiting' : 'absent';
  const unfinished = last?.state === 'playing' ? 'playing' : 'stopped';
  return {
    ...{ ...sitter, attempts: marks.length, moves, playedMs, right, outOf, lessons },
    state: finished ? 'finished' : last ? unfinished : idle,
    isLate: Boolean(due && finished?.endedAt && dayOf(Date.parse(finished.endedAt)) > due),
    wasAway: aloud !== undefined && marks.length === 0,
    hints: sum(marks.map(({ hints }) => hints)),
    missedPairs: new Set(lessons.flatMap(({ misses }) => misses.map(({ pair }) => pairKey(pair))))
      .size,
  };
}

/** Only the words that this pupil missed. */
export function wordsMissedBy({ lessons }: PupilRow): WordRow[] {
  const lesson = together(lessons);
  return wordRows(distinctPairs(lesson.misses.map(({ pair }) => pair)), [lesson]);
}

/** The rows alone, for a term, which has no use for each assignment's words. */
export function rowsOf(assignment: Marked, schoolClass?: SchoolClass): Omit<Report, 'words'> {
  const { sitters, unplaced } = placeResults(assignment, schoolClass);
  if (!schoolClass)
    sitters.sort(
      (a, b) => (a.number ?? 0) - (b.number ?? 0) || compareNames(a.name ?? '', b.name ?? ''),
    );
  return {
    pupils: sitters.map((sitter) => pupilRow(sitter, assignment)),
    unplaced: unplaced.map((each) => ({
      ...each,
      row: pupilRow(sitterOf(each.result), assignment),
    })),
  };
}

export function reportOf(assignment: Marked, schoolClass?: SchoolClass): Report {
  const rows = rowsOf(assignment, schoolClass);
  const lessons = rows.pupils.map(({ lessons }) => together(lessons));
  return { ...rows, words: wordRows(assignment.work.deck.pairs, lessons) };
}

export const notFinished = ({ pupils }: Pick<Report, 'pupils'>): PupilRow[] =>
  pupils.filter(({ state }) => state !== 'finished');

const HARDEST = { fewest: 2, most: 12 };

/** The words that most pupils missed, and one more where a single word would make no game. Empty if none was. */
export function hardestPairs({ words }: Report): Pair[] {
  const missed = words.filter(({ misses }) => misses > 0).length;
  return words
    .slice(0, missed && clamp(missed, HARDEST.fewest, HARDEST.most))
    .map(({ pair }) => pair);
}
