import { describe, expect, test } from 'vitest';
import {
  boardOf,
  cellsOf,
  naiveMoveValue,
  naiveValue,
  playOut,
} from '../../../test/support/velha.ts';
import { pick, seededRandom } from '../../core/random.ts';
import { freeCells, withMark } from './board.ts';
import { velhaHint } from './coach.ts';
import { velhaMove } from './opponents.ts';
import { reviewVelha } from './review.ts';
import { velha } from './rules.ts';

const CLASSIC = { rows: 3, cols: 3, line: 3 };
const GOMOKU = { rows: 15, cols: 15, line: 5 };

function hurried(msPerLook) {
  let looks = 0;
  return () => msPerLook * looks++;
}

test.each([
  ['wins', CLASSIC, '1,1 1,2', '2,1 2,2'],
  ['blocks', CLASSIC, '1,1 1,2', '2,2'],
  ['forks', CLASSIC, '1,1 2,2', '1,2 3,3'],
  ['stops-fork', CLASSIC, '1,1 3,3', '2,2'],
  ['forces-win', CLASSIC, '2,2', '1,2'],
  ['resists', { rows: 4, cols: 4, line: 3 }, '2,2', ''],
  ['holds-draw', CLASSIC, '', ''],
  ['holds-draw', { rows: 4, cols: 4, line: 4 }, '2,2', '1,1'],
  ['wins', GOMOKU, '8,7 8,8 8,9 8,10', '1,1 1,2 1,3 1,4'],
  ['blocks', GOMOKU, '8,7 8,8 8,9 8,10', '8,6 1,1 15,15'],
  ['forks', GOMOKU, '8,7 8,8 8,9', '1,1 1,15 15,15'],
  ['stops-fork', GOMOKU, '8,7 8,8 8,9', '7,8 9,9'],
  ['forces-win', GOMOKU, '8,6 8,7 6,8 7,8', '1,1 15,15 1,15 15,1'],
  ['resists', GOMOKU, '8,6 8,7 8,8 6,8 7,8', '1,1 15,15 1,15 15,1'],
  ['defends', GOMOKU, '8,8 8,9', '9,10'],
  ['threatens', GOMOKU, '8,8 9,9', '7,8 7,9'],
  ['promising', GOMOKU, '8,8', ''],
])('the hint %s on %o', (reason, shape, xs, os) => {
  const seat = cellsOf(shape, xs).length - cellsOf(shape, os).length;
  expect(velhaHint(boardOf(shape, xs, os), seat, hurried(4)).reason).toBe(reason);
});

const slipsIn = (...match) =>
  reviewVelha(...match)
    .slice(1)
    .map(({ slip }) => slip);

describe('the review', () => {
  test.each([CLASSIC, { rows: 3, cols: 4, line: 3 }])(
    'of %o is that of a naive solver',
    (shape) => {
      const random = seededRandom('review');
      const anyone = (board) => pick(freeCells(board), random);
      const known = new Map();
      for (let game = 0; game < 15; game++) {
        const { cells } = playOut(shape, [anyone, anyone]);
        let { board } = velha.start(shape);
        for (const [index, slip] of slipsIn(shape, cells, null).entries()) {
          const seat = index % 2;
          const had = naiveValue(board, seat, known);
          if (naiveMoveValue(board, cells[index], seat, known) === had) expect(slip).toBeNull();
          else {
            expect(slip).toMatchObject({ kind: `lost-${had}`, proven: true });
            expect(naiveMoveValue(board, slip.better, seat, known)).toBe(had);
          }
          board = withMark(board, cells[index], seat);
        }
      }
    },
  );

  test('marks the open three that was ignored, as an estimate', () => {
    const cells = cellsOf(GOMOKU, '8,8 7,8 8,7 9,9 8,9 1,1 8,10 8,11 8,6');
    const slips = slipsIn(GOMOKU, cells, hurried(2));
    expect(slips[5]).toMatchObject({ kind: 'lost-draw', proven: false });
    expect(cellsOf(GOMOKU, '8,6 8,10')).toContain(slips[5].better);
    expect(slips.slice(6)).toEqual([null, null, null]);
  });

  test('proves a win that was turned into a loss, in an unfinished game too', () => {
    const cells = cellsOf(GOMOKU, '1,1 3,1 1,2 3,2 1,3 3,3 1,4 3,4 15,15');
    expect(slipsIn(GOMOKU, cells, hurried(20)).at(-1)).toEqual({
      kind: 'lost-win',
      better: 4,
      gaveWin: true,
      decisive: false,
      proven: true,
    });
    expect(slipsIn(GOMOKU, [], null)).toEqual([]);
  });

  test('does not flood a careless game with estimates', () => {
    const random = seededRandom('careless');
    const easy = (board, seat) => velhaMove(board, seat, 'easy', random, null);
    const slips = slipsIn(GOMOKU, playOut(GOMOKU, [easy, easy]).cells, hurried(4));
    const estimates = slips.filter((slip) => slip?.proven === false);
    expect(estimates.length).toBeGreaterThan(0);
    expect(estimates.length).toBeLessThanOrEqual(6);
  });
});
