import { expect, test } from 'vitest';
import { range } from '../src/core/lists.ts';
import { run, tempFolder } from './support/run.ts';

const analyze = (moves, ...flags) =>
  run(['analyze', '--json', '--time', '200', '--moves', moves, ...flags]);

test.each(['h8 a1 i8 a2 j8 a3 k8 g8', 'H8A1I8A2J8A3K8G8', '1. h8, 2. a1; 3) i8 a2\nj8 a3 k8 g8'])(
  '%j has its win at l8',
  (moves) => {
    expect(analyze(moves).json).toMatchObject({
      status: 'open',
      value: 'win',
      seat: 0,
      move: { row: 8, col: 12 },
    });
  },
);

test('rows count from the bottom, and the answer is a move too', () => {
  expect(run(['analyze', '--size', '3', '--moves', 'a1 a2 b1 b2']).stdout).toContain(
    'linha 3, coluna 3 (c1)',
  );
});

test.each([
  ['h8 88', 'bad-move', 'jogada 2'],
  ['h8 p1', 'move-off-board', 'p1'],
  ['h8 i9 h8', 'move-taken', 'jogada 3'],
  ['a1 a2 b1 b2 c1 c2 d1 d2 e1 e2', 'move-after-end', 'e2'],
])('%j is refused as %s', (moves, error, named) => {
  const { status, stderr, json } = analyze(moves);
  expect([status, json.error, stderr]).toEqual([2, error, expect.stringContaining(named)]);
});

test('a gomoku match is copied as a list that analyze reads', () => {
  const home = tempFolder();
  const input = [
    ...range(4).flatMap((at) => [`8 ${8 + at}`, `1 ${1 + at}`]),
    '5 5',
    'desfazer',
    '8 12',
  ];
  expect(
    run('gomoku --json --player Ana --player Bia', { home, input }).events.at(-1),
  ).toMatchObject({ type: 'over', winner: 0 });
  const moves = run('replay --moves', { home }).stdout.trim();
  expect(moves).toBe('h8 a15 i8 b15 j8 c15 k8 d15 l8');
  expect(analyze(moves).json.status).toBe('x');
});

test('one number is a square board', () => {
  expect(run('velha --size 7 --json', { input: ['sair'] }).events[0].board.flat()).toHaveLength(49);
});
