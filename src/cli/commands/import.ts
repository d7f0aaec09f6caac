import {
  createReadStream,
  createWriteStream,
  fstatSync,
  mkdtempSync,
  openSync,
  readSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_ARCHIVE_BYTES } from '../../library/archive.ts';
import type { ArchiveFile } from '../../library/archive-text.ts';
import { importAll } from '../../library/transfer.ts';
import { archiveProblems, archiveText, importedLine } from '../../text/archive.ts';
import { cliText } from '../../text/cli.ts';
import { word } from '../../text/translated.ts';
import { Failure } from '../io/failure.ts';
import { fileFailure } from '../io/file.ts';
import { progressLine, writeLines } from '../io/output.ts';
import type { Context, Declare } from '../wiring/context.ts';
import { libraryOf } from '../wiring/library.ts';

const CHUNK_BYTES = 2 ** 16;

/** Long enough for a process that waits for the lock to find it free. */
const BREATH_MS = 10;

/** An import reads its file twice, so what comes through a pipe is kept in one first. */
async function spool(input: NodeJS.ReadableStream): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'recreio-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  async function* justPastTheLimit(chunks: AsyncIterable<Buffer | string>) {
    let size = 0;
    for await (const chunk of chunks) {
      yield chunk;
      size += chunk.length;
      if (size > MAX_ARCHIVE_BYTES) return;
    }
  }
  const path = join(folder, 'input');
  await pipeline(input, justPastTheLimit, createWriteStream(path));
  return path;
}

async function openFile(typed: string): Promise<ArchiveFile> {
  const isPlain = typed !== '-' && statSync(typed).isFile();
  const file = openSync(
    isPlain ? typed : await spool(typed === '-' ? process.stdin : createReadStream(typed)),
    'r',
  );
  return {
    size: fstatSync(file).size,
    *chunks() {
      const buffer = new Uint8Array(CHUNK_BYTES);
      for (let position = 0; ; ) {
        const length = readSync(file, buffer, { position });
        if (length === 0) return;
        position += length;
        yield buffer.subarray(0, length);
      }
    },
  };
}

async function importFile(typed: string, context: Context): Promise<void> {
  const { lang } = context.display;
  const progress = progressLine(archiveText[lang].importing, true);
  const breathe = (share: number) => {
    progress.at(share);
    return sleep(BREATH_MS);
  };
  const imported = await openFile(typed)
    .then((file) => importAll(libraryOf(context), file, { TextDecoder, breathe }))
    .catch((error) => {
      throw fileFailure(error, typed, lang);
    })
    .finally(progress.done);
  if (!imported.ok) throw new Failure(word(archiveProblems[lang], imported.error));
  const message = importedLine(imported.value, lang);
  await writeLines([
    context.json ? JSON.stringify({ type: 'info', message, ...imported.value }) : message,
  ]);
}

export const declare: Declare = (program, lang, context) =>
  program
    .command(`import <${cliText[lang].values.file}>`)
    .description(cliText[lang].commands.import)
    .action((file) => importFile(file, context()));
