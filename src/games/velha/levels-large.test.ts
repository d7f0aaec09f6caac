import { expect, test } from 'vitest';
import { boardOf, cellsOf, shareOfPoints } from '../../../test/support/velha.ts';
import { seededRandom } from '../../core/random.ts';
import { easyMoves, mediumMoves, velhaMove } from './opponents.ts';

const GOMOKU = { rows: 15, cols: 15, line: 5 };

function player(level) {
  const random = seededRandom(level);
  // Each look at this clock takes 50 ms, so Difícil searches little and always alike.
  let looks = 0;
  return (board, seat) => velhaMove(board, seat, level, random, () => 50 * looks++);
}

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
])('%s takes three quarters of the points from %s on 15x15', (level, below) => {
  expect(shareOfPoints(GOMOKU, player(level), player(below), 12)).toBeGreaterThanOrEqual(0.75);
});

test('Fácil takes a win but overlooks a block, which Intermediário makes', () => {
  const board = boardOf(GOMOKU, '8,7 8,8 8,9 8,10', '8,6 1,1 15,15');
  const urgent = cellsOf(GOMOKU, '8,11');
  expect(easyMoves(board, 0)).toEqual(urgent);
  expect(easyMoves(board, 1).length).toBeGreaterThan(10);
  expect(mediumMoves(board, 1)).toEqual(urgent);
});

test.each([
  [3, 4, 3],
  [3, 20, 6],
  [20, 3, 4],
  [6, 6, 6],
  [20, 20, 3],
])('on %i,%i,%i every level plays to the end, and Difícil is not outscored', (rows, cols, line) => {
  for (const level of ['easy', 'medium']) {
    const share = shareOfPoints({ rows, cols, line }, player('hard'), player(level), 2);
    expect(share).toBeGreaterThanOrEqual(0.5);
  }
});
