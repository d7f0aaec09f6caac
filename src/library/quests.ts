import { compareText } from '../core/lists.ts';
import type { Quest } from '../match/record.ts';
import type { Attempt } from '../match/summary.ts';
import { Roster } from './players.ts';
import type { Job, Shelves } from './shelves.ts';

export type KeptAttempt = Attempt & { match: string };

/** A player's attempts of one kind, the first started first. They are found among the matches, so nothing else is kept. */
export function* attemptsOf(
  shelves: Shelves,
  name: string,
  kind: Quest['kind'],
): Job<KeptAttempt[]> {
  const player = (yield* Roster.of(shelves)).named({ name })?.id;
  if (!player) return [];
  return (yield* shelves.matches.summaries(yield* shelves.matches.ids({ player })))
    .sort((a, b) => compareText(a.startedAt, b.startedAt))
    .flatMap(({ id, attempt }) => (attempt?.kind === kind ? { ...attempt, match: id } : []));
}
