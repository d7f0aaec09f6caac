import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cellAt } from '../src/core/grid.ts';
import { range } from '../src/core/lists.ts';
import { commandWith, environment, run, tempFolder } from './support/run.ts';
import { naiveMoveValue, naiveValue, reachableStates, typedBoard } from './support/velha.ts';

const emptyBoard = (rows, cols) => Array(rows).fill('.'.repeat(cols)).join('/');

test('of all 3x3 grids it accepts the 5,478 positions, and judges them as a naive minimax does', () => {
  const states = reachableStates();
  expect(states.size).toBe(5478);
  const grids = range(3 ** 9).map((n) =>
    typedBoard(range(9).map((cell) => [null, 0, 1][Math.floor(n / 3 ** cell) % 3])),
  );
  const { events, status } = run('analyze --json', { input: grids });
  expect(status).toBe(2);
  expect(events).toHaveLength(grids.length);
  const known = new Map();
  for (const [index, answer] of events.entries()) {
    const state = states.get(grids[index]);
    if (!state) expect(answer.code).toBe('not-allowed');
    else if (state.outcome) {
      const ended = 'xo'[state.outcome.winner] ?? 'draw';
      expect(answer).toMatchObject({ status: ended, value: null, move: null });
    } else {
      const { board } = state;
      const seat = state.moves % 2;
      const value = naiveValue(board, seat, known);
      const cell = cellAt(answer.move, board);
      expect(answer).toMatchObject({ status: 'open', value, seat });
      expect(board.marks[cell]).toBeNull();
      expect(naiveMoveValue(board, cell, seat, known)).toBe(value);
    }
  }
});

test('it reads positions as people type and save them', () => {
  const input = '\ufeffXX./OO./...\r\n\r\n  x x . / o o . / . . . \r\nxx. oo. ...\n\t\nxx./oo./…/';
  const { events, status } = run('analyze --json', { input });
  const move = { row: 1, col: 3 };
  const answer = { status: 'open', value: 'win', move, seat: 0, sequence: [move] };
  expect(events).toEqual(Array(4).fill(answer));
  expect(status).toBe(0);
});

describe('a refusal', () => {
  const BAD = [
    ['bad-counts', 'xx./.../...', 'There are 2 X and 0 O'],
    ['bad-counts', 'o../.../...', 'X starts'],
    ['both-won', 'xxx/ooo/...', 'both have a line'],
    ['played-after-win', 'xxx/oo./o..', 'O moved after X'],
    ['played-after-win', 'ooo/xx./xx.', 'X moved after O'],
    ['separate-wins', 'xxx../oo.oo/xxx../o....', 'No single move'],
    ['separate-wins', 'xxxxxx./oo.oo.o/.......', 'No single move'],
    ['ragged-rows', 'x../..../...', 'Row 2 has 4 cells'],
    ['bad-character', 'x0./.../...', '"0" is not a cell'],
    ['bad-character', 'x\x1b./.../...', 'U+001B'],
    ['side-out-of-range', 'x./..', '3 to 20'],
    ['side-out-of-range', emptyBoard(21, 3), '3 to 20'],
    ['no-position', '/', 'empty'],
    ['too-long', `.../.../...${' '.repeat(5000)}x`, 'too long'],
  ];

  test('names its reason, and the rest go on', () => {
    const input = [...BAD.map(([, typed]) => typed), 'xxxxx../oo.oo../.......'];
    const { events, status, stderr } = run('analyze --json --line 3 --lang en', { input });
    expect(events).toMatchObject([
      ...BAD.map(([error, , words]) => ({
        type: 'error',
        error,
        message: expect.stringContaining(words),
      })),
      { status: 'x' },
    ]);
    expect(stderr).toMatch(/^14 positions refused; the first on line 1 of the input: .*\n$/);
    expect(status).toBe(2);
  });

  test('of one position is a sentence on standard error, and with --json an object too', () => {
    expect(run('analyze xxx/ooo/...')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: 'X e O têm uma linha cada, mas a partida termina na primeira.\n',
    });
    const { status, json } = run('analyze --json --line 4 .../.../...');
    expect([status, json.code, json.error]).toEqual([2, 'unreadable', 'line-out-of-range']);
  });

  test.each(['--time 0', '--time soon', '--level best', '--line 7'])('of %s exits 2', (flag) => {
    const { status, stderr } = run(`analyze .../.../... ${flag}`);
    expect(status).toBe(2);
    expect(stderr).toContain(flag.split(' ')[0]);
  });
});

test('without --json it answers in words, in both languages', () => {
  const input = ['xx./oo./...', 'xxx/oo./...', 'xo./.x./...'];
  expect(run('analyze', { input }).stdout).toBe(
    `xx./oo./...  Vez de X. Com jogo perfeito, X vence. Melhor jogada: linha 1, coluna 3.
xxx/oo./...  X venceu.
xo./.x./...  Vez de O. Com jogo perfeito, X vence. Melhor jogada: linha 3, coluna 3.
`,
  );
  expect(run('analyze xx./oo./... --level easy --lang en').stdout).toBe(
    'xx./oo./...  X to play. With perfect play, X wins. Easy plays row 1, column 3.\n',
  );
});

test('--level draws its move afresh for each line, and the value stays exact', () => {
  const answers = (level) =>
    run(`analyze --json --level ${level}`, { input: Array(300).fill('x../.../...') }).events;
  const moves = (events) => new Set(events.map(({ move }) => `${move.row},${move.col}`));
  const easy = answers('fácil');
  expect(moves(easy).size).toBe(8);
  expect(new Set(easy.map(({ value }) => value))).toEqual(new Set(['draw']));
  expect(moves(answers('hard'))).toEqual(new Set(['2,2']));
});

test('a larger board has a value only when it is proven', () => {
  const value = (args) => run(`analyze --json ${args}`).json.value;
  expect(value(`${emptyBoard(4, 4)} --time 20000`)).toBe('draw');
  expect(value(`${emptyBoard(4, 4)} --line 3`)).toBe('win');
  expect(value(`${emptyBoard(15, 15)} --time 30`)).toBeNull();
});

test('a script that sends a line and waits gets its answer, and Ctrl+C stops a batch', async () => {
  const child = spawn(...commandWith('analyze --json --time 50'), {
    env: environment(tempFolder()),
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (text) => {
    child.stdin.write(text);
    return JSON.parse((await lines.next()).value).status;
  };
  expect(await ask('xxx/oo./...\n')).toBe('x');
  expect(await ask(`${emptyBoard(9, 9)}\n`.repeat(600))).toBe('open');
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
});
