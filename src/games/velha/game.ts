import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { hasNumpad } from '../../core/grid.ts';
import { Count } from '../../core/schemas.ts';
import { checkShape } from './board.ts';
import type { VelhaParts } from './rules.ts';
import { velha } from './rules.ts';

export const velhaGame: Game<VelhaParts> = {
  rules: velha,
  mind: async () => (await import('./coach.ts')).mind,
  searches: (board, level = 'hard') => level === 'hard' && !hasNumpad(board),
  mostSeats: 2,
  undoes: true,
  setupSchema: v.pipe(
    v.object({ rows: Count, cols: Count, line: Count }),
    v.check((shape) => checkShape(shape, shape.line).ok),
  ),
  seatsOf: () => 2,
  deckOf: () => null,
  optionsOf: (shape) => shape,
  isShrunk: () => false,
  modeOf: () => null,
  unranked: () => null,
  cellsLeft: () => 1,
  pauseBefore: () => 0,
  scoresOf: () => null,
  movesOf: (seat, moves) => Math.ceil((moves - seat) / 2),
};
