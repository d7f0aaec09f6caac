import { nameKey } from '../core/names.ts';
import { type MatchRecord, namesOf, progressOf } from '../match/record.ts';
import type { Saved } from '../match/referee.ts';
import type { Summary } from '../match/summary.ts';
import type { Sqlite } from './sqlite.ts';
import { countResult } from './standings.ts';

/** Writes a match and its seats. The ranking is the caller's to keep in step. */
export function writeMatch(
  db: Sqlite,
  record: MatchRecord,
  summary: Summary,
  savedAt: string | null,
): void {
  db.run(
    `INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
       saved_at = max(saved_at, excluded.saved_at), progress = excluded.progress,
       finished = excluded.finished, summary = excluded.summary, record = excluded.record`,
    record.id,
    record.game,
    record.startedAt,
    savedAt ?? record.startedAt,
    progressOf(record),
    Number(summary.outcome !== null),
    JSON.stringify(summary),
    JSON.stringify(record),
  );
  for (const name of namesOf(record.players)) {
    db.run('INSERT OR IGNORE INTO seats VALUES (?, ?)', nameKey(name), record.id);
  }
}

export function saveMatch(
  db: Sqlite,
  record: MatchRecord,
  summary: Summary,
  storedProgress: number,
): Saved {
  return db.transaction(() => {
    const stored = db.one<{ progress: number; summary: string }>(
      'SELECT progress, summary FROM matches WHERE id = ?',
      record.id,
    );
    if (stored && stored.progress !== storedProgress) return { status: 'conflict' };
    // A player may have been renamed since this process read the match.
    const { players }: Summary = stored ? JSON.parse(stored.summary) : summary;
    writeMatch(db, { ...record, players }, { ...summary, players }, new Date().toISOString());
    return { status: 'saved', bests: countResult(db, { ...summary, players }) };
  });
}
