import { expect, test } from 'vitest';
import { checkShape } from './board.ts';
import { velha } from './rules.ts';

const after = (shape, cells) =>
  velha.view(
    cells.reduce((state, cell) => velha.play(state, cell).value.state, velha.start(shape)),
  );

test('the 3x3 game tree has the published counts', () => {
  const positions = new Map();
  const gamesFrom = (state) => {
    const view = velha.view(state);
    const key = view.marks.map((mark) => mark ?? '.').join('');
    if (!positions.has(key)) {
      const games = [0, 0, 0];
      if (view.outcome) games[view.outcome.winner ?? 2] = 1;
      for (const cell of view.legal) {
        for (const [end, count] of gamesFrom(velha.play(state, cell).value.state).entries())
          games[end] += count;
      }
      positions.set(key, { games, outcome: view.outcome });
    }
    return positions.get(key).games;
  };
  expect(gamesFrom(velha.start({ rows: 3, cols: 3, line: 3 }))).toEqual([131_184, 77_904, 46_080]);
  expect(positions.size).toBe(5478);
  const finals = (winner) =>
    [...positions.values()].filter(({ outcome }) => outcome?.winner === winner).length;
  expect([0, 1, null].map(finals)).toEqual([626, 316, 16]);

  const turn = (key) => [6, 3, 0, 7, 4, 1, 8, 5, 2].map((cell) => key[cell]).join('');
  const mirror = (key) => [2, 1, 0, 5, 4, 3, 8, 7, 6].map((cell) => key[cell]).join('');
  const images = (key) =>
    [key, turn(key), turn(turn(key)), turn(turn(turn(key)))].flatMap((image) => [
      image,
      mirror(image),
    ]);
  expect(new Set([...positions.keys()].map((key) => images(key).sort()[0])).size).toBe(765);
});

test('a win on the ninth move is a win', () => {
  const view = after({ rows: 3, cols: 3, line: 3 }, [0, 1, 2, 3, 4, 5, 7, 6, 8]);
  expect(view).toMatchObject({ outcome: { result: 'win', winner: 0 }, run: [0, 4, 8] });
});

test('a line does not wrap round the edge, and a longer one wins', () => {
  const shape = { rows: 3, cols: 5, line: 3 };
  expect(after(shape, [3, 10, 4, 12, 5]).outcome).toBeNull();
  expect(after(shape, [0, 5, 1, 6, 3, 13, 4, 14, 2]).run).toEqual([0, 1, 2, 3, 4]);
});

test('the default line follows the board', () => {
  const lines = [
    [3, 3],
    [3, 4],
    [7, 7],
    [3, 8],
    [20, 20],
  ].map(([rows, cols]) => checkShape({ rows, cols }).value.line);
  expect(lines).toEqual([3, 4, 4, 5, 5]);
  expect(checkShape({ rows: 3, cols: 4, line: 5 }).error).toEqual({
    code: 'line-out-of-range',
    min: 3,
    max: 4,
  });
  expect(checkShape({ rows: 21, cols: 4 }).error.code).toBe('side-out-of-range');
});
