import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  boardOf,
  cellsOf,
  naiveMoveValue,
  naiveValue,
  randomOpenState,
} from '../../../../test/support/velha.ts';
import { seededRandom } from '../../../core/random.ts';
import { freeCells, winningCells, withMark } from '../board.ts';
import { velha } from '../rules.ts';
import { Deepening } from './deepening.ts';
import { Effort } from './effort.ts';
import { FORKS, MAKES_FOUR, WINS } from './patterns.ts';
import { Position } from './position.ts';
import { PROVEN } from './scores.ts';
import { search } from './search.ts';
import { Solver } from './solver.ts';
import { symmetriesOf, twinsOf } from './symmetry.ts';
import { Table } from './table.ts';

const ask = (board, seat, ms, { seed = 'a', effort = new Effort(null), ...rest } = {}) =>
  search(board, seat, { effort, ms, random: seededRandom(seed), ...rest });
const empty = (rows, cols, line) => velha.start({ rows, cols, line }).board;

const shapes = (side) =>
  fc
    .tuple(
      fc.integer({ min: 3, max: side }),
      fc.integer({ min: 4, max: side }),
      fc.nat(3),
      fc.boolean(),
    )
    .map(([rows, cols, extra, exact]) => ({ rows, cols, line: Math.min(3 + extra, cols), exact }));

function forPositions(side, freeLeft, numRuns, check) {
  fc.assert(
    fc.property(shapes(side), fc.nat(), (shape, seed) => {
      const random = seededRandom(`${seed}`);
      const { board, moves } = randomOpenState(shape, freeLeft(shape, random), random);
      check(board, moves % 2, random);
    }),
    { numRuns, seed: 4 },
  );
}
const anyFill = ({ rows, cols }, random) => 1 + random(rows * cols);

test('the threats of a position are those of the rules, also after marks are lifted', () => {
  forPositions(9, anyFill, 100, (board) => {
    const position = new Position(board);
    const free = freeCells(board);
    const summary = (of) => [[...of.codes], of.evaluate(0), of.count(FORKS, 1), of.hashHigh()];
    let marked = board;
    for (const cell of free) {
      position.place(cell, cell % 2);
      marked = withMark(marked, cell, cell % 2);
      if (cell % 5 === 0) expect(summary(position)).toEqual(summary(new Position(marked)));
    }
    for (const cell of free.toReversed()) position.lift(cell, cell % 2);
    for (const seat of [0, 1]) {
      const wins = winningCells(board, seat);
      expect(free.filter((cell) => position.threat(cell, seat) === WINS)).toEqual(wins);
      expect(position.count(WINS, seat)).toBe(wins.length);
      for (const cell of wins.length > 0 ? [] : free) {
        const threat = position.threat(cell, seat);
        const made = winningCells(withMark(board, cell, seat), seat).length;
        expect([threat >= MAKES_FOUR, threat === FORKS]).toEqual([made > 0, made > 1]);
        expect(position.completions(cell, seat, new Int32Array(8))).toBe(made);
      }
    }
  });
});

describe('a proof agrees with a naive solver', () => {
  const fewLeft = (_, random) => 5 + random(5);

  test('whenever the time runs out', () => {
    const seen = new Set();
    forPositions(5, fewLeft, 150, (board, seat, random) => {
      const { move, value } = ask(board, seat, [0.1, 1, 50][random(3)]);
      seen.add(value);
      if (value === null) return;
      expect(value).toBe(naiveValue(board, seat));
      expect(naiveMoveValue(board, move, seat)).toBe(value);
    });
    expect([...seen]).toEqual(expect.arrayContaining(['win', 'draw', 'loss']));
  });

  test('from the solver alone, on every move', () => {
    forPositions(5, fewLeft, 50, (board, seat) => {
      if (winningCells(board, seat).length > 0) return;
      const effort = new Effort(null);
      effort.allowUntil(Infinity);
      const solver = new Solver(board, freeCells(board), new Table(10), effort);
      const known = new Map();
      for (const cell of freeCells(board)) {
        const value = naiveMoveValue(board, cell, seat, known);
        expect(solver.firstToSucceed([cell], seat, seat) === cell).toBe(value === 'win');
        expect(solver.firstToSucceed([cell], seat, 1 - seat) === cell).toBe(value !== 'loss');
      }
    });
  });
});

test('with more moves than it tries, the pruned search proves only what the solver does', () => {
  let proofs = 0;
  for (let game = 0; game < 40; game++) {
    const random = seededRandom(`${game}`);
    const { board, moves } = randomOpenState({ rows: 5, cols: 6, line: 4 }, 23 + random(4), random);
    const seat = moves % 2;
    if (winningCells(board, seat).length > 0) continue;
    const effort = new Effort(null);
    const root = new Deepening(new Position(board), seat, new Table(20), effort, random);
    const listed = root.open;
    root.run(20, 0);
    effort.allowUntil(Infinity);
    const solver = new Solver(board, freeCells(board), new Table(100), effort);
    const discarded = listed.filter((cell) => !root.open.includes(cell));
    expect(solver.firstToSucceed(discarded, seat, 1 - seat)).toBeUndefined();
    if (root.score > PROVEN) expect(solver.firstToSucceed([root.best], seat, seat)).toBe(root.best);
    proofs += discarded.length + Number(root.score > PROVEN);
  }
  expect(proofs).toBeGreaterThan(50);
});

test.each([
  [4, 3, 3, 'win'],
  [4, 4, 3, 'win'],
  [20, 20, 3, 'win'],
  [4, 4, 4, 'draw'],
  [5, 4, 4, 'draw'],
  [5, 5, 4, 'draw'],
  [6, 5, 4, 'win'],
  [5, 6, 4, 'win'],
  [15, 15, 5, null],
])('the empty board %i,%i,%i has the value %s', (rows, cols, line, value) => {
  expect(ask(empty(rows, cols, line), 0, value ? 2000 : 30).value).toBe(value);
});

test('with no time at all, it wins in one, or else blocks, on any board', () => {
  forPositions(20, anyFill, 40, (board, seat) => {
    const urgent = [winningCells(board, seat), winningCells(board, 1 - seat), freeCells(board)];
    expect(urgent.find((cells) => cells.length > 0)).toContain(ask(board, seat, 0).move);
  });
});

const GOMOKU = { rows: 15, cols: 15, line: 5 };

test.each([
  ['an open three', '8,7 8,8 8,9', '1,1 15,15', '8,6 8,10'],
  ['two fours at once', '1,2 1,3 1,4 2,6 3,6 4,6', '1,1 6,6 2,4 3,5 15,1', '1,5 1,6 5,6'],
])('it sees %s coming', (_, xs, os, defences) => {
  expect(cellsOf(GOMOKU, defences)).toContain(ask(boardOf(GOMOKU, xs, os), 1, 20).move);
});

test('it proves a win that starts with two open threes', () => {
  const board = boardOf(GOMOKU, '8,6 8,7 6,8 7,8', '1,1 15,15 1,15 15,1');
  expect(ask(board, 0, 100).value).toBe('win');
});

test('it opens near the centre, on either side', () => {
  const centre = cellsOf(GOMOKU, '7,7 7,8 7,9 8,7 8,8 8,9 9,7 9,8 9,9');
  for (const seed of 'abc') {
    expect(centre).toContain(ask(empty(15, 15, 5), 0, 20, { seed }).move);
    expect(centre).toContain(ask(boardOf(GOMOKU, '8,8', ''), 1, 20, { seed }).move);
  }
});

test('a forced move is played at once', () => {
  const effort = new Effort(null);
  const board = boardOf(GOMOKU, '8,7 8,8 8,9 8,10', '8,6 1,1 15,15');
  expect(ask(board, 1, 800, { effort, moveOnly: true }).move).toBe(115);
  expect(effort.nodes).toBe(0);
});

test('without a clock it repeats exactly, and other seeds vary among equal moves', () => {
  const board = boardOf(GOMOKU, '8,8', '');
  const verdicts = () => [...'abcdef'].map((seed) => ask(board, 1, 10, { seed }));
  expect(verdicts()).toEqual(verdicts());
  expect(new Set(verdicts().map(({ move }) => move)).size).toBeGreaterThan(1);
});

test('a move has twins only under the symmetries of the position', () => {
  const twins = (cell, board) => twinsOf(cell, symmetriesOf(board));
  expect(twins(0, empty(3, 4, 3))).toEqual([0, 8, 3, 11]);
  expect(new Set(twins(1, boardOf(GOMOKU, '8,8', ''))).size).toBe(8);
  expect(twins(1, boardOf(GOMOKU, '8,8', '7,7'))).toEqual([1, 15]);
  expect(twins(1, boardOf(GOMOKU, '8,8', '7,6'))).toEqual([1]);
});

test('it stops when the clock says so', () => {
  let now = 0;
  ask(boardOf(GOMOKU, '8,8', ''), 1, 50, { effort: new Effort(() => now++) });
  expect(now).toBeGreaterThanOrEqual(50);
  expect(now).toBeLessThan(55);
});
