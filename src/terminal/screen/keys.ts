import type { Direction } from '../../core/grid.ts';

export type KeyName =
  | Direction
  | 'enter'
  | 'escape'
  | 'backspace'
  | 'tab'
  | 'home'
  | 'end'
  | 'page-up'
  | 'page-down'
  | 'clear'
  | 'interrupt'
  | 'suspend'
  | 'redraw'
  | 'centre';

export type Key =
  | { type: 'key'; name: KeyName }
  | { type: 'char'; char: string }
  /** Counted from 0. */
  | { type: 'click'; x: number; y: number }
  | { type: 'wheel'; direction: 'up' | 'down' }
  | { type: 'paste'; text: string };

const MAX_PASTE_LENGTH = 2048;

const CONTROLS: Record<string, KeyName> = {
  '\r': 'enter',
  '\r\n': 'enter',
  '\n': 'enter',
  '\x1b': 'escape',
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\t': 'tab',
  '\x15': 'clear',
  '\x03': 'interrupt',
  '\x1a': 'suspend',
  '\x0c': 'redraw',
};

/** By a sequence's last letter, or by its number before a tilde. */
const SEQUENCES: Record<string, KeyName> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
  E: 'centre',
  G: 'centre',
  1: 'home',
  7: 'home',
  4: 'end',
  8: 'end',
  5: 'page-up',
  6: 'page-down',
  3: 'backspace',
};

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: terminals speak in them
const TOKEN = /\x1b\[M[ -\ufffd]{3}|\x1b\[\[[A-E]|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO[!-~]|\r\n|[\s\S]/uy;
const UNFINISHED = /\x1b(?:\[[0-?]{0,32}|\[M[ -\ufffd]{0,2}|O)?$/y;
const MOUSE = /^\x1b\[<(\d+);(\d+);(\d+)M$/;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: terminals speak in them

/** `x` and `y` count from 1. */
function mouseKey(button: number, x: number, y: number): Key | null {
  if (button === 64 || button === 65)
    return { type: 'wheel', direction: button === 64 ? 'up' : 'down' };
  return button === 0 ? { type: 'click', x: x - 1, y: y - 1 } : null;
}

/** A terminal without SGR reports sends three bytes, each 32 more than its number. */
function oldMouseKey(bytes: string): Key | null {
  const [button = -1, x = 0, y = 0] = [...bytes].map((byte) => byte.charCodeAt(0) - 32);
  // Past column 95 a byte is no UTF-8, and its number is lost.
  return bytes.length === 3 && !bytes.includes('\ufffd') ? mouseKey(button, x, y) : null;
}

function keyOf(token: string): Key | null {
  const control = CONTROLS[token];
  if (control) return { type: 'key', name: control };
  if (!token.startsWith('\x1b')) return token < ' ' ? null : { type: 'char', char: token };
  if (token.startsWith('\x1b[[')) return null;

  if (token.startsWith('\x1b[M')) return oldMouseKey(token.slice(3));
  if (token.startsWith('\x1b[<')) {
    const [, button, x, y] = MOUSE.exec(token) ?? [];
    return mouseKey(Number(button), Number(x), Number(y));
  }
  const last = token.slice(-1);
  // A keypad in application mode sends its digits as p to y.
  const digit = token[1] === 'O' ? 'pqrstuvwxy'.indexOf(last) : -1;
  if (digit >= 0) return { type: 'char', char: `${digit}` };
  const name = SEQUENCES[last === '~' ? Number.parseInt(token.slice(2), 10) : last];
  return name ? { type: 'key', name } : null;
}

/** Turns what a terminal sends into keys, however the bytes were cut into chunks. */
export class KeyDecoder {
  private held = '';
  private pasted: string | null = null;

  /** Whether the input so far may be the start of a sequence, or else a lone Esc. */
  get undecided(): boolean {
    return this.held !== '' && this.pasted === null;
  }

  /** With `final`, no more of an unfinished sequence is coming. */
  feed(chunk: string, final = false): Key[] {
    const text = this.held + chunk;
    const keys: Key[] = [];
    let at = 0;
    while (at < text.length) {
      if (this.pasted !== null) {
        const end = text.indexOf(PASTE_END, at);
        const upTo = end >= 0 ? end : Math.max(at, text.length - PASTE_END.length);
        this.pasted = (this.pasted + text.slice(at, upTo)).slice(0, MAX_PASTE_LENGTH + 1);
        at = upTo;
        if (end < 0) break;
        keys.push({ type: 'paste', text: this.pasted });
        this.pasted = null;
        at += PASTE_END.length;
        continue;
      }
      UNFINISHED.lastIndex = at;
      if (!final && UNFINISHED.test(text)) break;
      TOKEN.lastIndex = at;
      const token = TOKEN.exec(text)?.[0] ?? text.slice(at);
      at += token.length;
      if (token === PASTE_START) this.pasted = '';
      const key = keyOf(token);
      if (key) keys.push(key);
    }
    this.held = text.slice(at);
    return keys;
  }
}

export const isKey = (key: Key, ...names: KeyName[]): boolean =>
  key.type === 'key' && names.includes(key.name);

export const isChar = (key: Key, chars: string): boolean =>
  key.type === 'char' && chars.includes(key.char.toLowerCase());

const VI_KEYS: Record<string, Direction> = { h: 'left', j: 'down', k: 'up', l: 'right' };

export function directionOf(key: Key): Direction | null {
  if (key.type === 'char') return VI_KEYS[key.char.toLowerCase()] ?? null;
  if (key.type === 'wheel') return key.direction;
  if (key.type !== 'key') return null;
  const { name } = key;
  return name === 'up' || name === 'down' || name === 'left' || name === 'right' ? name : null;
}

/** In menus and pages, 8 and 2 move too. */
export function verticalStep(key: Key): number {
  const direction = directionOf(key);
  return (
    Number(direction === 'down' || isChar(key, '2')) -
    Number(direction === 'up' || isChar(key, '8'))
  );
}
