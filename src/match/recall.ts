import { activityOf } from '../activities/registry.ts';
import type { Pair, PairSide } from '../core/deck.ts';
import type { Recalled, Seat } from '../core/game.ts';
import { hasTwoSides, pairKey, placeIn } from '../core/pairs.ts';
import { dealtPairs } from './plan.ts';
import type { Match } from './position.ts';
import { pathTo } from './position.ts';
import type { MatchRecord, StudyOptions } from './record.ts';
import { isComputer } from './record.ts';

/** A `Recalled` as a summary keeps it. The card is its id, or else its `cardKey`. */
export type Recollection = [
  seat: Seat,
  card: string,
  how: Recalled['how'],
  result: Recalled['result'],
  asks?: PairSide,
];

/** For a card with no id. Capitals make it no other card. */
export const cardKey = (pair: Pair): string => pairKey(pair).toUpperCase();

/** What a match shows of the words that its people know. Equal faces on a board teach none. */
export function recalledIn({ record, position }: Match): Recalled[] {
  const { teaching, isRound } = activityOf(record);
  if (!teaching || !(isRound || hasTwoSides(dealtPairs(record)))) return [];
  const path = pathTo(position);
  const hinted = new Set<number | undefined>();
  let played = 0;
  for (const step of record.steps)
    if (step === 'hint') hinted.add(path[played]?.tally().moves);
    else played++;
  return teaching
    .recalledIn(
      record.setup,
      path.flatMap(({ events }) => events),
    )
    .filter(({ seat }) => !isComputer(record, seat))
    .map((each) =>
      each.result === 'right' && hinted.has(each.move) ? { ...each, result: 'none' } : each,
    );
}

export function recollectionsOf(match: Match): Recollection[] {
  const { record } = match;
  const recalled = record.deck ? recalledIn(match) : [];
  const pairs = recalled.length > 0 ? dealtPairs(record) : [];
  return recalled.map(({ seat, pair, how, result, asks }) => {
    const card = record.cards?.[placeIn(pairs, pair)] ?? cardKey(pair);
    return asks === undefined ? [seat, card, how, result] : [seat, card, how, result, asks];
  });
}

/** One of a player's matches with a deck, as Estudar reads it. `recalled` is theirs alone. */
export interface Played {
  id: string;
  startedAt: string;
  /** What was dealt, in a round of Estudar that has been left. */
  left?: Pair[] | undefined;
  deck: NonNullable<MatchRecord['deck']>;
  study: StudyOptions | undefined;
  recalled: Recollection[];
}
