import { copyFileSync, rmSync } from 'node:fs';
import type { Result } from '../core/result.ts';
import { type ArchiveEntry, deckEntry, matchEntry } from '../library/archive.ts';
import { importEntries } from './import.ts';
import { Sqlite } from './sqlite.ts';

/** After so many unreadable rows in a row, the rest of a table is taken as lost. */
const MOST_FAILURES = 2000;

function* readableRows(db: Sqlite, table: string, json: string): Generator<unknown> {
  for (let after = 0, failures = 0; failures < MOST_FAILURES; after++) {
    try {
      const row = db.one<{ at: number; json: string }>(
        `SELECT rowid AS at, ${json} AS json FROM ${table} WHERE rowid > ? ORDER BY rowid LIMIT 1`,
        after,
      );
      if (!row) return;
      after = row.at - 1;
      yield JSON.parse(row.json);
      failures = 0;
    } catch {
      failures++;
    }
  }
}

function* soundEntries(db: Sqlite): Generator<Result<ArchiveEntry, never>> {
  const tables = [
    ['matches', 'record', matchEntry],
    ['decks', "json_object('name', name, 'pairs', json(pairs))", deckEntry],
  ] as const;
  for (const [table, json, check] of tables) {
    for (const row of readableRows(db, table, json)) {
      const entry = check(row, 0);
      if (entry.ok) yield entry;
    }
  }
}

/** Brings what can still be read of a damaged database into a sound one. Returns how many matches. */
export function salvage(damaged: string, into: Sqlite): number {
  // SQLite may write to what it opens, and the damaged file must stay as it is.
  const copy = `${damaged}.reading`;
  copyFileSync(damaged, copy);
  const db = new Sqlite(copy);
  try {
    const counts = importEntries(into, soundEntries(db));
    return counts.ok ? counts.value.added : 0;
  } finally {
    db.close();
    rmSync(copy, { force: true });
  }
}
