import type { Deck } from '../core/deck.ts';
import { builtInDeck } from '../decks/built-in/decks.ts';
import { findBuiltIn } from '../decks/built-in/names.ts';
import { toPlay } from '../decks/table.ts';
import type { Played } from '../match/recall.ts';
import { idsOf } from '../match/record.ts';
import { Roster } from './players.ts';
import type { Job, Shelves } from './shelves.ts';

/** What a player's matches show of any deck, the first started first. */
export function* playedBy(shelves: Shelves, name: string): Job<Played[]> {
  const player = (yield* Roster.of(shelves)).named({ name })?.id;
  const summaries = player
    ? yield* shelves.matches.summaries(yield* shelves.matches.ids({ player }))
    : [];
  return summaries
    .reverse()
    .flatMap(({ id, startedAt, outcome, deck, study, players, recalled = [] }) => {
      const own = recalled.filter(([seat]) => idsOf(players.slice(seat, seat + 1))[0] === player);
      return deck && (study || own.length > 0)
        ? { id, startedAt, isOver: outcome !== null, deck, study, recalled: own }
        : [];
    });
}

/** By its id, or else by a built-in one's name. */
export function* deckToStudy(shelves: Shelves, key: string): Job<Deck | undefined> {
  const [table, builtIn] = [yield* shelves.decks.get(key), findBuiltIn(key)];
  return table ? toPlay(table) : builtIn ? builtInDeck(builtIn) : undefined;
}

export const studyKey = ({ id, name }: Pick<Deck, 'id' | 'name'>): string => id ?? name;
