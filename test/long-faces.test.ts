import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../src/core/lists.ts';
import { run, tempFolder } from './support/run.ts';
import { openTerminal } from './support/terminal.ts';

const squeezed = (text) => text.replace(/\s/g, '');

test.each([
  ['words', (tag) => `${tag} ${'palavra '.repeat(24)}`.trim()],
  ['wide characters', (tag) => tag + '漢字'.repeat(97)],
])('two turned cards of 200 characters of %s read whole at 80x24', async (_, face) => {
  const deck = join(tempFolder(), 'long.csv');
  writeFileSync(
    deck,
    range(18)
      .map((n) => `${face(`a${n}`)};${face(`b${n}`)}`)
      .join('\n'),
  );
  const args = [
    'memoria',
    '--deck',
    deck,
    '--size',
    '6x6',
    '--seed',
    's',
    '--player',
    'A',
    '--player',
    'B',
  ];
  const { board } = run([...args, '--json'], { input: ['resign'] }).events.at(-1);
  const terminal = openTerminal(args);
  await terminal.see('Jogadas');
  terminal.type('1166');
  const screen = squeezed(await terminal.see('JOGADA'));
  expect(screen).toContain(squeezed(board[0][0]));
  expect(screen).toContain(squeezed(board[5][5]));
});

test('the end screen lists the pairs', async () => {
  const terminal = openTerminal('memoria --deck capitals');
  await terminal.see('Jogadas');
  terminal.type('es');
  expect((await terminal.see('desistiu')).match(/ = /g).length).toBeGreaterThanOrEqual(6);
});
