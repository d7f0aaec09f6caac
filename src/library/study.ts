import type { Deck } from '../core/deck.ts';
import { same } from '../core/lists.ts';
import { builtInDeck } from '../decks/built-in/decks.ts';
import { findBuiltIn } from '../decks/built-in/names.ts';
import { toPlay } from '../decks/table.ts';
import { dealtPairs } from '../match/plan.ts';
import type { Played } from '../match/recall.ts';
import type { StudyOptions } from '../match/record.ts';
import { idsOf } from '../match/record.ts';
import { Roster } from './players.ts';
import { putMatch } from './seal.ts';
import type { Job, Shelves } from './shelves.ts';

/** What a player's matches show of any deck, the first started first. */
export function* playedBy(shelves: Shelves, name: string): Job<Played[]> {
  const player = (yield* Roster.of(shelves)).named({ name })?.id;
  const summaries = player
    ? yield* shelves.matches.summaries(yield* shelves.matches.ids({ player }))
    : [];
  const unfinished = summaries.flatMap(({ id, study, outcome }) => (study && !outcome ? id : []));
  const left = new Map(
    (yield* shelves.matches.get(unfinished)).map(({ record }) => [record.id, dealtPairs(record)]),
  );
  return summaries.reverse().flatMap(({ id, startedAt, deck, study, players, recalled = [] }) => {
    const own = recalled.filter(([seat]) => idsOf(players.slice(seat, seat + 1))[0] === player);
    return deck && (study || own.length > 0)
      ? { id, startedAt, left: left.get(id), deck, study, recalled: own }
      : [];
  });
}

/** The latest round carries how a deck is to be studied, so a change holds though no round follows it. */
export function* keepOptions(
  shelves: Shelves,
  played: readonly Played[],
  study: StudyOptions,
): Job<void> {
  const latest = played.findLast((each) => each.study);
  const [match] =
    latest && !same(latest.study, study) ? yield* shelves.matches.get([latest.id]) : [];
  if (match)
    putMatch(shelves, {
      ...match,
      record: { ...match.record, study },
      summary: { ...match.summary, study },
    });
}

/** By its id, or else by a built-in one's name. */
export function* deckToStudy(shelves: Shelves, key: string): Job<Deck | undefined> {
  const [table, builtIn] = [yield* shelves.decks.get(key), findBuiltIn(key)];
  return table ? toPlay(table) : builtIn ? builtInDeck(builtIn) : undefined;
}

export const studyKey = ({ id, name }: Pick<Deck, 'id' | 'name'>): string => id ?? name;
