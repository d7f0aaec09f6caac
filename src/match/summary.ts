import type { GameName, Outcome } from '../core/game.ts';
import type { Size } from '../core/grid.ts';
import { formatSize } from '../core/grid.ts';
import type { View } from '../games/registry.ts';
import { gameOf } from '../games/registry.ts';
import type { Ending, MatchRecord, Player } from './record.ts';
import { levelOf, wasHelped } from './record.ts';

export type Unranked = 'practice' | 'interchangeable' | 'seed' | 'help';

/** What lists and rankings need of a match, all of it derived from the record. */
export interface Summary {
  id: string;
  game: GameName;
  /** The board and the mode, such as `3x3-3/hard` or `4x4/solo`. */
  table: string;
  players: Player[];
  startedAt: string;
  endedAt: string | null;
  playedMs: number;
  deck: MatchRecord['deck'];
  moves: number;
  /** Pairs found by each seat, in memory. */
  scores: number[] | null;
  outcome: Outcome | null;
  ending: Ending | null;
  unranked: Unranked | null;
}

export function unrankedBecause(record: MatchRecord): Unranked | null {
  const byItsDeal = gameOf(record).unranked(record.setup);
  if (byItsDeal) return byItsDeal;
  if (record.seed !== null) return 'seed';
  return wasHelped(record) ? 'help' : null;
}

export const boardKey = (board: Size & { line?: number }): string =>
  formatSize(board) + (board.line ? `-${board.line}` : '');

function tableOf(record: MatchRecord): string {
  const { setup, players } = record;
  const against = levelOf(players) ?? (players.length === 1 ? 'solo' : 'people');
  return `${boardKey(setup)}/${gameOf(record).modeOf(setup) ?? against}`;
}

export const summarize = (record: MatchRecord, view: View): Summary => ({
  id: record.id,
  game: record.game,
  table: tableOf(record),
  players: record.players,
  startedAt: record.startedAt,
  endedAt: record.endedAt,
  playedMs: record.playedMs,
  deck: record.deck,
  moves: view.moves,
  scores: gameOf(view).scoresOf(view),
  outcome: view.outcome,
  ending: record.ending,
  unranked: unrankedBecause(record),
});
