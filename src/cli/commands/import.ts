import { createWriteStream, fstatSync, mkdtempSync, openSync, readSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fail } from '../../core/result.ts';
import { MAX_ARCHIVE_BYTES, readArchive, TOO_LARGE } from '../../library/archive.ts';
import { importEntries } from '../../store/import.ts';
import { archiveProblems, archiveText } from '../../text/archive.ts';
import { word } from '../../text/translated.ts';
import type { Context } from '../context.ts';
import { Failure } from '../failure.ts';
import { onFile } from '../file-failure.ts';
import { writeLines } from '../output.ts';
import { progressLine } from '../progress.ts';
import { useStore } from '../store-access.ts';

const CHUNK_BYTES = 2 ** 16;

/** Standard input goes to a file first, so that a slow pipe never holds the store's lock. */
async function spoolInput(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'recreio-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  async function* justPastTheLimit(input: AsyncIterable<Buffer>) {
    let size = 0;
    for await (const chunk of input) {
      yield chunk;
      size += chunk.length;
      if (size > MAX_ARCHIVE_BYTES) return;
    }
  }
  const path = join(folder, 'input');
  await pipeline(process.stdin, justPastTheLimit, createWriteStream(path));
  return path;
}

export async function importFile(typed: string, context: Context): Promise<void> {
  const { lang } = context.display;
  const path = typed === '-' ? await spoolInput() : typed;
  const file = onFile(typed, lang, () => openSync(path, 'r'));
  const { size } = fstatSync(file);
  const progress = progressLine(archiveText[lang].importing, size > 0);
  const buffer = new Uint8Array(CHUNK_BYTES);
  // The first read comes early, so that a folder is refused as one and not as a fault of the store.
  let length = onFile(typed, lang, () => readSync(file, buffer));
  function* chunks(): Generator<Uint8Array> {
    for (let done = length; length > 0; done += length) {
      yield buffer.subarray(0, length);
      progress.at(done / size);
      length = readSync(file, buffer);
    }
  }

  // Nothing else runs until the import ends, so Ctrl+C must kill outright. SQLite rolls it back.
  process.removeAllListeners('SIGINT');
  try {
    const counts =
      size > MAX_ARCHIVE_BYTES
        ? fail(TOO_LARGE)
        : useStore(context, (db) => importEntries(db, readArchive(chunks(), TextDecoder)));
    if (!counts.ok) throw new Failure(word(archiveProblems[lang], counts.error));
    progress.done();
    const message = archiveText[lang].imported(counts.value);
    await writeLines([
      context.json ? JSON.stringify({ type: 'info', message, ...counts.value }) : message,
    ]);
  } finally {
    progress.done();
  }
}
