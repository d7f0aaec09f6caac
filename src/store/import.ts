import { nameKey } from '../core/names.ts';
import { ok, type Result } from '../core/result.ts';
import type { ArchiveEntry, BadArchive } from '../library/archive.ts';
import { FORK_MARK, familyOf, type ImportCounts, mergeDeck, mergeMatch } from '../library/merge.ts';
import { standingsOf } from '../library/ranking.ts';
import { lastPosition } from '../match/position.ts';
import { type MatchRecord, namesOf } from '../match/record.ts';
import { type Summary, summarize } from '../match/summary.ts';
import { findDeck, saveDeck } from './decks.ts';
import { writeMatch } from './matches.ts';
import type { Sqlite } from './sqlite.ts';
import { addStanding, recount } from './standings.ts';

type Entries = Iterable<Result<ArchiveEntry, BadArchive>>;

function storedFamily(db: Sqlite, id: string): MatchRecord[] {
  const root = familyOf(id);
  return db
    .all<{ record: string }>(
      'SELECT record FROM matches WHERE id = ? OR id BETWEEN ? AND ?',
      root,
      root + FORK_MARK,
      `${root + FORK_MARK}:`,
    )
    .map((row) => JSON.parse(row.record));
}

function merge(db: Sqlite, entries: Entries): Result<ImportCounts, BadArchive> {
  const counts: ImportCounts = { added: 0, updated: 0, unchanged: 0, decks: 0 };
  const changedPlayers = new Set<string>();
  let refusal: Result<never, BadArchive> | undefined;

  function* addedMatches(): Generator<Summary> {
    for (const entry of entries) {
      if (!entry.ok) {
        refusal = entry;
        return;
      }
      if (entry.value.type === 'deck') {
        const deck = mergeDeck(entry.value.deck, (name) => findDeck(db, name));
        if (deck) saveDeck(db, deck);
        counts.decks += Number(deck !== null);
        continue;
      }
      const { action, record } = mergeMatch(
        entry.value.record,
        storedFamily(db, entry.value.record.id),
      );
      counts[action]++;
      if (action === 'added') {
        writeMatch(db, record, { ...entry.value.summary, id: record.id }, null);
        yield entry.value.summary;
      } else if (action === 'updated') {
        writeMatch(db, record, summarize(record, lastPosition(record).view()), null);
        for (const name of namesOf(record.players)) changedPlayers.add(nameKey(name));
      }
    }
  }

  const totals = standingsOf(addedMatches());
  if (refusal) return refusal;
  for (const standing of totals.values()) addStanding(db, standing);
  for (const key of changedPlayers) recount(db, key);
  return ok(counts);
}

/** Merges all of an export, or none of it. */
export const importEntries = (db: Sqlite, entries: Entries): Result<ImportCounts, BadArchive> =>
  db.transaction(
    () => merge(db, entries),
    (result) => result.ok,
  );
