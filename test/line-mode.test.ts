import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'fast-string-width';
import { describe, expect, test } from 'vitest';
import { converse, DRAW, playMemory, playVelha, run, tempFolder, X_WINS } from './support/run.ts';

const ofType = (events, type) => events.filter((event) => event.type === type);

describe('tic-tac-toe', () => {
  test('plays to a win through a pipe', () => {
    const { status, events } = playVelha(tempFolder(), 'Ana', 'Bia');
    expect(status).toBe(0);
    expect(events[0]).toMatchObject({ type: 'turn', seat: 0, moves: 0, limit: null });
    expect(events[1]).toEqual({ type: 'mark', seat: 0, row: 1, col: 1 });
    expect(events.at(-1)).toMatchObject({
      type: 'over',
      result: 'win',
      winner: 0,
      moves: 5,
      board: [
        ['X', 'X', 'X'],
        ['O', 'O', null],
        [null, null, null],
      ],
    });
  });

  test('reads every way to name a cell, with any line ends', () => {
    const input = '\ufeff1 1\r\n\r\n2,1\r 1;2 \n2x2\n9';
    expect(run('velha --json --player A --player B', { input }).events.at(-1)).toMatchObject({
      result: 'win',
      moves: 5,
    });
  });

  test('says "Deu velha!", or its English', () => {
    expect(run('velha --player A --player B', { input: DRAW }).stdout).toContain('Deu velha!');
    expect(
      run('velha --player A --player B', { input: DRAW, env: { LANG: 'en_US.UTF-8' } }).stdout,
    ).toContain("It's a draw!");
  });

  test('the computer may start, as X', () => {
    const { events, status } = run('velha --json --level DIFÍCIL --first computer', {
      input: ['sair'],
    });
    expect(events).toMatchObject([
      { type: 'mark', seat: 0 },
      { type: 'turn', seat: 1 },
    ]);
    expect(status).toBe(0);
  });
});

describe('memory', () => {
  test('a solo victory reaches the ranking', async () => {
    const home = tempFolder();
    const over = await playMemory(converse('memoria --player Ana', { home }));
    expect(over).toMatchObject({ result: 'win', winner: 0 });
    expect(run('ranking --json', { home }).json).toMatchObject([
      { game: 'memory', table: '4x4/solo', name: 'Ana', wins: 1, bestMoves: over.moves },
    ]);
  });

  test('24 misses are a defeat that reveals the board', () => {
    const { stdout, status } = run('memoria --classic', { input: Array(24).fill('1 1 1 2') });
    expect(status).toBe(0);
    expect(stdout).toContain('1:  0   0   0   0');
    expect(stdout.match(/^JOGADA NOK$/gm)).toHaveLength(24);
    expect(stdout).toMatch(/(\d:( +[1-8]){4}\n){4}Jogadas: 24\/24[\s\S]*Derrota/);
  });

  test('a seed repeats the deal, and neither it nor practice is ranked', () => {
    const home = tempFolder();
    const board = (flags) =>
      run(`memoria --json ${flags}`, { home, input: ['resign'] }).events.at(-1).board;
    expect(board('--seed a')).toEqual(board('--seed a'));
    expect(board('--seed a')).not.toEqual(board('--seed b'));
    expect(board('--practice --size 2x3')).toHaveLength(2);
    expect(run('ranking --json', { home }).json).toEqual([]);
  });

  test('bad lines name their cause and cost nothing', () => {
    const input = [
      'a',
      '5 1',
      '0 0',
      '1 1 1 1',
      '1 1 9 9',
      '1 2 3',
      '1'.repeat(2 ** 20),
      'undo',
      '1 1',
      '1 1',
      '1 2 1 3',
    ];
    const { events, status, stdout } = run('memoria --json', { input });
    expect(ofType(events, 'error').map(({ code }) => code)).toEqual([
      'unreadable',
      'off-board',
      'off-board',
      'cell-taken',
      'off-board',
      'unreadable',
      'unreadable',
      'not-allowed',
      'cell-taken',
      'not-allowed',
    ]);
    expect(ofType(events, 'turn').map(({ moves }) => moves)).toEqual(
      Array(input.length + 1).fill(0),
    );
    expect(stdout.length).toBeLessThan(10_000);
    expect(status).toBe(3);
  });
});

test('numbered menus play a match and show it in the ranking', () => {
  const { stdout, status } = run('--plain', {
    input: ['2', '2', 'Ana', 'ana', 'Bia', '1', ...X_WINS, '3', '3', '4', '0'],
  });
  expect(stdout).toContain('Já há alguém com o nome "ana"');
  expect(stdout).toMatch(/Ana venceu![\s\S]*1 +Ana +1 +1 +0 +0 +3/);
  expect(stdout).not.toContain('\x1b');
  expect(status).toBe(0);
});

describe('the ranking', () => {
  test('counts spellings of a name as one player', () => {
    const home = tempFolder();
    playVelha(home, 'João', 'Bia');
    playVelha(home, 'Bia', 'joão ');
    playVelha(home, 'João'.normalize('NFD'), 'Bia', DRAW);
    expect(
      run('ranking --json --game velha', { home }).json.find(({ name }) => name === 'João'),
    ).toMatchObject({
      table: '3x3-3/people',
      played: 3,
      wins: 1,
      draws: 1,
      losses: 1,
      points: 4,
      form: ['win', 'loss', 'draw'],
    });
    expect(run('ranking --json --game memoria', { home }).json).toEqual([]);
  });

  test('keeps columns aligned and control characters out', () => {
    const home = tempFolder();
    playVelha(home, '李小龙', 'Zoë 🐶', DRAW);
    playVelha(home, '\x1b[31mEva\x07', '👩‍👩‍👧', DRAW);
    const { stdout } = run('ranking', { home });
    const rows = stdout.split('\n').filter((line) => /^\d/.test(line));
    expect(rows).toHaveLength(4);
    expect(new Set(rows.map((row) => stringWidth(row))).size).toBe(1);
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  test('a store that cannot open warns once, and the match goes on', () => {
    const home = join(tempFolder(), 'a-file');
    writeFileSync(home, '');
    const { status, stderr, events } = playVelha(home, 'Ana', 'Bia');
    expect([status, events.at(-1).result]).toEqual([0, 'win']);
    expect(stderr).toMatch(/^[^\n]*a-file[^\n]*O jogo continua[^\n]*\n$/);
    expect(run('ranking', { home }).status).toBe(1);
  });
});

test.each([
  ['memoria --size 5x5', '4x5'],
  ['memoria --size 12x12', '1 a 10'],
  ['memoria --size big', '"big"'],
  ['memoria --size 2x2', 'Treino'],
  ['memoria --classic --size 6x6', '--size'],
  ['memoria --classic --practice', '--practice'],
  ['memoria --classic --player A --player B', '--classic'],
  ['memoria --first computer', '--level'],
  ['memoria --line 3', '--line'],
  ['memoria --deck letters --size 10x10', '26 pares'],
  ['velha --deck sums --server 127.0.0.1:9', '--deck'],
  ['velha --player Ana --player ANA', 'ANA'],
  ['velha --player A --player B --player C', '2 jogadores'],
  ['velha --player A --player B --level easy', '--level'],
  ['velha --level easy --level hard', 'mais de uma vez'],
  ['velha --level expert', '"expert"'],
  ['velha --level', 'Falta o valor de --level'],
  ['velha --line 4', '3 marcas'],
  ['velha extra', 'argumentos demais'],
  ['ranking --lang fr', '"fr"'],
  ['xadrez --lang en', 'no command "xadrez"'],
])('%s exits 2 with one sentence', (args, cause) => {
  const { status, stderr, stdout } = run(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
});

test('help speaks both languages', () => {
  expect(run('memoria --help').stdout).toMatch(/^Uso: .*\[opções\]/);
  expect(run('memory --help --lang en').stdout).toContain('repeat it for each person');
  expect(run('--version').stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
