import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { fail, ok, type Result } from '../../core/result.ts';
import type { DeckNote, DeckProblem } from './types.ts';

const decodeAs = (encoding: string, bytes: Uint8Array) => new TextDecoder(encoding).decode(bytes);

const countOf = (pattern: RegExp, text: string) =>
  text.slice(0, 65_536).match(pattern)?.length ?? 0;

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

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** The upper half of code page 850, in which Excel saves "CSV (MS-DOS)" in Brazil. */
const DOS_UPPER =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤' +
  'ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

const decodeDos = (bytes: Uint8Array) =>
  decodeAs('x-user-defined', bytes).replace(/[\uf780-\uf7ff]/g, (char) =>
    DOS_UPPER.charAt(char.charCodeAt(0) - 0xf780),
  );

interface Decoded {
  text: string;
  notes: DeckNote[];
}

const guessed = (encoding: string, text: string): Decoded => ({
  text,
  notes: [{ code: 'guessed-encoding', encoding }],
});

/** Windows-1252, unless that puts signs inside words and Excel's Mac or DOS form puts letters. */
function decodeLegacy(bytes: Uint8Array): Decoded {
  const text = decodeAs('windows-1252', bytes);
  const windows = { text, notes: [] };
  if (!/[a-z][\x81\x8d\x8f\x90\x9d‡ˆ‰‹›Ž‚ƒÆ]|[a-z][¢£¡][a-z]/.test(text)) return windows;
  const letters = (decoded: Decoded) => countOf(/[áàâãçéêíóôõúñü]/g, decoded.text);
  return [
    windows,
    guessed('Mac Roman', decodeAs('macintosh', bytes)),
    guessed('MS-DOS 850', decodeDos(bytes)),
  ].reduce((a, b) => (letters(b) > letters(a) ? b : a));
}

/** A UTF-8 list to which another program added lines: each line is read in what fits it. */
function decodeMixed(utf8: string, bytes: Uint8Array): Decoded {
  const legacy = decodeAs('windows-1252', bytes).split('\n');
  const lines = utf8.split('\n').map((line, n) => (line.includes('\ufffd') ? legacy[n] : line));
  return guessed('UTF-8 + Windows-1252', lines.join('\n').replace(/^ï»¿/, ''));
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: they tell binary files from text
const CONTROL = /[\0-\x08\x0e-\x1a\x1c-\x1f]/g;

export function decodeText(bytes: Uint8Array): Result<Decoded, DeckProblem> {
  const utf16 = utf16Of(bytes);
  const text = decodeAs(utf16 ?? 'utf-8', bytes);
  const isValid = utf16 !== null || isUtf8(bytes);
  const controls = countOf(CONTROL, text) / Math.min(text.length, 65_536);
  if (controls > (isValid ? 0.3 : 0.04)) return fail({ code: 'not-a-list', kind: 'binary' });
  if (isValid) return ok({ text, notes: [] });
  const hasUtf8 = /[a-z][à-ü]|[à-ü][a-z]/.test(text);
  return ok(hasUtf8 ? decodeMixed(text, bytes) : decodeLegacy(bytes));
}
