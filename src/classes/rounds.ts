import { activityOf } from '../activities/registry.ts';
import type { Pair } from '../core/deck.ts';
import type { Lesson } from '../core/game.ts';
import { distinctPairs, hasTwoSides, pairsWithout } from '../core/pairs.ts';
import { must } from '../core/result.ts';
import type { Sequel } from '../match/live-match.ts';
import type { Plan } from '../match/plan.ts';
import type { Match } from '../match/position.ts';
import { eventsUpTo, lastPosition } from '../match/position.ts';
import type { MatchRecord } from '../match/record.ts';
import { seatsOfPeople } from '../match/record.ts';
import type { Enrolment } from './enrolment.ts';

/** What a pupil's attempts have shown of a deck, and which of those pairs were missed when last met. */
interface Rounds {
  seen: Pair[];
  missed: Pair[];
}

type Round = Exclude<Sequel, 'step'>;

/** The misses of the people in a match. */
export function lessonIn({ record, position }: Match): Lesson {
  const { teaching } = activityOf(record);
  return (
    teaching?.lessonOf(record.setup, eventsUpTo(position), seatsOfPeople(record)) ?? {
      seen: [],
      misses: [],
    }
  );
}

function roundsAfter(before: Rounds, record: MatchRecord): Rounds {
  const { seen, misses } = lessonIn({ record, position: lastPosition(record) });
  return {
    seen: distinctPairs([...before.seen, ...seen]),
    missed: distinctPairs([
      ...pairsWithout(before.missed, seen),
      ...misses.map(({ pair }) => pair),
    ]),
  };
}

/** What each kind of round would deal first, after these attempts. Equal faces teach no word, and one of Recreio's own decks of them is no list to get through. */
export function pairsLeft({ work: { deck }, attempts }: Enrolment): Record<Round, Pair[]> {
  const { seen, missed } = attempts
    .map(({ record }) => record)
    .reduce(roundsAfter, { seen: [], missed: [] });
  const hasWords = hasTwoSides(deck.pairs);
  return {
    missed: hasWords ? missed : [],
    unseen: hasWords || !deck.builtIn ? distinctPairs(pairsWithout(deck.pairs, seen)) : [],
  };
}

/** The assigned plan with these pairs dealt first. To `practise` them, few others are. */
export const favouring = (plan: Plan, pairs: Pair[], practise = false): Plan =>
  ({
    ...plan,
    ...must(activityOf(plan).teaching).favouring(plan, pairs, practise && pairs.length > 0),
  }) as Plan;
