import { fail, ok, type Result } from '../../core/result.ts';
import { doubtBetween } from './doubts.ts';
import { decodeText } from './encoding/decode.ts';
import { isEncrypted, kindOf } from './file-kind.ts';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits.ts';
import { readText } from './read-text.ts';
import { withPlainLineEnds } from './text/list.ts';
import type { Choice, DeckProblem, ReadDeck, ReadOptions, Source } from './types.ts';

export type { DeckNote, DeckProblem, ReadDeck, ReadOptions } from './types.ts';

/** A deck from pasted or typed text, or from a file's text. */
export function readDeckText(
  text: string,
  options: ReadOptions = {},
): Result<ReadDeck, DeckProblem> {
  return text.length > MAX_FILE_BYTES ? fail(FILE_TOO_LARGE) : readText(text, options);
}

/** The first pairs that an encoding gives, as far as the first accents. */
function encodingChoice(bytes: Uint8Array, encoding: string, options: ReadOptions): Choice {
  const end = bytes.indexOf(10, bytes.findIndex((byte) => byte > 0x7f) + 4096);
  const decoded = decodeText(end < 0 ? bytes : bytes.subarray(0, end), encoding);
  const read = decoded.ok ? readText(decoded.value.text, options) : decoded;
  return { reading: { encoding }, pairs: read.ok ? read.value.pairs : [] };
}

/** Any file as a text to read. The bytes decide what it is, never the file's name. */
export async function openFile(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Result<Source, DeckProblem>> {
  if (bytes.length > MAX_FILE_BYTES) return fail(FILE_TOO_LARGE);
  const kind = kindOf(bytes);
  if (kind === 'zip') {
    if (options.encoding !== undefined) return fail({ code: 'no-encoding' });
    return (await import('./office/open-zip.ts')).openZip(bytes, options);
  }
  if (kind === 'old-office' && isEncrypted(bytes)) return fail({ code: 'locked-file' });
  if (kind) return fail({ code: 'not-a-list', kind });
  const decoded = decodeText(bytes, options.encoding);
  if (!decoded.ok) return decoded;
  if (options.sheet !== undefined) return fail({ code: 'no-sheets' });
  const { text, notes, choices } = decoded.value;
  const readings = choices.map((encoding) => encodingChoice(bytes, encoding, options));
  return ok({ text: withPlainLineEnds(text), notes, doubts: doubtBetween('encoding', readings) });
}

export async function readDeck(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Result<ReadDeck, DeckProblem>> {
  const file = await openFile(bytes, options);
  if (!file.ok) return file;
  const { text, notes, doubts } = file.value;
  const deck = readText(text, options);
  if (!deck.ok) return deck;
  return ok({
    ...deck.value,
    notes: [...notes, ...deck.value.notes],
    doubts: [...doubts, ...deck.value.doubts],
  });
}
