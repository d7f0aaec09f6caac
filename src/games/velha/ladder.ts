import type { Seat } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { pick, type Random } from '../../core/random.ts';
import { must } from '../../core/result.ts';
import { type Board, other, winningCells } from './board.ts';
import { judge, mediumMoves, reply } from './opponents.ts';
import { Effort } from './search/effort.ts';
import { glance, type Sight } from './search/glance.ts';
import { LOGIT, PROVEN } from './search/scores.ts';

type Step = (board: Board, seat: Seat, random: Random) => Cell;

/** A glance does not tell apart moves whose estimates are this close, so its games vary. */
const ALIKE = LOGIT / 8;

const beginner: Step = (board, seat, random) => pick(mediumMoves(board, seat), random);

const glancing =
  (sight: Sight): Step =>
  (board, seat, random) => {
    const urgent = [seat, other(seat)].some((of) => winningCells(board, of).length > 0);
    // A first move pays off out of sight, and the beginner's is near the centre or the rival's mark.
    const scores = urgent || !board.marks.includes(seat) ? [] : [...glance(board, seat, sight)];
    if (scores.length === 0) return beginner(board, seat, random);
    const best = Math.max(...scores.map(([, score]) => score));
    const least = Math.abs(best) > PROVEN ? best : best - ALIKE;
    return pick(
      scores.flatMap(([cell, score]) => (score >= least ? cell : [])),
      random,
    );
  };

/** It thinks for about `ms` as `Effort` counts them. A little more or less makes its games vary. */
const searching =
  (ms: number): Step =>
  (board, seat, random) => {
    const share = (75 + random(51)) / 100;
    return judge(board, seat, { effort: new Effort(null), ms: share * ms, random, moveOnly: true })
      .move;
  };

const STEPS: Step[] = [
  beginner,
  glancing({ plies: 3, width: 3 }),
  glancing({ plies: 5, width: 5, chains: true }),
  searching(2),
  searching(8),
  searching(30),
  searching(130),
  (board, seat, random) => reply(board, seat, random, null).move,
];

/** The move of a step of the ladder, from 1 to `STRENGTHS`. It counts nodes, so every machine plays alike. */
export const ladderMove = (board: Board, seat: Seat, strength: number, random: Random): Cell =>
  must(STEPS[strength - 1])(board, seat, random);
