import { range } from '../../src/core/lists.ts';
import { pick } from '../../src/core/random.ts';
import { withMark } from '../../src/games/velha/board.ts';
import { mediumMoves } from '../../src/games/velha/opponents.ts';
import { velha } from '../../src/games/velha/rules.ts';
import { Effort } from '../../src/games/velha/search/effort.ts';
import { LOGIT } from '../../src/games/velha/search/scores.ts';
import { search } from '../../src/games/velha/search/search.ts';

export const GOMOKU = { rows: 15, cols: 15, line: 5 };

const LONGEST_GAME = 110;
/** One move in this many is Intermediário's, since a search meets poor positions too. */
const CARELESS_EVERY = 25;

/** A few marks in a square of 7 by 7 cells anywhere on the board, with neither side far ahead. */
export function randomOpening(random) {
  for (;;) {
    const corner = 15 * random(9) + random(9);
    const cells = [...new Set(range(3 + random(6)).map(() => corner + 15 * random(7) + random(7)))];
    const board = cells.reduce(
      (marked, cell, ply) => withMark(marked, cell, ply % 2),
      velha.start(GOMOKU).board,
    );
    const { score } = search(board, cells.length % 2, { effort: new Effort(null), ms: 5, random });
    if (Math.abs(score) < LOGIT / 2) return cells;
  }
}

/**
 * A game of the search against itself, bounded by nodes, up to the first proof. Each move is
 * `[played, best, score]`, or `[played]` in the opening. `result` is 1, 0.5 or 0, for X.
 */
export function selfPlay(ms, random) {
  let state = velha.start(GOMOKU);
  const moves = [];
  const play = (...move) => {
    moves.push(move);
    state = velha.play(state, move[0]).value.state;
  };
  for (const cell of randomOpening(random)) play(cell);
  while (moves.length < LONGEST_GAME) {
    const { board } = state;
    const seat = moves.length % 2;
    const { move, value, score } = search(board, seat, { effort: new Effort(null), ms, random });
    const careless = !value && random(CARELESS_EVERY) === 0;
    play(careless ? pick(mediumMoves(board, seat), random) : move, move, score);
    if (value === 'draw') break;
    if (value) return { moves, result: Number((value === 'win') === (seat === 0)) };
  }
  return { moves, result: 0.5 };
}
