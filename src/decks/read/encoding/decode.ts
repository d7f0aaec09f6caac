import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { excerpt } from '../../../core/clean-text.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import type { DeckNote, DeckProblem } from '../types.ts';
import { CODE_PAGES, type CodePage, decodeAs, decodeIn, wordsScore } from './code-pages.ts';

/** UTF-8 that some program took for Windows-1252 and saved as UTF-8 again. */
const TWICE = 'utf-8-twice';
export const ENCODED_TWICE = /[a-z]Ã[¡-¿]|Ã[¡-¿][a-z]|â€/;

/** Enough of a file to tell its encoding by. */
const START = 65_536;

/** Without a byte order mark, UTF-16 shows in the zeros of its Latin letters and separators. */
function utf16Of(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 4096);
  const zerosAt = (parity: number) => start.filter((b, at) => b === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= Math.max(start.length / 6, 4 * Math.min(even, odd))) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function strictUtf8(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function undoTwice(text: string): string {
  const encode = createSinglebyteEncoder('windows-1252');
  return text.replace(
    /[Â-ô][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]{1,3}/g,
    (run) => strictUtf8(encode(run)) ?? run,
  );
}

export interface Decoded {
  text: string;
  notes: DeckNote[];
  /** The encoding in use and its rivals, when there are any. */
  choices: string[];
}

const NAMES: Partial<Record<CodePage, string>> = { macintosh: 'Mac Roman', cp850: 'MS-DOS 850' };
const guessed = (encoding: string): DeckNote[] => [{ code: 'guessed-encoding', encoding }];

/** Accents that form words this well are believed, unless another table's form them better. */
const CONVINCING = 0.8;

/** The table in which the accents form the most words. Short files seldom settle any but the usual. */
function decodeLegacy(bytes: Uint8Array): Decoded {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const start = bytes.subarray(Math.max(0, first - 100), first + START / 4);
  const scoreOf = (page: CodePage) => wordsScore(page, decodeIn(page, start) ?? '');
  const usual = scoreOf('windows-1252') ?? 1;
  const pages = usual > 0.97 ? [] : (Object.keys(CODE_PAGES) as CodePage[]);
  const ranked = pages
    .map((page) => ({ page, score: scoreOf(page) ?? 0 }))
    .sort((a, b) => b.score - a.score);
  const [top] = ranked;
  if (!top || (usual >= CONVINCING && top.score < usual + 0.05)) {
    return { text: decodeAs('windows-1252', bytes), notes: [], choices: [] };
  }
  const page = top.score > Math.max(0.5, usual + 0.1) ? top.page : 'windows-1252';
  const rivals = ranked.filter((each) => each.page !== page && each.score >= top.score / 2);
  const isLong = start.filter((byte) => byte > 0x7f).length > 12;
  const isSure =
    (page in NAMES || isLong) &&
    top.score > 0.93 &&
    rivals.every(({ score }) => score < CONVINCING);
  return {
    text: decodeIn(page, bytes) ?? '',
    notes: page === 'windows-1252' ? [] : guessed(NAMES[page] ?? page),
    choices: isSure ? [] : [page, ...rivals.map((each) => each.page), 'windows-1252'],
  };
}

/** A UTF-8 list to which another program added lines: each line is read in what fits it. */
function decodeMixed(utf8: string, bytes: Uint8Array): Decoded {
  const legacy = decodeAs('windows-1252', bytes).split('\n');
  const lines = utf8.split('\n').map((line, n) => (line.includes('\ufffd') ? legacy[n] : line));
  return {
    text: lines.join('\n').replace(/^ï»¿/, ''),
    notes: guessed('UTF-8 + Windows-1252'),
    choices: [],
  };
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: they tell binary files from text
const CONTROL = /[\0-\x08\x0e-\x1a\x1c-\x1f]/g;

/** Whether most lines with accents are sound UTF-8, or any has a Latin word in it. */
function isPartlyUtf8(text: string): boolean {
  const lines = text
    .slice(0, START)
    .split('\n')
    .filter((line) => /[^\0-\x7f]/.test(line));
  const sound = lines.filter((line) => !line.includes('\ufffd'));
  return (
    sound.length > 0.8 * lines.length || sound.some((line) => /[a-z][à-ü]|[à-ü][a-z]/.test(line))
  );
}

export function decodeText(bytes: Uint8Array, encoding?: string): Result<Decoded, DeckProblem> {
  if (encoding !== undefined) {
    const name = encoding.trim().toLowerCase();
    const text = name === TWICE ? undoTwice(decodeAs('utf-8', bytes)) : decodeIn(name, bytes);
    if (text === null) return fail({ code: 'no-such-encoding', encoding: excerpt(encoding) });
    return ok({ text, notes: [], choices: [] });
  }
  const utf16 = utf16Of(bytes);
  const valid = utf16 ? decodeAs(utf16, bytes) : strictUtf8(bytes);
  const text = valid ?? decodeAs('utf-8', bytes);
  const controls =
    (text.slice(0, START).match(CONTROL)?.length ?? 0) / Math.min(text.length, START);
  if (controls > (valid === null ? 0.04 : 0.3)) return fail({ code: 'not-a-list', kind: 'binary' });
  if (valid === null)
    return ok(isPartlyUtf8(text) ? decodeMixed(text, bytes) : decodeLegacy(bytes));
  return ok({
    text,
    notes: [],
    choices: !utf16 && ENCODED_TWICE.test(text) ? ['utf-8', TWICE] : [],
  });
}
