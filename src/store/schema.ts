import { constants, copyFileSync } from 'node:fs';
import { ForeignFile, NewerStore } from './faults.ts';
import { fileStamp } from './home.ts';
import type { Sqlite } from './sqlite.ts';

/** Entry n takes the schema from version n to n + 1. Once released, an entry never changes. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE matches (
     id TEXT NOT NULL UNIQUE,
     game TEXT NOT NULL,
     started_at TEXT NOT NULL,
     saved_at TEXT NOT NULL,
     progress INTEGER NOT NULL,
     finished INTEGER NOT NULL,
     summary TEXT NOT NULL,
     record TEXT NOT NULL
   ) STRICT;
   CREATE INDEX matches_by_date ON matches (started_at, id, game);
   CREATE INDEX matches_unfinished ON matches (saved_at) WHERE finished = 0;
   CREATE TABLE seats (
     player TEXT NOT NULL,
     match_id TEXT NOT NULL,
     PRIMARY KEY (player, match_id)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE standings (
     player TEXT NOT NULL,
     game TEXT NOT NULL,
     board TEXT NOT NULL,
     standing TEXT NOT NULL,
     PRIMARY KEY (player, game, board)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE decks (key TEXT PRIMARY KEY, name TEXT NOT NULL, pairs TEXT NOT NULL) STRICT;
   CREATE TABLE tickets (token TEXT PRIMARY KEY, saved_at TEXT NOT NULL, ticket TEXT NOT NULL) STRICT;`,
];

function versionOf(db: Sqlite, known: number): number {
  const version = db.one<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0;
  if (version > known) throw new NewerStore();
  return version;
}

/** Brings the schema up to date: all of it or none, and after a backup. */
export function migrate(db: Sqlite, migrations = MIGRATIONS): void {
  if (versionOf(db, migrations.length) === migrations.length) return;
  db.transaction(() => {
    // Another process may have migrated while this one waited for the lock.
    const from = versionOf(db, migrations.length);
    if (from === migrations.length) return;
    if (from > 0) {
      copyFileSync(db.path, `${db.path}.v${from}-${fileStamp()}`, constants.COPYFILE_EXCL);
    } else if (db.one('SELECT 1 FROM sqlite_schema')) {
      throw new ForeignFile();
    }
    for (const sql of migrations.slice(from)) db.exec(sql);
    db.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}
