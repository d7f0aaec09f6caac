import type { GameName, Seat } from '../core/game.ts';
import {
  beatsBest,
  combine,
  ranked,
  type Standing,
  standingsFrom,
  standingsOf,
} from '../library/ranking.ts';
import type { Summary } from '../match/summary.ts';
import type { Sqlite } from './sqlite.ts';

type Row = { standing: string };

/** Adds to a player's running totals, and returns them as they were. */
export function addStanding(db: Sqlite, added: Standing): Standing | undefined {
  const key = [added.key, added.game, added.table];
  const row = db.one<Row>(
    'SELECT standing FROM standings WHERE player = ? AND game = ? AND board = ?',
    ...key,
  );
  const before: Standing | undefined = row && JSON.parse(row.standing);
  db.run(
    'REPLACE INTO standings VALUES (?, ?, ?, ?)',
    ...key,
    JSON.stringify(combine(before, added)),
  );
  return before;
}

/** Returns the seats that beat their personal best. */
export function countResult(db: Sqlite, match: Summary): Seat[] {
  const bests: Seat[] = [];
  for (const [seat, added] of standingsFrom(match)) {
    if (beatsBest(addStanding(db, added), added)) bests.push(seat);
  }
  return bests;
}

export const readRanking = (db: Sqlite, game?: GameName): Standing[] =>
  ranked(
    db
      .all<Row>('SELECT standing FROM standings WHERE game = coalesce(?, game)', game ?? null)
      .map((row): Standing => JSON.parse(row.standing)),
  );

/** Derives one player's totals afresh from their matches. */
export function recount(db: Sqlite, key: string): void {
  db.run('DELETE FROM standings WHERE player = ?', key);
  function* matches(): Generator<Summary> {
    const rows = db.all<{ summary: string }>(
      'SELECT summary FROM seats JOIN matches ON id = match_id WHERE player = ?',
      key,
    );
    for (const row of rows) yield JSON.parse(row.summary);
  }
  for (const standing of standingsOf(matches()).values()) {
    if (standing.key === key) addStanding(db, standing);
  }
}
