import type { GameName, Outcome } from '../core/game.ts';
import { formatSize, type Size } from '../core/grid.ts';
import { hasInterchangeable } from '../games/memory/matching.ts';
import type { View } from './position.ts';
import { levelOf, type MatchRecord, type Player, wasHelped } from './record.ts';

export type Unranked = 'practice' | 'interchangeable' | 'seed' | 'help';

/** What lists and rankings need of a match, all of it derived from the record. */
export interface Summary {
  id: string;
  game: GameName;
  /** The board and the mode, such as `3x3-3/hard` or `4x4/solo`. */
  table: string;
  players: Player[];
  startedAt: string;
  playedMs: number;
  moves: number;
  /** Pairs found by each seat, in memory. */
  scores: number[] | null;
  outcome: Outcome | null;
  /** Ended by a resignation or a claim, not on the board. */
  forfeited: boolean;
  unranked: Unranked | null;
}

export function unrankedBecause(record: MatchRecord): Unranked | null {
  if (record.game === 'memory') {
    if (record.setup.mode === 'practice') return 'practice';
    if (hasInterchangeable(record.setup.pairs)) return 'interchangeable';
  }
  if (record.seed !== null) return 'seed';
  return wasHelped(record) ? 'help' : null;
}

export const boardKey = (board: Size & { line?: number }): string =>
  formatSize(board) + (board.line ? `-${board.line}` : '');

function tableOf(record: MatchRecord): string {
  const size = boardKey(record.setup);
  const against = levelOf(record.players) ?? 'people';
  if (record.game === 'velha') return `${size}/${against}`;
  const { mode, seats } = record.setup;
  if (mode !== 'standard') return `${size}/${mode}`;
  return `${size}/${seats === 1 ? 'solo' : against}`;
}

export const summarize = (record: MatchRecord, view: View): Summary => ({
  id: record.id,
  game: record.game,
  table: tableOf(record),
  players: record.players,
  startedAt: record.startedAt,
  playedMs: record.playedMs,
  moves: view.moves,
  scores: view.game === 'memory' ? view.scores : null,
  outcome: view.outcome,
  forfeited: record.ending !== null,
  unranked: unrankedBecause(record),
});
