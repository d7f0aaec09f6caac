import type { Seat } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import type { Board } from './board.ts';
import { Effort } from './search/effort.ts';
import { search } from './search/search.ts';

/** The move of a step of the ladder, from 1 to `STRENGTHS`. It counts nodes, so every machine plays alike. */
export const ladderMove = (board: Board, seat: Seat, strength: number, random: Random): Cell =>
  search(board, seat, {
    effort: new Effort(null),
    ms: 800 / 3 ** (8 - strength),
    random,
    moveOnly: true,
  }).move;
