import type { GameName, Seat, SeatResult } from '../core/game.ts';
import { resultFor } from '../core/game.ts';
import { nameKey } from '../core/names.ts';
import { gameOf } from '../games/registry.ts';
import { namesOf } from '../match/record.ts';
import type { Summary } from '../match/summary.ts';

const POINTS = { win: 3, draw: 1, loss: 0 };
const RECENT = 5;

/** A player's best win: the most pairs against others in memory, else the fewest moves, then time. */
export interface Best {
  moves: number;
  pairs: number | null;
  ms: number | null;
}

/** One player's line in one table. */
export interface Standing {
  game: GameName;
  table: string;
  key: string;
  /** The spelling of the earliest match, which began at `since`. */
  name: string;
  since: string;
  solo: boolean;
  played: number;
  wins: number;
  draws: number;
  losses: number;
  points: number;
  best: Best | null;
  /** Oldest first. */
  recent: { at: string; result: SeatResult }[];
}

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Negative when `a` is better. */
function compareBests(a: Best | null, b: Best | null): number {
  if (!a || !b) return Number(!a) - Number(!b);
  if (a.pairs !== null && b.pairs !== null) return b.pairs - a.pairs;
  return a.moves - b.moves || (a.ms ?? 0) - (b.ms ?? 0);
}

/** What one match adds to the ranking, seat by seat. */
export function standingsFrom(match: Summary): Map<Seat, Standing> {
  const { game, table, outcome, players, startedAt } = match;
  const standings = new Map<Seat, Standing>();
  if (!outcome || match.unranked) return standings;
  const keys = namesOf(players).map(nameKey);
  const solo = players.length === 1;

  for (const [seat, player] of players.entries()) {
    if (player.kind !== 'person') continue;
    const key = nameKey(player.name);
    // After two names are merged, a match between them is one against oneself.
    if (keys.indexOf(key) !== keys.lastIndexOf(key)) continue;
    const result = resultFor(outcome, seat);
    const best = {
      moves: gameOf(match).movesOf(seat, match.moves),
      pairs: solo ? null : (match.scores?.[seat] ?? null),
      ms: solo ? match.playedMs : null,
    };
    standings.set(seat, {
      game,
      table,
      key,
      name: player.name,
      since: startedAt,
      solo,
      played: 1,
      wins: Number(result === 'win'),
      draws: Number(result === 'draw'),
      losses: Number(result === 'loss'),
      points: POINTS[result],
      best: result === 'win' && !match.forfeited ? best : null,
      recent: [{ at: startedAt, result }],
    });
  }
  return standings;
}

/** Adds two standings of one player. The order never matters, so a store may keep running totals. */
export function combine(a: Standing | undefined, b: Standing): Standing {
  if (!a) return b;
  const earlier = (compareText(a.since, b.since) || compareText(a.name, b.name)) <= 0 ? a : b;
  return {
    ...earlier,
    played: a.played + b.played,
    wins: a.wins + b.wins,
    draws: a.draws + b.draws,
    losses: a.losses + b.losses,
    points: a.points + b.points,
    best:
      (compareBests(a.best, b.best) || (a.best?.moves ?? 0) - (b.best?.moves ?? 0)) <= 0
        ? a.best
        : b.best,
    recent: [...a.recent, ...b.recent]
      .sort((x, y) => compareText(x.at, y.at) || compareText(x.result, y.result))
      .slice(-RECENT),
  };
}

export const beatsBest = (before: Standing | undefined, added: Standing): boolean =>
  Boolean(before?.best) && compareBests(added.best, before?.best ?? null) < 0;

export const standingId = ({ game, table, key }: Standing): string => `${game} ${table} ${key}`;

export function standingsOf(matches: Iterable<Summary>): Map<string, Standing> {
  const totals = new Map<string, Standing>();
  for (const match of matches) {
    for (const added of standingsFrom(match).values()) {
      totals.set(standingId(added), combine(totals.get(standingId(added)), added));
    }
  }
  return totals;
}

const MODE_ORDER = ['solo', 'classic', 'easy', 'medium', 'hard', 'people'];

const tableOrder = ({ game, table }: Standing): string =>
  `${game} ${table.replace(/\d+/g, (n) => n.padStart(2, '0')).replace(/[a-z]+$/, (mode) => `${MODE_ORDER.indexOf(mode)}`)}`;

/** Table by table, best player first. */
export const ranked = (standings: Iterable<Standing>): Standing[] =>
  Array.from(standings, (standing) => ({ ...standing, order: tableOrder(standing) }))
    .sort(
      (a, b) =>
        compareText(a.order, b.order) ||
        (a.solo ? compareBests(a.best, b.best) : 0) ||
        b.points - a.points ||
        b.wins - a.wins ||
        a.played - b.played ||
        compareText(a.key, b.key),
    )
    .map(({ order: _, ...standing }) => standing);
