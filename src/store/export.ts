import {
  closeSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { writeArchive } from '../library/archive.ts';
import { listDecks } from './decks.ts';
import { fileStamp } from './home.ts';
import type { Sqlite } from './sqlite.ts';

type Read = <T>(work: (db: Sqlite) => T) => T;

function* recordBatches(read: Read, progress: (count: number) => void): Generator<string[]> {
  let last = { started_at: '', id: '' };
  for (let count = 0; ; ) {
    const rows = read((db) =>
      db.all<typeof last & { record: string }>(
        `SELECT started_at, id, record FROM matches WHERE (started_at, id) > (?, ?)
         ORDER BY started_at, id LIMIT 500`,
        last.started_at,
        last.id,
      ),
    );
    if (rows.length === 0) return;
    last = rows.at(-1) ?? last;
    count += rows.length;
    progress(count);
    yield rows.map(({ record }) => record);
  }
}

/** Everything in the store as an export, read a batch at a time so that play elsewhere never waits. */
export const exportPieces = (
  read: Read,
  progress: (count: number) => void = () => {},
): Generator<string> => writeArchive(read(listDecks), recordBatches(read, progress));

function writeAll(path: string, pieces: Iterable<string>, sync: boolean): void {
  const file = openSync(path, 'w');
  try {
    for (const piece of pieces) writeFileSync(file, piece);
    if (sync) fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** A file appears whole and on disk, or not at all. A link, a pipe or a device is written through. */
export function writeWhole(path: string, pieces: Iterable<string>): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    writeAll(path, pieces, false);
    return;
  }
  const draft = `${path}.${process.pid}.part`;
  try {
    writeAll(draft, pieces, true);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Returns where it is. It is an export, so `import` brings it back. */
export function backUp(db: Sqlite): string {
  const path = join(dirname(db.path), 'backups', `recreio-${fileStamp()}.json`);
  mkdirSync(dirname(path), { recursive: true });
  writeWhole(
    path,
    exportPieces((work) => work(db)),
  );
  return path;
}
