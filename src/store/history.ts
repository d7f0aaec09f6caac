import { nameKey } from '../core/names.ts';
import type { MatchFilter } from '../match/record.ts';
import type { Summary } from '../match/summary.ts';
import type { Sqlite } from './sqlite.ts';

function where({ game, player }: MatchFilter): [string, string[]] {
  const byPlayer =
    player === undefined ? '' : 'AND id IN (SELECT match_id FROM seats WHERE player = ?)';
  return [
    `WHERE 1 ${game ? 'AND game = ?' : ''} ${byPlayer}`,
    [...(game ? [game] : []), ...(player === undefined ? [] : [nameKey(player)])],
  ];
}

const summaries = (db: Sqlite, clauses: string, ...values: (string | number)[]): Summary[] =>
  db
    .all<{ summary: string }>(`SELECT summary FROM matches ${clauses}`, ...values)
    .map((row) => JSON.parse(row.summary));

export function countMatches(db: Sqlite, filter: MatchFilter = {}): number {
  const [clause, values] = where(filter);
  return (
    db.one<{ count: number }>(`SELECT count(*) AS count FROM matches ${clause}`, ...values)
      ?.count ?? 0
  );
}

const NEWEST_FIRST = 'ORDER BY started_at DESC, id DESC';

const PAGE_SIZE = 15;

export interface HistoryPage {
  matches: Summary[];
  /** From 1, and never past the last. */
  page: number;
  pages: number;
}

export function historyPage(db: Sqlite, filter: MatchFilter, asked: number): HistoryPage {
  const [clause, values] = where(filter);
  const pages = Math.max(1, Math.ceil(countMatches(db, filter) / PAGE_SIZE));
  const page = Math.min(asked, pages);
  const matches = summaries(
    db,
    `${clause} ${NEWEST_FIRST} LIMIT ? OFFSET ?`,
    ...values,
    PAGE_SIZE,
    (page - 1) * PAGE_SIZE,
  );
  return { matches, page, pages };
}

/** The next matches older than `last`. A long listing reads in batches, so it never holds a lock. */
export function historyAfter(
  db: Sqlite,
  filter: MatchFilter,
  last: Summary | undefined,
): Summary[] {
  const [clause, values] = where(filter);
  const from = [last?.startedAt ?? '~', last?.id ?? ''];
  return summaries(
    db,
    `${clause} AND (started_at, id) < (?, ?) ${NEWEST_FIRST} LIMIT 5000`,
    ...values,
    ...from,
  );
}

/** Those last played first. */
export const lastPlayed = (
  db: Sqlite,
  state: 'finished' | 'unfinished',
  limit: number,
): Summary[] =>
  summaries(
    db,
    `WHERE finished = ${Number(state === 'finished')} ORDER BY saved_at DESC LIMIT ?`,
    limit,
  );

/** Not yet checked: it goes through `parseRecord`. */
export function storedRecord(db: Sqlite, id: string): string | undefined {
  return db.one<{ record: string }>('SELECT record FROM matches WHERE id = ?', id)?.record;
}

/** Whether an unfinished match was played on after this moment. */
export const playedSince = (db: Sqlite, moment: string): boolean =>
  db.one('SELECT 1 FROM matches WHERE finished = 0 AND saved_at > ? LIMIT 1', moment) !== undefined;
