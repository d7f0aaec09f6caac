import { type Deck, MAX_DECK_NAME_LENGTH } from '../core/deck.ts';
import { type MatchRecord, progressOf } from '../match/record.ts';

/** Copies of one match that were played on differently share the id before this mark. */
export const FORK_MARK = '~';

export const familyOf = (id: string): string => id.split(FORK_MARK)[0] ?? id;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const dealOf = ({ game, startedAt, setup }: MatchRecord) => [
  game,
  startedAt,
  Object.entries(setup).sort(),
];

function continues(longer: MatchRecord, shorter: MatchRecord): boolean {
  if (!same(dealOf(longer), dealOf(shorter))) return false;
  if (shorter.ending) return same([longer.steps, longer.ending], [shorter.steps, shorter.ending]);
  return shorter.steps.every((step, index) => longer.steps[index] === step);
}

export interface Merge {
  action: 'added' | 'updated' | 'unchanged';
  record: MatchRecord;
}

/**
 * What to keep of an imported match, given the stored copies of its family. The copy that continues
 * the other wins, under the names used here. Copies that part ways are both kept.
 */
export function mergeMatch(incoming: MatchRecord, family: readonly MatchRecord[]): Merge {
  const stored =
    family.find((copy) => continues(copy, incoming)) ??
    family.find((copy) => continues(incoming, copy));
  if (!stored) {
    let { id } = incoming;
    for (let copy = 2; family.some((other) => other.id === id); copy++)
      id = familyOf(id) + FORK_MARK + copy;
    return { action: 'added', record: { ...incoming, id } };
  }
  // Importing a backup gives a deleted player their seat back.
  const players = stored.players.map((player, seat) => {
    const before = incoming.players[seat];
    return player.kind === 'removed' && before?.kind === 'person' ? before : player;
  });
  const further = progressOf(incoming) > progressOf(stored);
  if (!further && same(players, stored.players)) return { action: 'unchanged', record: stored };
  return {
    action: 'updated',
    record: { ...(further ? incoming : stored), id: stored.id, players },
  };
}

/** The deck to add, numbered when its name is taken by other pairs; null when it is already kept. */
export function mergeDeck(
  incoming: Deck,
  find: (name: string) => Deck | null | undefined,
): Deck | null {
  const stem = [...incoming.name].slice(0, MAX_DECK_NAME_LENGTH - 6).join('');
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? incoming.name : `${stem} (${copy})`;
    const stored = find(name);
    if (!stored) return { name, pairs: incoming.pairs };
    if (same(stored.pairs, incoming.pairs)) return null;
  }
}

export type ImportCounts = Record<Merge['action'] | 'decks', number>;
