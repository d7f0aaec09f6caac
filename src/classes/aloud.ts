import { dayOf } from '../core/dates.ts';
import type { Deck } from '../core/deck.ts';
import { allBest, range } from '../core/lists.ts';
import { placeIn } from '../core/pairs.ts';
import { seededRandom, shuffle } from '../core/random.ts';
import { lastPosition } from '../match/position.ts';
import { recalledIn } from '../match/recall.ts';
import type { MatchRecord } from '../match/record.ts';
import type { Assignment, AssignmentHead, PupilResult, Turn } from './assignment.ts';
import { mergeResults, rosterNow } from './assignment.ts';
import type { SchoolClass } from './roster.ts';
import { presentIn } from './roster.ts';
import type { Work } from './work.ts';
import { deckIdOf, digestOf } from './work.ts';

// A lesson on one screen: pupils are called in turn, and what they answer is kept as an assignment of that day.

/** One for each class, deck and day, so that a second game adds to the same column of the term. */
export function lessonFor(schoolClass: SchoolClass, work: Work, openedAt: string): Assignment {
  const deckId = deckIdOf(work.deck);
  const id = digestOf([schoolClass.id, deckId, dayOf(Date.parse(openedAt))].join()).toUpperCase();
  return {
    id,
    work,
    deckId,
    openedAt,
    classId: schoolClass.id,
    seats: [],
    aloud: { teams: [] },
    pupils: [],
  };
}

export const absentFrom = ({ seats = [] }: AssignmentHead): string[] =>
  seats.flatMap(({ pupil }) => pupil ?? []);

/** Whoever arrives late joins the smallest team. With another `count` of teams, they are all drawn anew. */
export function withAttendance(
  lesson: Assignment,
  schoolClass: SchoolClass,
  absent: readonly string[],
  count = lesson.aloud?.teams.length ?? 1,
): Assignment {
  const here = presentIn(schoolClass).flatMap(({ id }) => (absent.includes(id) ? [] : id));
  const before = lesson.aloud?.teams.length === count ? lesson.aloud.teams : [];
  const teams = range(count).map((team) => (before[team] ?? []).filter((id) => here.includes(id)));
  for (const id of shuffle(here, seededRandom(lesson.id)))
    if (!teams.some((team) => team.includes(id)))
      allBest(teams, ({ length }) => -length)[0]?.push(id);
  const seats = rosterNow(schoolClass).seats?.filter(({ pupil = '' }) => absent.includes(pupil));
  return { ...lesson, seats, aloud: { teams } };
}

/** How often each pupil has been called in these. */
export function timesCalled(
  lessons: readonly { pupils: readonly Pick<PupilResult, 'placed' | 'turns'>[] }[],
): Map<string, number> {
  const times = new Map<string, number>();
  for (const { placed = '', turns = [] } of lessons.flatMap(({ pupils }) => pupils))
    times.set(placed, (times.get(placed) ?? 0) + turns.length);
  return times;
}

/** Nobody twice before everybody once. Among equals, whoever was called least in other lessons; then the team's own order, which is by lot. */
export function nextCalled(
  lesson: Assignment,
  team: number,
  otherTimes: ReadonlyMap<string, number>,
): string | undefined {
  const fewest = (ids: readonly string[], times: ReadonlyMap<string, number>) =>
    allBest(ids, (id) => -(times.get(id) ?? 0));
  return fewest(fewest(lesson.aloud?.teams[team] ?? [], timesCalled([lesson])), otherTimes)[0];
}

export function withTurn(lesson: Assignment, pupil: string, turn: Turn): Assignment {
  const result = { id: digestOf(lesson.id + pupil), placed: pupil, attempts: [], turns: [turn] };
  return { ...lesson, pupils: mergeResults(lesson.pupils, [result]).pupils };
}

/** The move that a match has just finished. As in any report, luck and hints count for nothing. */
export function lastTurnIn(record: MatchRecord, { pairs }: Deck): Turn {
  const position = lastPosition(record);
  const move = position.tally().moves - 1;
  const told = recalledIn({ record, position }).find((each) => each.move === move);
  const said = position.events.find((event) => event.type === 'answer');
  const card = told
    ? placeIn(pairs, told.pair)
    : pairs.findIndex((pair) => said && pair.includes(said.prompt) && pair.includes(said.right));
  const isRight = said?.ok ?? told?.result === 'right';
  const took = !isRight && said?.given;
  return {
    id: `${record.id} ${move}`,
    ...(card >= 0 &&
      told?.result !== 'none' && { answer: { card, isRight, ...(took && { took }) } }),
  };
}
