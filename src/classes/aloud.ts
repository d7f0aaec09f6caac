import { dayOf } from '../core/dates.ts';
import type { Deck } from '../core/deck.ts';
import { allBest, range } from '../core/lists.ts';
import { nameKey } from '../core/names.ts';
import { placeIn } from '../core/pairs.ts';
import { seededRandom, shuffle } from '../core/random.ts';
import { lastPosition } from '../match/position.ts';
import { recalledIn } from '../match/recall.ts';
import type { MatchRecord } from '../match/record.ts';
import type { Assignment, AssignmentHead, PupilResult, Turn } from './assignment.ts';
import { mergeResults, rosterNow } from './assignment.ts';
import type { Pupil, SchoolClass } from './roster.ts';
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

/** The turns of this lesson that each pupil in it has had, or came too late for. */
function turnsGone(lesson: Assignment): Map<string, number> {
  const [called, { teams = [], late = [] } = {}] = [timesCalled([lesson]), lesson.aloud];
  return new Map(
    teams.flatMap((team, at) =>
      team.map((id, place) => [id, (called.get(id) ?? 0) + (late[at]?.[place] ?? 0)]),
    ),
  );
}

/** Whoever arrives late joins the smallest team, and the round that is under way. With another `count` of teams, they are all drawn anew. */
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
  const [called, gone] = [timesCalled([lesson]), turnsGone(lesson)];
  const late = teams.map((team) => {
    const had = team.flatMap((id) => gone.get(id) ?? []);
    const round = had.length > 0 ? Math.min(...had) : 0;
    return team.map((id) => Math.max(0, (gone.get(id) ?? round) - (called.get(id) ?? 0)));
  });
  return { ...lesson, seats, aloud: { teams, ...(late.flat().some(Boolean) && { late }) } };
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
  return fewest(fewest(lesson.aloud?.teams[team] ?? [], turnsGone(lesson)), otherTimes)[0];
}

const PARTICLE = /^(?:d[aeo]s?|e)$/i;

/** The first name, and as many more as tell a pupil from the rest. */
export function calledName({ id, name, number }: Pupil, schoolClass: SchoolClass): string {
  const wordsOf = (whole: string) =>
    whole.split(' ').filter((word, at) => at === 0 || !PARTICLE.test(word));
  const start = (whole: string, words: number) => wordsOf(whole).slice(0, words).join(' ');
  const others = presentIn(schoolClass).filter((other) => other.id !== id);
  const own = range(wordsOf(name).length).find((less) =>
    others.every(
      (other) => nameKey(start(other.name, less + 1)) !== nameKey(start(name, less + 1)),
    ),
  );
  return own === undefined ? `${name} (${number})` : start(name, own + 1);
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
