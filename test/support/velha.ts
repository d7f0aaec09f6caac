import { cellAt } from '../../src/core/grid.ts';
import { chunks, range } from '../../src/core/lists.ts';
import { pick, shuffle } from '../../src/core/random.ts';
import { freeCells, winningCells, winningRun, withMark } from '../../src/games/velha/board.ts';
import { velha } from '../../src/games/velha/rules.ts';

/** Cells from places such as `8,7 8,8`. */
export const cellsOf = (shape, places) =>
  [...places.matchAll(/(\d+),(\d+)/g)].map(([, row, col]) =>
    cellAt({ row: Number(row), col: Number(col) }, shape),
  );

export function boardOf(shape, xs, os) {
  let { board } = velha.start(shape);
  for (const [seat, places] of [xs, os].entries()) {
    for (const cell of cellsOf(shape, places)) board = withMark(board, cell, seat);
  }
  return board;
}

/** Random moves that win nothing, until `freeLeft` cells are free or there is no such move. */
export function randomOpenState(shape, freeLeft, random) {
  let state = velha.start(shape);
  for (;;) {
    const free = freeCells(state.board);
    const quiet = free.filter((cell) => !winningRun(state.board, cell, state.moves % 2));
    if (free.length <= freeLeft || quiet.length === 0) return state;
    state = velha.play(state, pick(quiet, random)).value.state;
  }
}

/** Marks at random while nobody gets a winning cell, which leaves a board rich in threats. */
export function tense(shape, freeLeft, random) {
  let { board } = velha.start(shape);
  for (const cell of shuffle(range(board.marks.length), random)) {
    if (freeCells(board).length <= freeLeft) break;
    const seat = random(2);
    const next = withMark(board, cell, seat);
    if (!winningRun(board, cell, seat) && winningCells(next, seat).length === 0) board = next;
  }
  return board;
}

/** Each player is `(board, seat) => cell`, and takes over after the `opening`. */
export function playOut(shape, players, opening = []) {
  let state = velha.start(shape);
  const cells = [];
  while (!state.outcome) {
    const seat = state.moves % 2;
    cells.push(opening[state.moves] ?? players[seat](state.board, seat));
    state = velha.play(state, cells.at(-1)).value.state;
  }
  return { cells, winner: state.outcome.winner };
}

/** The share of the points that `player` takes, sides alternating, with half for a draw. */
export function shareOfPoints(shape, player, rival, games) {
  let points = 0;
  for (let game = 0; game < games; game++) {
    const seat = game % 2;
    const { winner } = playOut(shape, seat === 0 ? [player, rival] : [rival, player]);
    points += winner === null ? 0.5 : Number(winner === seat);
  }
  return points / games;
}

const OPPOSITE = { win: 'loss', draw: 'draw', loss: 'win' };

/** Plain minimax over the rules, sharing nothing with the search. */
export function naiveValue(board, seat, known = new Map()) {
  const key = board.marks.join();
  if (!known.has(key)) {
    const free = freeCells(board);
    let best = free.length > 0 ? 'loss' : 'draw';
    for (const cell of free) {
      const value = naiveMoveValue(board, cell, seat, known);
      if (value !== 'loss') best = value;
      if (best === 'win') break;
    }
    known.set(key, best);
  }
  return known.get(key);
}

export const naiveMoveValue = (board, cell, seat, known = new Map()) =>
  winningRun(board, cell, seat)
    ? 'win'
    : OPPOSITE[naiveValue(withMark(board, cell, seat), 1 - seat, known)];

/** Every state that a 3x3 match can reach, by its position as `analyze` reads it. */
export function reachableStates() {
  const states = new Map();
  const visit = (state) => {
    const typed = typedBoard(state.board.marks);
    if (states.has(typed)) return;
    states.set(typed, state);
    for (const cell of velha.view(state).legal) visit(velha.play(state, cell).value.state);
  };
  visit(velha.start({ rows: 3, cols: 3, line: 3 }));
  return states;
}

export const typedBoard = (marks) =>
  chunks(
    marks.map((mark) => (mark === null ? '.' : 'xo'[mark])),
    3,
  )
    .map((row) => row.join(''))
    .join('/');
