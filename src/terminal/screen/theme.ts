import picocolors from 'picocolors';
import type { Seat } from '../../core/game.ts';
import type { Display } from '../ui.ts';

export type Paint = (text: string) => string;

/** Corners from top left to bottom right, then the horizontal and the vertical edge. */
export type Border = string;

const UNICODE = {
  borders: { plain: '╭╮╰╯─│', strong: '┏┓┗┛━┃', cursor: '╔╗╚╝═║' },
  back: '░',
  otherBack: '╱',
  block: '█',
  dot: '·',
  cross: '┼',
  dash: '─',
  bar: '│',
  pointer: '▸',
  more: { up: '↑', down: '↓', left: '←', right: '→' },
};

const ASCII: typeof UNICODE = {
  borders: { plain: '++++-|', strong: '****-|', cursor: '####=#' },
  back: ':',
  otherBack: '/',
  block: '#',
  dot: '.',
  cross: '+',
  dash: '-',
  bar: '|',
  pointer: '>',
  more: { up: '^', down: 'v', left: '<', right: '>' },
};

export function themeFor({ ascii, colour }: Display) {
  const c = picocolors.createColors(colour);
  const seats = [c.red, c.cyan, c.green, c.magenta];
  return {
    ...(ascii ? ASCII : UNICODE),
    bold: c.bold,
    faint: c.dim,
    inverse: c.inverse,
    accent: (text: string) => c.bold(c.yellow(text)),
    good: (text: string) => c.bold(c.green(text)),
    bad: (text: string) => c.bold(c.red(text)),
    cardBack: c.blue,
    secondBack: c.magenta,
    seat: (seat: Seat): Paint => seats[seat] ?? String,
  };
}

export type Theme = ReturnType<typeof themeFor>;
