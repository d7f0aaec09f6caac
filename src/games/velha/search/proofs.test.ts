import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, cellsOf, naiveMoveValue, tense } from '../../../../test/support/velha.ts';
import { range } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { freeCells, withMark } from '../board.ts';
import { Deepening } from './deepening.ts';
import { Effort } from './effort.ts';
import { plainEnd } from './fours.ts';
import { Moves } from './moves.ts';
import { FORKS, MAKES_FOUR, WINS } from './patterns.ts';
import { Position } from './position.ts';
import { PROVEN } from './scores.ts';
import { search } from './search.ts';
import { Solver } from './solver.ts';
import { Table } from './table.ts';
import { Threats } from './threats.ts';

const GOMOKU = { rows: 15, cols: 15, line: 5 };

function unlimited() {
  const effort = new Effort(null);
  effort.allowUntil(Infinity);
  return effort;
}

const threatWin = (board, seat) =>
  new Threats(new Position(board), seat, new Table(20), unlimited()).winningMove();

/** Checks `numRuns` positions that take some search, with the moves that were proven in each. */
function forProofs(shape, freeLeft, numRuns, check) {
  const seen = { threats: 0, wins: 0, losses: 0, counterFours: 0 };
  const property = fc.property(fc.nat(), (seed) => {
    const random = seededRandom(`${seed}`);
    const board = tense(shape, freeLeft, random);
    const seat = random(2);
    const position = new Position(board);
    fc.pre(freeCells(board).length <= freeLeft && plainEnd(position, seat) === 0);
    const root = new Deepening(position, seat, new Table(20), new Effort(null), random);
    const listed = root.open;
    root.run(20, 0);
    const byThreats = threatWin(board, seat);
    const wins = [byThreats, root.score > PROVEN ? root.best : null].filter((at) => at !== null);
    const losses = listed.filter((cell) => !root.open.includes(cell));
    check(board, seat, wins, losses);
    seen.wins += Number(root.score > PROVEN);
    seen.losses += losses.length;
    if (byThreats === null) return;
    seen.threats++;
    const canFour = (cell) => position.threat(cell, 1 - seat) >= MAKES_FOUR;
    if (position.threat(byThreats, seat) < MAKES_FOUR && freeCells(board).some(canFour)) {
      seen.counterFours++;
    }
  });
  fc.assert(property, { numRuns, seed: 8 });
  return seen;
}

test.each([
  [{ rows: 4, cols: 5, line: 4 }, 10],
  [{ rows: 6, cols: 6, line: 5 }, 10],
  [{ rows: 5, cols: 6, line: 4, exact: true }, 9],
])('on %o every proof is that of a naive solver', (shape, freeLeft) => {
  const seen = forProofs(shape, freeLeft, 80, (board, seat, wins, losses) => {
    const known = new Map();
    for (const cell of wins) expect(naiveMoveValue(board, cell, seat, known)).toBe('win');
    for (const cell of losses) expect(naiveMoveValue(board, cell, seat, known)).toBe('loss');
  });
  expect(Math.min(seen.threats, seen.wins, seen.losses)).toBeGreaterThan(0);
});

test.each([
  [{ rows: 6, cols: 6, line: 4 }, 26],
  [{ rows: 7, cols: 8, line: 5 }, 28],
  [{ rows: 8, cols: 8, line: 6 }, 24],
  [{ rows: 7, cols: 8, line: 5, exact: true }, 24],
])('on %o, too large for that, every proof is that of the exact solver', (shape, freeLeft) => {
  const seen = forProofs(shape, freeLeft, 150, (board, seat, wins, losses) => {
    const solver = new Solver(board, freeCells(board), new Table(100), unlimited());
    for (const cell of wins) expect(solver.firstToSucceed([cell], seat, seat)).toBe(cell);
    expect(solver.firstToSucceed(losses, seat, 1 - seat)).toBeUndefined();
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});

test.each([4, 5, 6])(
  'with a line of %i, the defences are the fours and what stops every fork',
  (line) => {
    const property = fc.property(fc.nat(), fc.boolean(), (seed, exact) => {
      const board = tense(
        { rows: 7, cols: 8, line, exact },
        80 - 10 * line,
        seededRandom(`${seed}`),
      );
      const position = new Position(board);
      fc.pre(position.count(FORKS, 1) > 0);
      const moves = new Moves(position);
      const listed = range(moves.list(0, 0)).map(() => moves.next(0));
      const defends = (cell) => {
        const after = new Position(withMark(board, cell, 0));
        return after.count(WINS, 0) > 0 || after.count(FORKS, 1) === 0;
      };
      expect(listed.toSorted((a, b) => a - b)).toEqual(freeCells(board).filter(defends));
    });
    fc.assert(property, { numRuns: 40, seed: 8 });
  },
);

test('two open threes win, unless the defender can strike back with a four', () => {
  const xs = '8,6 8,7 6,8 7,8';
  const [crossing] = cellsOf(GOMOKU, '8,8');
  const valueAfter = (os) => {
    const board = withMark(boardOf(GOMOKU, `${xs} 13,9`, os), crossing, 0);
    return search(board, 1, { effort: new Effort(null), ms: 100, random: () => 0 });
  };
  expect(threatWin(boardOf(GOMOKU, xs, '1,1 1,2 1,3 15,15'), 0)).not.toBeNull();
  expect(valueAfter('1,1 1,2 1,3').value).toBe('loss');
  expect(valueAfter('12,9 11,9 10,9 7,10 6,11').value).toBe('win');
});
