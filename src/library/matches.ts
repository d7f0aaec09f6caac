import type { Deck } from '../core/deck.ts';
import { pairsWithout } from '../core/pairs.ts';
import { FIRST_RATING } from '../core/rating.ts';
import { builtInDeck } from '../decks/built-in/decks.ts';
import { BUILT_IN_NAMES } from '../decks/built-in/names.ts';
import { inCapitals } from '../decks/capitals.ts';
import { asTyped } from '../decks/table.ts';
import { dealtPairs } from '../match/plan.ts';
import { idsOf, type MatchRecord, type Player, progressOf } from '../match/record.ts';
import type { Host, Save, Saved } from '../match/referee.ts';
import { isAgainstOneself } from '../match/summary.ts';
import { Roster } from './players.ts';
import { countResult } from './ranking.ts';
import { chooseRating, suggestStep } from './rating.ts';
import { putMatch } from './seal.ts';
import type { Job, Library, Shelves, StoredMatch, StoreFault } from './shelves.ts';
import { startsAnew } from './shelves.ts';

/** A stored match with other players in it. */
export function withPlayers(match: StoredMatch, players: Player[]): StoredMatch {
  const { record, summary } = match;
  const apartFromThem = summary.unranked === 'same-player' ? null : summary.unranked;
  const unranked = apartFromThem ?? (isAgainstOneself(players) ? 'same-player' : null);
  return { ...match, record: { ...record, players }, summary: { ...summary, players, unranked } };
}

/** Null once one of them has been deleted. */
function* identify(shelves: Shelves, players: Player[]): Job<Player[] | null> {
  const roster = yield* Roster.of(shelves);
  const known = players.map((player) => roster.current(player));
  return known.some(({ kind }) => kind === 'removed') ? null : known;
}

export function* saveMatch(
  shelves: Shelves,
  { record, summary, storedProgress, deck }: Save,
): Job<Saved> {
  const [stored] = yield* shelves.matches.get([record.id]);
  if (stored && progressOf(stored.record) !== storedProgress) return { status: 'taken-over' };
  // A player may have been renamed since this process read the match.
  let players = stored?.record.players;
  if (!players) {
    const roster = yield* Roster.of(shelves);
    if (idsOf(record.players).some((id) => roster.withId(id) === null))
      return { status: 'deleted' };
    players = roster.enrolAll(record);
    const isLoose = deck && !deck.builtIn && deck.pairs.length > dealtPairs(record).length;
    if (isLoose && !(yield* shelves.decks.get(deck.id ?? '')))
      shelves.sources.put(record.id, { match: record.id, deck });
  }
  if (summary.outcome) shelves.sources.delete(record.id);
  const match = withPlayers({ record, summary, savedAt: shelves.now }, players);
  putMatch(shelves, match);
  const bests = yield* countResult(shelves, match.summary);
  return { status: 'saved', players, bests, nextStep: yield* suggestStep(shelves, match) };
}

export interface Found {
  /** Not yet checked: it goes through `parseRecord`. */
  record: MatchRecord;
  /** The whole deck that it was dealt from, if the library still has it. */
  deck: Deck | undefined;
}

export function* findMatch(shelves: Shelves, id: string): Job<Found | undefined> {
  const [{ record } = {}] = yield* shelves.matches.get([id]);
  if (!record?.setup) return record && { record, deck: undefined };
  const dealt = dealtPairs(record);
  // A round of Estudar has no rematch to deal.
  if (dealt.length === 0 || record.study) return { record, deck: undefined };
  const hasAll = ({ pairs }: Deck) => pairsWithout(dealt, pairs).length === 0;
  const own = record.deck?.id
    ? [yield* shelves.decks.get(record.deck.id)]
    : yield* shelves.decks.all();
  // A record from before ids has only its pairs to go by.
  const decks = [
    (yield* shelves.sources.get(id))?.deck,
    ...own.map((table) => table && asTyped(table)),
    ...BUILT_IN_NAMES.map(builtInDeck),
  ]
    .filter((deck) => deck !== undefined)
    .map((deck) => (hasAll(deck) ? deck : inCapitals(deck)))
    .filter(hasAll);
  const isNamed = ({ name, builtIn = false }: Deck) =>
    name === record.deck?.name && builtIn === record.deck.builtIn;
  return { record, deck: decks.find(isNamed) ?? decks[0] };
}

/** For play, which goes on whatever the store does. Null on a fault, of which `warn` hears. */
export async function writeOrWarn<T>(
  library: Library,
  warn: (fault: StoreFault) => void,
  job: (shelves: Shelves) => Job<T>,
): Promise<T | null> {
  let done = await library.write(job);
  if (!done.ok && startsAnew(done.error)) {
    warn(done.error);
    done = await library.write(job);
  }
  if (!done.ok) warn(done.error);
  return done.ok ? done.value : null;
}

/** The part of a referee's host that keeps its matches. */
export const keeperOf = (
  library: Library,
  warn: (fault: StoreFault) => void,
): Required<Pick<Host, 'identify' | 'rating' | 'save'>> => ({
  async identify(players) {
    const known = await library.read((shelves) => identify(shelves, players));
    // Any other fault is told once there is something to save.
    if (!known.ok && startsAnew(known.error)) warn(known.error);
    return known.ok ? known.value : players;
  },
  async rating(record) {
    const chosen = await library.read((shelves) => chooseRating(shelves, record));
    return chosen.ok ? chosen.value : FIRST_RATING;
  },
  save: async (save) =>
    (await writeOrWarn(library, warn, (shelves) => saveMatch(shelves, save))) ?? {
      status: 'failed',
    },
});
