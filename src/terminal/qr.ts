import { encode } from 'uqr';
import { chunks } from '../core/lists.ts';
import type { Display } from './ui.ts';

/** A QR code as lines of text. With colour it is dark on light whatever the terminal's theme. */
export function qrLines(
  text: string,
  { ascii, colour }: Pick<Display, 'ascii' | 'colour'>,
): string[] {
  const { data } = encode(text, { border: 2, ecc: 'L' });
  if (ascii) return data.map((row) => row.map((dark) => (dark ? '  ' : '##')).join(''));
  return chunks(data, 2).map(([upper = [], lower = []]) => {
    const line = upper
      .map((dark, x) => '█▀▄ '[2 * Number(dark) + Number(lower[x] ?? false)])
      .join('');
    return colour ? `\x1b[97;40m${line}\x1b[0m` : line;
  });
}
