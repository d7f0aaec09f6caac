import type { Random } from '../../core/random.ts';
import { pick, randomId } from '../../core/random.ts';

/** No vowels, so no words; and nothing that looks or sounds like another in Portuguese or English. */
const CODE_ALPHABET = 'FHJKLMQRWX2456789';
const CODE_LENGTH = 6;

export const randomCode = (random: Random): string =>
  Array.from({ length: CODE_LENGTH }, () => pick([...CODE_ALPHABET], random)).join('');

/** 50 bits. With its code it makes 16 characters, the most that a released client takes from a link. */
export const randomKey = (random: Random): string => randomId(random).slice(2).toUpperCase();

export interface RoomCode {
  code: string;
  /** What a link adds to the code. Nobody guesses it, so it is never slowed. */
  key?: string | undefined;
}

export const splitCode = (whole: string): RoomCode =>
  whole.length === 16
    ? { code: whole.slice(0, CODE_LENGTH), key: whole.slice(CODE_LENGTH) }
    : { code: whole };

export const wholeCode = ({ code, key = '' }: RoomCode): string => code + key;

const symbols = (gap: string, tail = '') =>
  new RegExp(
    `(?:^|[^\\p{L}\\d])((?:[${CODE_ALPHABET}]${gap}){${CODE_LENGTH - 1}}[${CODE_ALPHABET}]${tail})(?![\\p{L}\\d])`,
    'u',
  );

/** A code as people type or paste it: in any case, with spaces or hyphens, or among other words. */
export function parseCode(typed: string): RoomCode | null {
  const text = typed.normalize('NFKC').toUpperCase();
  const found = symbols('', '(?:[A-Z\\d]{10})?').exec(text) ?? symbols('[\\s-]*').exec(text);
  const code = (found?.[1] ?? text).replace(/[\s-]/g, '');
  return /^[A-Z0-9]{1,16}$/.test(code) ? splitCode(code) : null;
}

/** A server as people type it, with or without its scheme, as an http(s) address with no final slash. */
export function parseServer(typed: string): string | null {
  const text = typed.trim().replace(/^ws(s?):/i, 'http$1:');
  if (/\s/.test(text)) return null;
  try {
    const url = new URL(text.includes('://') ? text : `http://${text}`);
    return /^https?:$/.test(url.protocol)
      ? url.origin + url.pathname.replace(/\/*(index\.html)?$/, '')
      : null;
  } catch {
    return null;
  }
}

export interface RoomAddress extends RoomCode {
  server: string;
}

/** The server serves the app too, so this opens in a browser as well as in `recreio join`. */
export const roomLink = (address: RoomAddress): string =>
  `${address.server}/#/room/${wholeCode(address)}`;

/** A link, wherever it stands in what was pasted. */
export function parseLink(typed: string): RoomAddress | null {
  const [, word = '', rest = ''] = /(?:^|\s)(\S*)#\/room\/([a-z\d-]+)/i.exec(typed) ?? [];
  const base = /(?:https?|wss?):\/\/.*/i.exec(word)?.[0] ?? word.replace(/^[^\w[]+/, '');
  const [server, code] = [parseServer(base), parseCode(rest)];
  return server && code ? { server, ...code } : null;
}

/** Other devices cannot open such an address. */
export const isLoopback = (server: string): boolean =>
  /^https?:\/\/(([^/]+\.)?localhost\.?|127[.\d]+|0\.0\.0\.0|\[::1?\])(?=[:/]|$)/.test(server);

export const DEFAULT_PORT = 7373;

/** Only devices on the same network can open such an address. */
export const isPrivate = (server: string): boolean =>
  /^https?:\/\/(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+(?=[:/]|$)/.test(server);
