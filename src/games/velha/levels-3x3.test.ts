import { describe, expect, test } from 'vitest';
import { sum } from '../../core/lists.ts';
import { freeCells, winningCells } from './board.ts';
import { easyMoves, mediumMoves } from './opponents.ts';
import { velha } from './rules.ts';
import { perfectMoves } from './whole-tree.ts';

const START = velha.start({ rows: 3, cols: 3, line: 3 });
const next = (state, cell) => velha.play(state, cell).value.state;

const anyone = freeCells;
const child = (board, seat) =>
  [winningCells(board, seat), winningCells(board, 1 - seat), freeCells(board)].find(
    (cells) => cells.length > 0,
  );

/** Walks the whole tree: the chance that `seat` wins when each player picks evenly among its moves. */
function chanceToWin(players, seat, visit = () => {}) {
  const known = new Map();
  const from = (state) => {
    const view = velha.view(state);
    if (view.outcome) return Number(view.outcome.winner === seat);
    const key = view.marks.join();
    if (!known.has(key)) {
      const moves = players[view.turn](view, view.turn);
      visit(state, view, moves);
      known.set(key, sum(moves.map((cell) => from(next(state, cell)))) / moves.length);
    }
    return known.get(key);
  };
  return from(START);
}

const bothSides = (player, rival) => [
  chanceToWin([player, rival], 0),
  chanceToWin([rival, player], 1),
];

function everyPosition(check) {
  chanceToWin([anyone, anyone], 0, check);
}

test('the walk gives the published figures for simple players', () => {
  const percent = (chances) => chances.map((chance) => (100 * chance).toFixed(2));
  expect(percent(bothSides(anyone, anyone))).toEqual(['58.49', '28.81']);
  expect(percent(bothSides(child, anyone))).toEqual(['89.55', '69.97']);
});

test('a child who only wins and blocks beats Fácil at least 60% of the time', () => {
  expect(sum(bothSides(child, easyMoves)) / 2).toBeGreaterThanOrEqual(0.6);
});

describe('Intermediário', () => {
  test('always takes a win, and otherwise blocks', () => {
    everyPosition((_, view) => {
      expect(child(view, view.turn)).toEqual(expect.arrayContaining(mediumMoves(view, view.turn)));
    });
  });

  test('can be forked on either side', () => {
    for (const chance of bothSides(perfectMoves, mediumMoves)) expect(chance).toBeGreaterThan(0.05);
  });
});

describe('Difícil', () => {
  test('never loses', () => {
    expect(bothSides(anyone, perfectMoves)).toEqual([0, 0]);
  });

  test('beats a random player as often as a safe player can', () => {
    const [first, second] = bothSides(perfectMoves, anyone);
    expect(first).toBeCloseTo(191 / 192, 12);
    expect(second).toBeCloseTo(866 / 945, 12);
  });

  test('takes the quickest win', () => {
    const winsWithin = (state, cell, turns) => {
      const view = velha.view(next(state, cell));
      if (view.outcome || turns === 1) return view.outcome?.result === 'win';
      return view.legal.every((reply) => {
        const answered = next(next(state, cell), reply);
        return velha.view(answered).legal.some((move) => winsWithin(answered, move, turns - 1));
      });
    };
    everyPosition((state, view) => {
      const fewest = [1, 2, 3].find((turns) =>
        view.legal.some((cell) => winsWithin(state, cell, turns)),
      );
      if (!fewest) return;
      for (const cell of perfectMoves(view, view.turn))
        expect(winsWithin(state, cell, fewest)).toBe(true);
    });
  });

  test('varies among equal moves', () => {
    expect(perfectMoves(velha.view(START), 0)).toEqual([0, 2, 6, 8]);
  });
});
