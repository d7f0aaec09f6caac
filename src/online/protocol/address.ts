import { pick, type Random } from '../../core/random.ts';

/** No vowels, so no words; and nothing that looks or sounds like another in Portuguese or English. */
const CODE_ALPHABET = [...'FHJKLMQRWX2456789'];
const CODE_LENGTH = 6;

export const randomCode = (random: Random): string =>
  Array.from({ length: CODE_LENGTH }, () => pick(CODE_ALPHABET, random)).join('');

/** A code as people type it: in any case, with spaces or hyphens. */
export function parseCode(typed: string): string | null {
  const code = typed.replace(/[\s-]/g, '').toUpperCase();
  return /^[A-Z0-9]{1,16}$/.test(code) ? code : null;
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

export interface RoomAddress {
  server: string;
  code: string;
}

/** The server serves the app too, so this opens in a browser as well as in `recreio join`. */
export const roomLink = ({ server, code }: RoomAddress): string => `${server}/#/room/${code}`;

export function parseLink(typed: string): RoomAddress | null {
  const [, base = '', rest = ''] = /^(.*)#\/room\/([^/?#]+)\/?$/.exec(typed.trim()) ?? [];
  const [server, code] = [parseServer(base), parseCode(rest)];
  return server && code ? { server, code } : null;
}

/** Other devices cannot open such an address. */
export const isLoopback = (server: string): boolean =>
  /^https?:\/\/(([^/]+\.)?localhost\.?|127[.\d]+|0\.0\.0\.0|\[::1?\])(?=[:/]|$)/.test(server);
