import type { Level, Seat } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { pick, type Random } from '../../core/random.ts';
import { easyMoves, mediumMoves } from './casual.ts';
import type { Clock } from './clock.ts';
import type { Board } from './lines.ts';
import { reply } from './verdict.ts';

export function velhaMove(
  board: Board,
  seat: Seat,
  level: Level,
  random: Random,
  clock: Clock,
): Cell {
  if (level === 'hard') return reply(board, seat, random, clock).move;
  return pick((level === 'easy' ? easyMoves : mediumMoves)(board, seat), random);
}
