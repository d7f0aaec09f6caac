import { expect, test } from 'vitest';
import { boardOf, cellsOf, naiveMoveValue, randomOpenState } from '../../../test/support/velha.ts';
import { seededRandom } from '../../core/random.ts';
import { emptyBoard, winningCells, winningRun, withMark } from './board.ts';
import { firstChoice, judge } from './opponents.ts';
import { Effort } from './search/effort.ts';
import { winningSequence } from './sequence.ts';

const GOMOKU = { rows: 15, cols: 15, line: 5 };

/** The line of a proven win, checked to be legal, to block, and to end on its only winning mark. */
function checkedLine(start, seat, ms, checkMove = () => {}) {
  const { move, value } = judge(start, seat, { effort: new Effort(null), ms, random: firstChoice });
  if (value !== 'win') return null;
  const cells = winningSequence(start, seat, move, new Effort(null), ms);
  expect([cells[0], cells.length % 2]).toEqual([move, 1]);
  let board = start;
  for (const [ply, cell] of cells.entries()) {
    const mover = (seat + ply) % 2;
    expect(board.marks[cell]).toBeNull();
    expect(winningRun(board, cell, mover) !== null).toBe(ply === cells.length - 1);
    const urgent = winningCells(board, seat);
    if (urgent.length > 0) expect(urgent).toContain(cell);
    if (mover === seat) checkMove(board, cell);
    board = withMark(board, cell, mover);
  }
  return cells;
}

test.each([
  [{ rows: 3, cols: 3, line: 3 }, 7],
  [{ rows: 4, cols: 4, line: 3 }, 10],
  [{ rows: 5, cols: 5, line: 4 }, 9],
])('on %o every move of the winner keeps the win', (shape, freeLeft) => {
  const random = seededRandom('sequence');
  let longest = 0;
  for (let game = 0; game < 30; game++) {
    const { board, moves } = randomOpenState(shape, freeLeft, random);
    const line = checkedLine(board, moves % 2, 50, (at, cell) =>
      expect(naiveMoveValue(at, cell, moves % 2)).toBe('win'),
    );
    longest = Math.max(longest, line?.length ?? 0);
  }
  expect(longest).toBeGreaterThanOrEqual(3);
});

test('a win that only the solver proves has its line', () => {
  expect(checkedLine(emptyBoard({ rows: 5, cols: 6, line: 4 }), 0, 2000).length).toBeGreaterThan(8);
});

test('the loser does not put the end off with fours that stop nothing', () => {
  const board = boardOf(GOMOKU, '8,6 8,7 6,8 7,8', '1,1 1,2 1,3 15,15');
  const line = checkedLine(board, 0, 100);
  expect(line).toHaveLength(5);
  for (const spite of cellsOf(GOMOKU, '1,4 1,5')) expect(line).not.toContain(spite);
});
