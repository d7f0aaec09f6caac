import { expect, test } from 'vitest';
import { boardOf, cellsOf, naiveMoveValue, tense } from '../../../../test/support/velha.ts';
import { seededRandom } from '../../../core/random.ts';
import { freeCells, winningCells } from '../board.ts';
import { mediumMoves } from '../opponents.ts';
import { Deepening } from './deepening.ts';
import { Effort } from './effort.ts';
import { plainEnd } from './fours.ts';
import { Moves } from './moves.ts';
import { Position } from './position.ts';
import { PROVEN } from './scores.ts';
import { search } from './search.ts';
import { Solver } from './solver.ts';
import { Table } from './table.ts';

const RUNS = 60;
const exactly = (rows, cols, line) => ({ rows, cols, line, exact: true });

function valuesOf(board, seat) {
  const known = new Map();
  return new Map(freeCells(board).map((cell) => [cell, naiveMoveValue(board, cell, seat, known)]));
}

const bestOf = (values) =>
  ['win', 'draw', 'loss'].find((value) => [...values.values()].includes(value));

function checkSolver(board, seat, values) {
  const effort = new Effort(null);
  effort.allowUntil(Infinity);
  const solver = new Solver(board, freeCells(board), new Table(10), effort);
  const succeeds = (cell, attacker) => solver.firstToSucceed([cell], seat, attacker) === cell;
  for (const [cell, value] of values) {
    expect([succeeds(cell, seat), succeeds(cell, 1 - seat)]).toEqual([
      value === 'win',
      value !== 'loss',
    ]);
  }
}

function checkAlphaBeta(board, seat, values, random) {
  const position = new Position(board);
  if (plainEnd(position, seat) !== 0 || !position.codes.some(Boolean)) return;
  const root = new Deepening(position, seat, new Table(5), new Effort(null), random);
  root.run(5, 0);
  if (root.open.length === 0) expect(bestOf(values)).toBe('loss');
  if (root.score > PROVEN) expect(values.get(root.best)).toBe('win');
}

test.each([exactly(3, 5, 3), exactly(4, 5, 3), exactly(5, 7, 4), exactly(5, 9, 5)])(
  'on %o every proof is that of a naive solver',
  (shape) => {
    const random = seededRandom('exact');
    let unlikeFreestyle = 0;
    for (let run = 0; run < RUNS; ) {
      const board = tense(shape, 3 + random(6), random);
      const seat = random(2);
      if (freeCells(board).length > 8 || winningCells(board, seat).length > 0) continue;
      run++;
      const values = valuesOf(board, seat);
      const { move, value } = search(board, seat, { effort: new Effort(null), ms: 50, random });
      expect([value, values.get(move)]).toEqual([bestOf(values), value]);
      checkSolver(board, seat, values);
      checkAlphaBeta(board, seat, values, random);
      if (value !== bestOf(valuesOf({ ...board, exact: undefined }, seat))) unlikeFreestyle++;
    }
    expect(unlikeFreestyle).toBeGreaterThan(0);
  },
);

test('a pass is among the moves only where a mark can hurt', () => {
  const listed = (exact) => {
    const board = boardOf({ rows: 3, cols: 6, line: 4, exact }, '1,3 2,3', '1,4 2,4');
    return new Moves(new Position(board)).list(0, 0);
  };
  expect([listed(undefined), listed(true)]).toEqual([6, 14]);
});

test('Intermediário neither makes nor blocks a line that is too long', () => {
  const shape = exactly(15, 15, 5);
  const board = boardOf(shape, '8,5 8,6 8,7 8,9 8,10', '1,1 3,2 15,15 13,2');
  const [gap] = cellsOf(shape, '8,8');
  for (const seat of [0, 1]) {
    expect(mediumMoves(board, seat)).not.toContain(gap);
    expect(mediumMoves({ ...board, exact: undefined }, seat)).toEqual([gap]);
  }
});
