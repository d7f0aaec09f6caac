import { emptyBoard, withMark } from '../../src/games/velha/board.ts';

/** A game that nobody has won by then is a draw. */
const LONGEST_GAME = 130;

/** X's points from an opening. A player is `(board, seat) => verdict`, and a proof ends the game. */
function pointsOfX(shape, opening, players) {
  let board = opening.reduce((at, cell, ply) => withMark(at, cell, ply % 2), emptyBoard(shape));
  for (let ply = opening.length; ply < Math.min(LONGEST_GAME, board.marks.length); ply++) {
    const { move, value } = players[ply % 2](board, ply % 2);
    if (value === 'draw') break;
    if (value) return Number((value === 'win') === (ply % 2 === 0));
    board = withMark(board, move, ply % 2);
  }
  return 0.5;
}

/** The points of `first` in two games with colours swapped. Each side makes a player for a game. */
export const playPair = (shape, opening, first, second) => [
  pointsOfX(shape, opening, [first(), second()]),
  1 - pointsOfX(shape, opening, [second(), first()]),
];
