import type { Theme } from './theme.ts';

const LETTERS: Record<string, string[]> = {
  R: ['█▀▀▄', '█▄▄▀', '█  █'],
  E: ['█▀▀▀', '█▀▀ ', '█▄▄▄'],
  C: ['▄▀▀▀', '█   ', '▀▄▄▄'],
  I: ['▀█▀', ' █ ', '▄█▄'],
  O: ['▄▀▀▄', '█  █', '▀▄▄▀'],
};

export const LOGO_WIDTH = 33;

export const logo = (theme: Theme): string[] =>
  [0, 1, 2].map((row) =>
    [...'RECREIO']
      .map((letter, index) => theme.seat(index % 4)(LETTERS[letter]?.[row] ?? ''))
      .join(' '),
  );
