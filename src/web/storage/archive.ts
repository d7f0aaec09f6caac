import { fail, ok, type Result } from '../../core/result.ts';
import {
  type ArchiveEntry,
  type BadArchive,
  readArchive,
  writeArchive,
} from '../../library/archive.ts';
import { FORK_MARK, familyOf, type ImportCounts, mergeMatch } from '../../library/merge.ts';
import { lastPosition } from '../../match/position.ts';
import { summarize } from '../../match/summary.ts';
import { read, write } from './database.ts';
import { addDeck } from './keep-deck.ts';
import { putMatch } from './matches.ts';

const CHUNK_BYTES = 2 ** 16;
const ENTRIES_BETWEEN_PAINTS = 500;

/** Everything, as the terminal's `export` writes it. Null when storage fails. */
export const exportAll = (): Promise<string[] | null> =>
  read(async (db) => {
    const [decks, records] = await Promise.all([db.getAll('decks'), db.getAll('records')]);
    const key = ({ startedAt, id }: (typeof records)[number]) => startedAt + id;
    records.sort((a, b) => (key(a) < key(b) ? -1 : 1));
    return [...writeArchive(decks, [records.map((record) => JSON.stringify(record))])];
  });

function* inChunks(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

/** The whole file is checked before anything is written. */
export async function checkArchive(bytes: Uint8Array): Promise<Result<ArchiveEntry[], BadArchive>> {
  const entries: ArchiveEntry[] = [];
  for (const entry of readArchive(inChunks(bytes), TextDecoder)) {
    if (!entry.ok) return fail(entry.error);
    if (entries.push(entry.value) % ENTRIES_BETWEEN_PAINTS === 0)
      await new Promise((resume) => setTimeout(resume));
  }
  return ok(entries);
}

/** Merges all of an export, or none of it. Null when storage fails. */
export const importEntries = (entries: readonly ArchiveEntry[]): Promise<ImportCounts | null> =>
  write(async (transaction) => {
    const counts: ImportCounts = { added: 0, updated: 0, unchanged: 0, decks: 0 };
    const records = transaction.objectStore('records');
    const families = new Set((await records.getAllKeys()).map(familyOf));
    const writing: Promise<unknown>[] = [];
    for (const entry of entries) {
      if (entry.type === 'deck') {
        counts.decks += Number((await addDeck(transaction, entry.deck)).added);
        continue;
      }
      const root = familyOf(entry.record.id);
      const near = families.has(root)
        ? await records.getAll(IDBKeyRange.bound(root, `${root + FORK_MARK}:`))
        : [];
      families.add(root);
      const family = near.filter(({ id }) => familyOf(id) === root);
      const { action, record } = mergeMatch(entry.record, family);
      counts[action]++;
      if (action === 'unchanged') continue;
      const summary =
        action === 'added'
          ? { ...entry.summary, id: record.id }
          : summarize(record, lastPosition(record).view());
      writing.push(putMatch(transaction, record, summary));
    }
    await Promise.all(writing);
    return counts;
  });
