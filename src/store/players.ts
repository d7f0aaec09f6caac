import { nameKey } from '../core/names.ts';
import { type KnownPlayer, replacePlayer } from '../library/players.ts';
import { type MatchRecord, namesOf } from '../match/record.ts';
import type { Summary } from '../match/summary.ts';
import { backUp } from './export.ts';
import { writeMatch } from './matches.ts';
import type { Sqlite } from './sqlite.ts';
import { recount } from './standings.ts';
import { forgetTicketsOf } from './tickets.ts';

/** Everyone with a match, or just the one who has this name, as spelt in their first. */
export function listPlayers(db: Sqlite, name?: string): KnownPlayer[] {
  const rows = db.all<{ player: string; matches: number; summary: string }>(
    // SQLite takes the other columns from the row that has the minimum.
    `SELECT player, count(*) AS matches, summary, min(started_at) FROM seats JOIN matches ON id = match_id
     ${name === undefined ? '' : 'WHERE player = ?'} GROUP BY player`,
    ...(name === undefined ? [] : [nameKey(name)]),
  );
  return rows.map(({ player, matches, summary }) => {
    const { players }: Summary = JSON.parse(summary);
    return {
      name: namesOf(players).find((spelling) => nameKey(spelling) === player) ?? player,
      matches,
    };
  });
}

function deleteMatch(db: Sqlite, { id, players }: MatchRecord): void {
  db.run('DELETE FROM matches WHERE id = ?', id);
  for (const name of namesOf(players))
    db.run('DELETE FROM seats WHERE player = ? AND match_id = ?', nameKey(name), id);
}

function rewriteMatches(db: Sqlite, from: string, to: string | null): void {
  const ids = db.all<{ id: string }>(
    'DELETE FROM seats WHERE player = ? RETURNING match_id AS id',
    nameKey(from),
  );
  for (const { id } of ids) {
    for (const row of db.all<{ record: string; summary: string }>(
      'SELECT record, summary FROM matches WHERE id = ?',
      id,
    )) {
      const record: MatchRecord = JSON.parse(row.record);
      const summary: Summary = JSON.parse(row.summary);
      const players = replacePlayer(summary, from, to);
      if (players) writeMatch(db, { ...record, players }, { ...summary, players }, null);
      else deleteMatch(db, record);
    }
  }
}

/** Renames, merges into an existing name, or with null deletes. Returns where the backup is. */
export function changePlayer(db: Sqlite, from: string, to: string | null): string {
  return db.transaction(() => {
    const backup = backUp(db);
    if (to === null) forgetTicketsOf(db, from);
    const names = to === null ? [from] : [to, from];
    for (const name of names) rewriteMatches(db, name, to);
    for (const name of names) recount(db, nameKey(name));
    return backup;
  });
}

/** Returns where the backup is. */
export function deleteEverything(db: Sqlite): string {
  return db.transaction(() => {
    const backup = backUp(db);
    for (const table of ['matches', 'seats', 'standings', 'decks', 'tickets'])
      db.exec(`DELETE FROM ${table}`);
    return backup;
  });
}
