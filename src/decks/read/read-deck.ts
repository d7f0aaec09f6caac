import { fail, type Result } from '../../core/result.ts';
import { decodeText } from './decode.ts';
import { isEncrypted, kindOf } from './file-kind.ts';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits.ts';
import { tableToDeck } from './table-to-deck.ts';
import { tableOfText } from './text-table.ts';
import type { DeckProblem, ReadDeck, ReadOptions } from './types.ts';

export type { DeckNote, DeckProblem, ReadDeck, ReadOptions } from './types.ts';

/** A deck from pasted or typed text. */
export function readDeckText(
  text: string,
  options: ReadOptions = {},
): Result<ReadDeck, DeckProblem> {
  if (text.length > MAX_FILE_BYTES) return fail(FILE_TOO_LARGE);
  if (options.sheet !== undefined) return fail({ code: 'no-sheets' });
  const table = tableOfText(text);
  return table.ok ? tableToDeck(table.value, options) : table;
}

/** A deck from a file of any kind. The bytes decide how it is read, never the file's name. */
export async function readDeck(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Result<ReadDeck, DeckProblem>> {
  if (bytes.length > MAX_FILE_BYTES) return fail(FILE_TOO_LARGE);
  const kind = kindOf(bytes);
  if (kind === 'zip') {
    const table = (await import('./xlsx/workbook.ts')).tableOfZip(bytes, options);
    return table.ok ? tableToDeck(table.value, options) : table;
  }
  if (kind === 'old-office' && isEncrypted(bytes)) return fail({ code: 'locked-file' });
  if (kind) return fail({ code: 'not-a-list', kind });
  const decoded = decodeText(bytes);
  if (!decoded.ok) return decoded;
  const deck = readDeckText(decoded.value.text, options);
  if (deck.ok) deck.value.notes.unshift(...decoded.value.notes);
  return deck;
}
