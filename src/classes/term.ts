import type { Pair } from '../core/deck.ts';
import { pairKey } from '../core/pairs.ts';
import { must } from '../core/result.ts';
import type { Marked } from './marks.ts';
import type { PupilRow, Report } from './report.ts';
import { rowsOf } from './report.ts';
import type { Pupil, SchoolClass } from './roster.ts';

export interface HardWord {
  pair: Pair;
  /** How many pupils missed it when they last met it, and how many have met it. */
  pupils: number;
  seenBy: number;
}

export interface TermRow {
  pupil: Pupil;
  /** One for each assignment. Null where it was not set for this pupil. */
  cells: (PupilRow | null)[];
  /** The cards that they missed when they last met them. */
  hard: Pair[];
}

export interface Term {
  schoolClass: SchoolClass;
  /** Oldest first. */
  assignments: Marked[];
  rows: TermRow[];
  /** Among those who are still in the class, the hardest first. */
  hard: HardWord[];
  unplaced: (Report['unplaced'][number] & { assignment: Marked })[];
}

/** For each assignment, what its pairs have become: a card whose words were mended since is still that card. */
function latestPairs(assignments: readonly Marked[]): Map<string, Pair>[] {
  const cardsOf = ({ work: { deck } }: Marked) =>
    deck.pairs.map((pair, at) => ({
      pair,
      card: deck.id && deck.ids ? `${deck.id} ${deck.ids[at]}` : pairKey(pair),
    }));
  const decks = assignments.map(cardsOf);
  const latest = new Map(decks.flat().map(({ card, pair }) => [card, pair]));
  return decks.map(
    (cards) => new Map(cards.map(({ card, pair }) => [pairKey(pair), must(latest.get(card))])),
  );
}

/** Each card that a pupil has met, and whether they missed it the last time. */
function cardsMet(cells: TermRow['cells'], latest: readonly Map<string, Pair>[]) {
  const met = new Map<string, { pair: Pair; isMissed: boolean }>();
  for (const [at, cell] of cells.entries()) {
    const meet = (dealt: Pair, isMissed: boolean) => {
      const pair = latest[at]?.get(pairKey(dealt)) ?? dealt;
      met.set(pairKey(pair), { pair, isMissed });
    };
    for (const { seen, misses } of cell?.lessons ?? []) {
      for (const pair of seen) meet(pair, false);
      for (const { pair } of misses) meet(pair, true);
    }
  }
  return met;
}

/** A lesson on one screen that was opened and left, with nobody called or absent. */
const isBlank = ({ aloud, pupils, seats = [] }: Marked): boolean =>
  aloud !== undefined && pupils.length + seats.length === 0;

/** A class over time. */
export function termOf(schoolClass: SchoolClass, all: Marked[]): Term {
  const assignments = all.filter((each) => !isBlank(each));
  const reports = assignments.map((assignment) => rowsOf(assignment, schoolClass));
  const latest = latestPairs(assignments);
  const words = new Map<string, HardWord>();
  const rows = schoolClass.pupils.map((pupil): TermRow => {
    const cells = reports.map(({ pupils }) => pupils.find(({ id }) => id === pupil.id) ?? null);
    const met = cardsMet(cells, latest);
    for (const [key, { pair, isMissed }] of pupil.leftAt ? [] : met) {
      const { pupils = 0, seenBy = 0 } = words.get(key) ?? {};
      words.set(key, { pair, pupils: pupils + Number(isMissed), seenBy: seenBy + 1 });
    }
    return {
      pupil,
      cells,
      hard: [...met.values()].filter(({ isMissed }) => isMissed).map(({ pair }) => pair),
    };
  });
  return {
    schoolClass,
    assignments,
    rows,
    hard: [...words.values()]
      .filter(({ pupils }) => pupils > 0)
      .sort((a, b) => b.pupils - a.pupils || a.seenBy - b.seenBy),
    unplaced: reports.flatMap(({ unplaced }, at) =>
      unplaced.map((each) => ({ ...each, assignment: must(assignments[at]) })),
    ),
  };
}
