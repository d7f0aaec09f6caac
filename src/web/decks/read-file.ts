import type { Lang } from '../../core/language.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { decodeText } from '../../decks/read/decode.ts';
import { kindOf } from '../../decks/read/file-kind.ts';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../../decks/read/limits.ts';
import { type ReadOptions, readDeck } from '../../decks/read/read-deck.ts';
import { writeList } from '../../decks/write-list.ts';
import { deckNotes, deckProblems, skippedLine } from '../../text/deck-reading.ts';
import { word } from '../../text/translated.ts';
import { webRecordsText } from '../../text/web-records.ts';
import { bytesOf } from '../ui/files.tsx';

/** A file as text for the editor. */
export interface Opened {
  name: string;
  text: string;
  /** What the text no longer shows: a guessed encoding, or the rows of a sheet that were left out. */
  remarks: string[];
  /** Only a workbook has them, the one that was read first. Its text is written from its pairs. */
  sheets: string[] | null;
}

const MOST_REMARKS = 10;

export async function readFile(
  file: File,
  options: ReadOptions,
  lang: Lang,
): Promise<Result<Opened, string>> {
  if (file.size > MAX_FILE_BYTES) return fail(word(deckProblems[lang], FILE_TOO_LARGE));
  const bytes = await bytesOf(file);
  if (!bytes) return fail(webRecordsText[lang].unreadableFile);
  const read = await readDeck(bytes, { ...options, fileName: file.name, lang });

  // A text file opens as it was written, even when it does not read, so that it can be fixed here.
  const decoded = kindOf(bytes) === null ? decodeText(bytes) : null;
  if (decoded?.ok && decoded.value.text.trim() !== '') {
    return ok({
      name: read.ok ? read.value.name : '',
      text: decoded.value.text.replace(/\r\r?\n|[\r\u0085\u2028\u2029]/g, '\n'),
      remarks: decoded.value.notes.map((note) => word(deckNotes[lang], note)),
      sheets: null,
    });
  }
  if (!read.ok) return fail(word(deckProblems[lang], read.error));

  const { name, pairs, skipped, notes } = read.value;
  const halves = skipped.filter(({ reason }) => reason === 'lone-cell');
  const others = skipped.filter(({ reason }) => reason !== 'lone-cell');
  return ok({
    name,
    text: writeList(
      pairs,
      halves.map(({ text }) => text),
    ),
    remarks: [
      ...notes.map((note) => word(deckNotes[lang], note)),
      ...others.slice(0, MOST_REMARKS).map((line) => `${file.name}: ${skippedLine(line, lang)}`),
    ],
    sheets: notes.flatMap((note) =>
      note.code === 'other-sheets' ? [note.used, ...note.others] : [],
    ),
  });
}
