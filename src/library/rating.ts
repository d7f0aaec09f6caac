import { activityOf } from '../activities/registry.ts';
import type { Rating } from '../core/game.ts';
import type { NextStep } from '../match/live-match.ts';
import { mayLeadOn, ratingFor, stepAfter } from '../match/rating.ts';
import { computerIn, idsOf, type MatchRecord } from '../match/record.ts';
import { type Summary, tableOf } from '../match/summary.ts';
import type { Job, Shelves, StoredMatch } from './shelves.ts';

/** Older matches tell of who the player was. */
const LATEST = 100;

/** The latest matches of this game that the person in a match has finished, besides that one. */
function* pastOf(shelves: Shelves, { id, game, players }: MatchRecord): Job<Summary[]> {
  const [player] = idsOf(players);
  const ids = player ? yield* shelves.matches.ids({ player, game, state: 'finished' }) : [];
  return yield* shelves.matches.summaries(ids.slice(0, LATEST).filter((other) => other !== id));
}

export function* chooseRating(shelves: Shelves, record: MatchRecord): Job<Rating> {
  return ratingFor(tableOf(record), yield* pastOf(shelves, record));
}

/** Only where the levels lie far apart. */
export function* suggestStep(
  shelves: Shelves,
  { record, summary }: StoredMatch,
): Job<NextStep | undefined> {
  const hasLadder =
    computerIn(record.players) && activityOf(record).boards.hasLadder?.(record.setup);
  return hasLadder && summary.outcome && mayLeadOn(summary)
    ? stepAfter([summary, ...(yield* pastOf(shelves, record))])
    : undefined;
}
