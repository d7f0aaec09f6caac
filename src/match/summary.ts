import type { ActivityName, GameName } from '../activities/list.ts';
import { activityOf } from '../activities/registry.ts';
import type { Outcome, SeatResult, Try, UnrankedDeal } from '../core/game.ts';
import { resultFor } from '../core/game.ts';
import { formatSize, type Size } from '../core/grid.ts';
import { eventsUpTo, hasPicked, type Match } from './position.ts';
import type { Recollection } from './recall.ts';
import { recollectionsOf } from './recall.ts';
import type { Ending, MatchRecord, Player, Quest, StudyOptions } from './record.ts';
import { idsOf, isEnding, levelOf, wasHelped } from './record.ts';

/** An activity's name says that it never ranks. */
export type Unranked =
  UnrankedDeal | ActivityName | 'quest' | 'auto' | 'seed' | 'help' | 'unplayed' | 'same-player';

/** How a quest went for its player, who has the first seat. Stars are derived from this. */
export interface Attempt extends Quest {
  game: GameName;
  table: string;
  /** Null until it ends. */
  result: SeatResult | 'gave-up' | null;
  /** Empty until it ends. */
  tries: Try[];
  wasHelped: boolean;
}

/** What lists and rankings need of a match, all of it derived from the record. */
export interface Summary {
  id: string;
  game: GameName;
  /** The board and the mode, such as `3x3-3/hard` or `4x4/solo`. */
  table: string;
  players: Player[];
  startedAt: string;
  endedAt: string | null;
  playedMs: number;
  deck: MatchRecord['deck'];
  moves: number;
  /** Pairs found by each seat, in memory. */
  scores: number[] | null;
  /** Its people are one team. */
  together?: true | undefined;
  outcome: Outcome | null;
  ending: Ending | null;
  /** Who left before the end, while the others played on. */
  withdrawals: Ending[];
  unranked: Unranked | null;
  attempt?: Attempt | undefined;
  study?: StudyOptions | undefined;
  /** Kept here because a year of study has too many records to replay at each round. */
  recalled?: Recollection[] | undefined;
}

/** As after two players were merged. */
export function isAgainstOneself(players: readonly Player[]): boolean {
  const ids = idsOf(players);
  return ids.length > 1 && ids.length === players.length && new Set(ids).size === 1;
}

export function unrankedBecause({ record, position }: Match): Unranked | null {
  if (record.quest) return 'quest';
  const activity = activityOf(record);
  const byItsDeal = activity.ranks ? activity.record.unranked?.(record.setup) : activity.name;
  if (byItsDeal) return byItsDeal;
  if (levelOf(record.players) === 'auto') return 'auto';
  if (record.seed !== null) return 'seed';
  const isOverInRoom = record.inRoom && position.tally().outcome;
  if (isOverInRoom && !record.players.every((_, seat) => hasPicked(position, seat)))
    return 'unplayed';
  if (wasHelped(record)) return 'help';
  return isAgainstOneself(record.players) ? 'same-player' : null;
}

export const boardKey = (board: Size & { line?: number; exact?: true | undefined }): string =>
  [formatSize(board), board.line, board.exact && 'exact'].filter(Boolean).join('-');

export function tableOf(record: MatchRecord): string {
  const { setup, players } = record;
  const against = levelOf(players) ?? (players.length === 1 ? 'solo' : 'people');
  const activity = activityOf(record);
  const mode = activity.name === record.game ? activity.record.modeOf?.(setup) : activity.name;
  return `${boardKey(setup)}/${mode ?? against}`;
}

export function attemptIn({ record, position }: Match): { attempt?: Attempt } {
  if (!record.quest) return {};
  const { outcome } = position.tally();
  return {
    attempt: {
      ...record.quest,
      game: record.game,
      table: tableOf(record),
      result: outcome && (record.ending ? 'gave-up' : resultFor(outcome, 0)),
      tries:
        (outcome && activityOf(record).record.triesOf?.(record.setup, eventsUpTo(position), 0)) ??
        [],
      wasHelped: wasHelped(record),
    },
  };
}

export function summarize({ record, position }: Match): Summary {
  const { moves, scores = null, outcome } = position.tally();
  const recalled = recollectionsOf({ record, position });
  return {
    id: record.id,
    game: record.game,
    table: tableOf(record),
    players: record.players,
    startedAt: record.startedAt,
    endedAt: record.endedAt,
    playedMs: record.playedMs,
    deck: record.deck,
    moves,
    scores,
    ...('together' in record.setup && record.setup.together && { together: true }),
    outcome,
    ending: record.ending,
    withdrawals: record.steps.filter(isEnding),
    unranked: unrankedBecause({ record, position }),
    ...attemptIn({ record, position }),
    ...(record.study && { study: record.study }),
    ...(recalled.length > 0 && { recalled }),
  };
}
