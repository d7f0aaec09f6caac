import { activityListed, type GameName } from '../activities/list.ts';
import { activityNamed } from '../activities/registry.ts';
import { resultFor, type Seat } from '../core/game.ts';
import { compareText } from '../core/lists.ts';
import { compareNames } from '../core/names.ts';
import { must } from '../core/result.ts';
import { idsOf } from '../match/record.ts';
import type { Summary } from '../match/summary.ts';
import { Roster } from './players.ts';
import type { Best, Job, Known, Shelves, Totals } from './shelves.ts';

const POINTS = { win: 3, draw: 1, loss: 0 };
const RECENT = 5;

/** Negative when `a` is better. */
function compareBests(a: Best | null, b: Best | null): number {
  if (!a || !b) return Number(!a) - Number(!b);
  if (a.pairs !== null && b.pairs !== null) return b.pairs - a.pairs;
  return a.moves - b.moves || (a.ms ?? 0) - (b.ms ?? 0);
}

/** What one match adds to the ranking, seat by seat. */
function totalsFrom(match: Summary): Map<Seat, Totals> {
  const { game, table, outcome, players, playedMs } = match;
  const added = new Map<Seat, Totals>();
  if (!outcome || match.unranked) return added;
  const ids = idsOf(players);
  const solo = players.length === 1;
  const at = match.endedAt ?? match.startedAt;

  for (const [seat, person] of players.entries()) {
    const player = person.kind === 'person' && person.id;
    // After two players are merged, a match between them is one against oneself.
    if (!player || ids.indexOf(player) !== ids.lastIndexOf(player)) continue;
    const result = resultFor(outcome, seat);
    const best = {
      moves:
        activityNamed(activityListed(match)).record.movesOf?.(seat, match.moves) ?? match.moves,
      pairs: solo ? null : (match.scores?.[seat] ?? null),
      ms: solo ? playedMs : null,
    };
    added.set(seat, {
      game,
      table,
      player,
      solo,
      played: 1,
      wins: Number(result === 'win'),
      draws: Number(result === 'draw'),
      losses: Number(result === 'loss'),
      points: POINTS[result],
      best: result === 'win' && !match.ending ? best : null,
      recent: [{ at, result }],
    });
  }
  return added;
}

/** The order never matters, so the library may keep running totals. */
function combine(a: Totals | undefined, b: Totals): Totals {
  if (!a) return b;
  const better = compareBests(a.best, b.best) || (a.best?.moves ?? 0) - (b.best?.moves ?? 0);
  return {
    game: a.game,
    table: a.table,
    player: a.player,
    solo: a.solo,
    played: a.played + b.played,
    wins: a.wins + b.wins,
    draws: a.draws + b.draws,
    losses: a.losses + b.losses,
    points: a.points + b.points,
    best: better <= 0 ? a.best : b.best,
    recent: [...a.recent, ...b.recent]
      .sort((x, y) => compareText(x.at, y.at) || compareText(x.result, y.result))
      .slice(-RECENT),
  };
}

const keyOf = ({ player, game, table }: Totals): string => `${player} ${game} ${table}`;

/** Counts a match, and returns the seats that beat their personal best in it. */
export function* countResult(shelves: Shelves, match: Summary): Job<Seat[]> {
  const bests: Seat[] = [];
  for (const [seat, added] of totalsFrom(match)) {
    const before = yield* shelves.totals.get(keyOf(added));
    shelves.totals.put(keyOf(added), combine(before, added));
    if (before?.best && compareBests(added.best, before.best) < 0) bests.push(seat);
  }
  return bests;
}

/** Counts many matches, for everyone in them or for `only` one player. */
export function* countResults(
  shelves: Shelves,
  matches: readonly Summary[],
  only?: string,
): Job<void> {
  const sums = new Map<string, Totals>();
  for (const match of matches) {
    for (const added of totalsFrom(match).values()) {
      const key = keyOf(added);
      if (added.player === (only ?? added.player)) sums.set(key, combine(sums.get(key), added));
    }
  }
  // One read for all, since in a browser each is a round trip.
  const stored = sums.size > 0 ? yield* shelves.totals.all(only && `${only} `) : [];
  const before = new Map(stored.map((totals) => [keyOf(totals), totals]));
  for (const [key, added] of sums) shelves.totals.put(key, combine(before.get(key), added));
}

/** Derives one player's totals afresh from their matches. */
export function* recount(shelves: Shelves, player: string): Job<void> {
  shelves.totals.clear(`${player} `);
  yield* countResults(
    shelves,
    yield* shelves.matches.summaries(yield* shelves.matches.ids({ player })),
    player,
  );
}

/** Equal results share a place. */
export type Standing = Totals & { person: Known; place: number };

export type RankingTable = Pick<Totals, 'game' | 'table' | 'solo'> & { rows: Standing[] };

const MODE_ORDER = ['solo', 'classic', 'easy', 'medium', 'hard', 'people'];

const tableOrder = ({ game, table }: Totals): string =>
  `${game} ${table
    .replace('/', ' ')
    .replace(/\d+/g, (n) => n.padStart(2, '0'))
    .replace(/[a-z]+$/, (mode) => `${MODE_ORDER.indexOf(mode)}`)}`;

const compareResults = (a: Totals, b: Totals): number =>
  (a.solo ? compareBests(a.best, b.best) : 0) ||
  b.points - a.points ||
  b.wins - a.wins ||
  a.played - b.played;

/** Table by table, best player first. */
export function* readRanking(shelves: Shelves, game?: GameName): Job<RankingTable[]> {
  const roster = yield* Roster.of(shelves);
  const tables = new Map<string, Standing[]>();
  for (const totals of yield* shelves.totals.all()) {
    const person = roster.withId(totals.player);
    if (!person || totals.game !== (game ?? totals.game)) continue;
    const row = { ...totals, person, place: 0 };
    if (!tables.get(tableOrder(totals))?.push(row)) tables.set(tableOrder(totals), [row]);
  }
  return [...tables]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, rows]) => {
      rows.sort((a, b) => compareResults(a, b) || compareNames(a.person.name, b.person.name));
      for (const [index, row] of rows.entries()) {
        const above = rows[index - 1];
        row.place = above && compareResults(above, row) === 0 ? above.place : index + 1;
      }
      const { game, table, solo } = must(rows[0]);
      return { game, table, solo, rows };
    });
}
