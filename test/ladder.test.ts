import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FIRST_RATING } from '../src/core/rating.ts';
import { startServer } from './support/rooms.ts';
import { converse, run, tempFolder } from './support/run.ts';

describe('--strength', () => {
  test('has a ranking table of its own, and suggests a step after three alike', () => {
    const home = tempFolder();
    const lose = () => run('gomoku --strength 3 --json', { home, input: ['8 8', 'resign'] }).events;
    const suggested = [lose(), lose(), lose()].map(
      (events) => events.find(({ strength }) => strength)?.strength,
    );
    expect(suggested).toEqual([undefined, undefined, 2]);
    expect(run('ranking --json', { home }).json).toMatchObject([
      { table: '15x15-5/strength-3', losses: 3 },
    ]);
    expect(run('history --json', { home }).json[0].players[1]).toBe('Computador (Força 3)');
  });

  test('the menus offer it on a large board, and the suggestion is taken with one choice', () => {
    const setUp = ['2', '1', '2', '', '2', '3', 'Adversário: Intermediário', '5', '1'];
    const input = [
      ...setUp,
      'desistir',
      '1',
      'desistir',
      '1',
      'desistir',
      'Jogar na Força 4',
      'ajuda',
      'desistir',
      '0',
      '0',
      '0',
    ];
    const home = tempFolder();
    expect(run('--plain', { home, input }).stdout).toContain('Que tal a Força 4?');
    expect(run('history --json', { home }).json.map(({ table }) => table.slice(-1))).toEqual([
      '4',
      '5',
      '5',
      '5',
    ]);
  });

  test.each([
    ['velha --strength 2', 'maiores que 3x3'],
    ['analyze .../.../... --strength 2', 'maiores que 3x3'],
    ['gomoku --strength 9', 'de 1 a 8'],
    ['gomoku --strength 2 --level hard', '--level junto com --strength'],
    ['analyze --moves h8 --strength 2 --level hard', '--level junto com --strength'],
    ['gomoku --strength 2 --player A --player B', 'só uma pessoa'],
    ['gomoku --strength 2 --server http://127.0.0.1:1', '--server junto com --strength'],
    ['memoria --strength 2', 'não existe'],
  ])('%s is refused', (args, why) => {
    expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
  });

  test('even the first step blocks a line in analyze', () => {
    const args = [
      'analyze',
      '--moves',
      'a1 h8 a2 h9 a3 o1 a4',
      '--strength',
      '1',
      '--time',
      '50',
      '--json',
    ];
    expect(run(args).json.move).toEqual({ row: 11, col: 1 });
  });
});

describe('--level auto', () => {
  const ratingsIn = (home) =>
    [...run('export', { home }).stdout.matchAll(/"rating":(\d+)/g)].map(([, at]) => +at);

  test.each([
    ['memoria', '4x4/auto'],
    ['velha --first computer', '3x3-3/auto'],
    ['gomoku', '15x15-5/auto'],
    ['velha --deck sums', '3x3-3/quiz'],
  ])('%s is named, unranked, and eases after a loss', (game, table) => {
    const home = tempFolder();
    for (const _ of [1, 2]) run(`${game} --level auto --json`, { home, input: ['resign'] });
    expect(run('history --json', { home }).json[0]).toMatchObject({
      table,
      ranked: false,
      players: expect.arrayContaining(['Computador (No meu ritmo)']),
    });
    expect(run('ranking --json', { home }).json).toEqual([]);
    expect(new Set(ratingsIn(home)).size).toBe(2);
    expect(Math.max(...ratingsIn(home))).toBe(FIRST_RATING);
  });

  test('a resume, an export and an import keep the rating', () => {
    const [home, other] = [tempFolder(), tempFolder()];
    run('velha --level auto --json', { home, input: ['2 2', 'quit'] });
    run('velha --level auto --json', { home, input: ['resign'] });
    run('resume --json', { home, input: ['resign'] });
    expect(ratingsIn(home)).toEqual([FIRST_RATING, FIRST_RATING]);

    const file = join(tempFolder(), 'all.json');
    run(['export', '--output', file], { home });
    run(['import', file], { home: other });
    expect(ratingsIn(other)).toEqual(ratingsIn(home));
    expect(run('history --csv', { home: other }).stdout).toContain('3x3 - No meu ritmo');
    expect(run('replay --plain --lang en', { home: other }).stdout).toContain('At my pace');
  });

  test('is suggested after two losses above 3x3, with the nearest strength for scripts', () => {
    const home = tempFolder();
    const lose = (game) =>
      run(`${game} --level hard --json`, { home, input: ['resign'] }).events.find(
        ({ level }) => level,
      );
    expect(['velha', 'velha', 'gomoku', 'gomoku'].map(lose)).toEqual([
      undefined,
      undefined,
      undefined,
      { type: 'info', message: expect.stringContaining('seu ritmo'), level: 'auto', strength: 1 },
    ]);
  });

  test.each([
    ['analyze .../.../... --level auto', 'easy, medium, hard'],
    ['velha --level autoo', 'hard, auto'],
    ['gomoku --level auto --strength 2', '--level junto com --strength'],
    ['memoria --level auto --player A --player B', 'só uma pessoa'],
  ])('%s is refused', (args, why) => {
    expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
  });
});

describe('--exact', () => {
  /** X fills the gap in a row of six, and then makes five down the first column. */
  const X = ['1 1', '1 2', '1 3', '1 5', '1 6', '1 4', '2 1', '3 1', '4 1', '5 1'];
  const input = X.flatMap((cell, n) => [cell, `${15 - 2 * Math.floor(n / 5)} ${1 + 2 * (n % 5)}`]);
  const moves = (flags, home) =>
    run(`gomoku --player Ana --player Bia --json ${flags}`, { home, input }).events.at(-1).moves;

  test('six in a row does not win, in a match that replays and ranks apart', () => {
    const home = tempFolder();
    expect([moves('', home), moves('--exact', home)]).toEqual([11, 19]);
    expect(run('replay --json', { home }).events.at(-1).moves).toBe(19);
    expect(run('replay --moves --json', { home }).json).toMatchObject({
      size: '15x15',
      line: 5,
      exact: true,
    });
    expect(run('ranking --json', { home }).json.map(({ table }) => table)).toContain(
      '15x15-5-exact/people',
    );
    expect(run('ranking', { home }).stdout).toContain('exatamente 5 em linha');
  });

  test('analyze follows it', () => {
    const six = [
      'analyze',
      '--moves',
      'a1 a15 b1 c15 c1 e15 e1 g15 f1 i15 d1',
      '--time',
      '50',
      '--json',
    ];
    expect([run(six).json.status, run([...six, '--exact']).json.status]).toEqual(['x', 'open']);
  });

  test('where no longer line fits, it is the usual game', () => {
    const home = tempFolder();
    run('velha --exact --json', { home, input: ['resign'] });
    expect(run('ranking --json', { home }).json[0].table).toBe('3x3-3/medium');
  });

  test('a room plays it', async () => {
    const { url } = await startServer();
    const ana = converse(`gomoku --exact --server ${url} --player Ana`);
    const { link } = await ana.next('room');

    const bia = converse(['join', link, '--player', 'Bia']);
    for (const [ply, line] of input.slice(0, 19).entries()) [ana, bia][ply % 2].say(line);
    expect(await bia.next('over')).toMatchObject({ winner: 0, moves: 19 });
  });
});

test('line mode takes a move by the name that a review gives it', () => {
  const { events } = run('gomoku --player A --player B --json', {
    input: ['H8', 'a1', 'p1', 'quit'],
  });
  expect(events.filter(({ type }) => type !== 'turn')).toMatchObject([
    { row: 8, col: 8 },
    { row: 15, col: 1 },
    { code: 'off-board' },
  ]);
});

test('analyze plays a proven win out to the winning mark', () => {
  const analyze = (moves, ...flags) => run(['analyze', '--moves', moves, ...flags]);
  const opening = 'h8 h9 i8 a1 j9 a3 j10 a5';
  const { value, move, sequence } = analyze(opening, '--json').json;
  expect([value, sequence[0]]).toEqual(['win', move]);
  const names = sequence
    .map(({ row, col }) => String.fromCharCode(96 + col) + (16 - row))
    .join(' ');
  expect(analyze(`${opening} ${names}`, '--json').json.status).toBe('x');
  expect(analyze(opening).stdout).toContain('Sequência: ');
  expect(analyze('h8', '--json', '--time', '20').json).not.toHaveProperty('sequence');
});
