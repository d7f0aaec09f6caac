import type { Level, Seat, SeatResult } from '../../core/game.ts';
import { type Place, placeOf } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { ok, type Result } from '../../core/result.ts';
import type { Clock } from './clock.ts';
import { parseBoard, type Unreadable } from './notation.ts';
import { velhaMove } from './opponents.ts';
import { type Stage, stageOf, type Unreachable } from './reachable.ts';
import { Effort } from './search/effort.ts';
import { firstChoice, judge } from './verdict.ts';

export type BadPosition = Unreadable | Unreachable;

export type Analysis =
  | Exclude<Stage, { status: 'open' }>
  | { status: 'open'; turn: Seat; value: SeatResult | null; move: Place };

export interface AnalysisOptions {
  line?: number | undefined;
  /** Whose move to give. Without one it is the best found, with no chance in its choice. */
  level?: Level | undefined;
  ms: number;
  random: Random;
  clock: Clock;
}

export function analyzePosition(
  typed: string,
  { line, level, ms, random, clock }: AnalysisOptions,
): Result<Analysis, BadPosition> {
  const parsed = parseBoard(typed, line);
  if (!parsed.ok) return parsed;
  const board = parsed.value;
  const stage = stageOf(board);
  if (!stage.ok) return stage;
  if (stage.value.status !== 'open') return ok(stage.value);

  const { turn } = stage.value;
  const effort = new Effort(clock);
  const { move, value } = judge(board, turn, { effort, ms, random: level ? random : firstChoice });
  const cell = level && level !== 'hard' ? velhaMove(board, turn, level, random, clock) : move;
  return ok({ status: 'open', turn, value, move: placeOf(cell, board) });
}
