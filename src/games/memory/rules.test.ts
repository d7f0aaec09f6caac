import { describe, expect, test } from 'vitest';
import { memoryPlan, solutionOf } from '../../../test/support/matches.ts';
import { range } from '../../core/lists.ts';
import { seededRandom } from '../../core/random.ts';
import { answerMatrix, OPERATIONS } from './deal.ts';
import { memory } from './rules.ts';

const dealt = (extra = {}, seed = 'deal') =>
  memory.deal({ ...memoryPlan(), seats: 1, ...extra }, seededRandom(seed));
const stateAfter = (setup, cells) =>
  cells.reduce((state, cell) => memory.play(state, cell).value.state, memory.start(setup));
const after = (setup, cells) => memory.view(stateAfter(setup, cells));

describe('the deal', () => {
  test('has four operations', () => {
    const main = [
      ['a', 'b', 'c'],
      ['d', 'e', 'f'],
    ];
    const spelt = (operation) =>
      answerMatrix(main, operation)
        .map((row) => row.join(''))
        .join('/');
    expect(OPERATIONS.map(spelt)).toEqual(['abc/def', 'ad/be/cf', 'def/abc', 'cba/fed']);
  });

  test('gives four boards in Clássico, and a new one each time otherwise', () => {
    const boards = (mode) =>
      new Set(range(100).map((seed) => dealt({ mode }, `${seed}`).value.cards.join())).size;
    expect([boards('classic'), boards('standard')]).toEqual([4, 100]);
  });

  test('keeps the shape asked for, with each face twice', () => {
    for (const seed of range(20)) {
      const { rows, cols, cards } = dealt({ rows: 3, cols: 6 }, `${seed}`).value;
      expect([rows, cols]).toEqual([3, 6]);
      expect(cards.toSorted()).toEqual([...'112233445566778899']);
    }
  });

  test('refuses an odd board with the nearest that work', () => {
    const nearest = (rows, cols) =>
      dealt({ rows, cols }).error.nearest.map((size) => `${size.rows}x${size.cols}`);
    expect(nearest(5, 5)).toEqual(['4x5', '5x4', '5x6', '6x5']);
    expect(nearest(3, 3)).toEqual(['4x4']);
  });

  test('goes below 8 pairs only in practice, down to 2', () => {
    expect(dealt({ rows: 2, cols: 2 }).error.code).toBe('too-few-cards');
    expect(dealt({ rows: 2, cols: 2, mode: 'practice' }).ok).toBe(true);
    expect(dealt({ rows: 1, cols: 2, mode: 'practice' }).error.code).toBe('too-few-cards');
  });
});

describe('play', () => {
  const setup = dealt().value;
  const solution = solutionOf(setup);
  const misses = (count) => range(count).flatMap(() => [solution[0], solution[2]]);

  test('a missed pair shows until the next flip', () => {
    const showing = (cells) => after(setup, cells).faces.filter(Boolean).length;
    expect([[], [solution[0]], misses(1), [...misses(1), solution[4]]].map(showing)).toEqual([
      0, 1, 2, 1,
    ]);
  });

  test('a found card and the same card twice are refused', () => {
    const state = stateAfter(setup, solution.slice(0, 3));
    expect(memory.play(state, solution[0]).error.code).toBe('card-found');
    expect(memory.play(state, solution[2]).error.code).toBe('card-turned');
  });

  test('the last pair on the last move is a victory', () => {
    expect(after(setup, [...misses(16), ...solution])).toMatchObject({
      moves: 24,
      outcome: { result: 'win' },
    });
  });

  test('the limit brings a defeat and reveals the board, except in practice', () => {
    expect(after(setup, misses(24))).toMatchObject({
      faces: setup.cards,
      outcome: { result: 'loss' },
    });
    expect(after({ ...setup, mode: 'practice' }, misses(40)).outcome).toBeNull();
  });

  test('a pair earns a turn, a miss passes it, and tied leaders draw', () => {
    const miss = solution.slice(-3, -1);
    const three = { ...setup, seats: 3 };
    expect(after(three, solution.slice(0, 8)).turn).toBe(0);
    const view = after(three, [...solution.slice(0, 8), ...miss, ...miss, ...solution.slice(8)]);
    expect(view).toMatchObject({ scores: [4, 0, 4], outcome: { result: 'draw', leaders: [0, 2] } });
  });
});
