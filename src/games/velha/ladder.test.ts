import { expect, test } from 'vitest';
import {
  boardOf,
  cellsOf,
  playOut,
  randomOpenState,
  shareOfPoints,
} from '../../../test/support/velha.ts';
import { STRENGTHS } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { winningCells } from './board.ts';
import { ladderMove } from './ladder.ts';
import { velhaMove } from './opponents.ts';

const GOMOKU = { rows: 15, cols: 15, line: 5 };
const STEPS = range(STRENGTHS).map((n) => n + 1);

function player(strength, seed = 'a') {
  const random = seededRandom(seed);
  return (board, seat) => ladderMove(board, seat, strength, random);
}

test.each(STEPS)('step %i wins in one, or else blocks, on any board', (strength) => {
  const random = seededRandom('urgent');
  const seen = new Set();
  for (let run = 0; run < 30; run++) {
    const line = 3 + random(3);
    const shape = { rows: 4 + random(6), cols: 6 + random(4), line, exact: run % 2 === 0 };
    const { board } = randomOpenState(shape, 12, random);
    const seat = random(2);
    const urgent = [seat, 1 - seat].map((of) => winningCells(board, of));
    const first = urgent.findIndex((cells) => cells.length > 0);
    seen.add(first);
    if (first >= 0) expect(urgent[first]).toContain(ladderMove(board, seat, strength, random));
  }
  expect([...seen]).toEqual(expect.arrayContaining([0, 1]));
});

test.each(STEPS.slice(1))('step %i stops an open three', (strength) => {
  const board = boardOf(GOMOKU, '8,7 8,8 8,9', '7,7 9,9');
  expect(cellsOf(GOMOKU, '8,6 8,10')).toContain(player(strength)(board, 1));
});

test.each([
  { rows: 3, cols: 4, line: 3 },
  { rows: 4, cols: 4, line: 4 },
  { rows: 3, cols: 9, line: 6 },
  { rows: 5, cols: 5, line: 4, exact: true },
])('on %o no step is outscored by the first', (shape) => {
  for (const strength of STEPS.slice(3)) {
    expect(shareOfPoints(shape, player(strength), player(1), 2)).toBeGreaterThanOrEqual(0.5);
  }
});

test.each([1, 2, 3, 4])(
  'the games of step %i repeat with the seed, and vary without',
  (strength) => {
    const shape = { rows: 8, cols: 8, line: 5, exact: true };
    const game = (seed) => playOut(shape, [player(strength, seed), player(strength, seed)]).cells;
    expect(game('a')).toEqual(game('a'));
    expect(game('a')).not.toEqual(game('b'));
  },
);

test('the top step is Difícil without a clock', () => {
  const board = boardOf(GOMOKU, '8,8 9,7', '7,9');
  expect(player(STRENGTHS)(board, 1)).toBe(velhaMove(board, 1, 'hard', seededRandom('a'), null));
});
