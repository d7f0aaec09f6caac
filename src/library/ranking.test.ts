import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computer, person } from '../../test/support/matches.ts';
import { seededRandom, shuffle } from '../core/random.ts';
import { ranked, standingsOf } from './ranking.ts';

const win = (winner) => ({ result: 'win', winner });
const match = (day, extra) => ({
  game: 'velha',
  table: '3x3-3/people',
  startedAt: `2026-01-${10 + day}`,
  playedMs: 0,
  moves: 5,
  scores: null,
  unranked: null,
  forfeited: false,
  ...extra,
});
const solo = (name, moves, playedMs, outcome = win(0)) =>
  match(0, {
    game: 'memory',
    table: '4x4/solo',
    players: [person(name)],
    moves,
    playedMs,
    outcome,
  });
const rank = (matches) => ranked(standingsOf(matches).values());

test('solo memory ranks by fewest moves, then time, with those who never won last', () => {
  const lost = { result: 'loss', winner: null };
  const rows = rank([
    solo('D', 3, 1, lost),
    solo('A', 14, 10),
    solo('B', 12, 90),
    solo('C', 12, 80),
    solo('A', 13, 99),
  ]);
  expect(rows.map(({ name, best }) => [name, best?.moves])).toEqual([
    ['C', 12],
    ['B', 12],
    ['A', 13],
    ['D', undefined],
  ]);
});

test('the computer and unranked matches have no row', () => {
  const players = [computer('easy'), person('Ana')];
  const rows = rank([
    match(0, { players, outcome: win(0) }),
    match(1, { players, outcome: win(1), unranked: 'help' }),
  ]);
  expect(rows).toMatchObject([{ name: 'Ana', played: 1, losses: 1, points: 0 }]);
});

test('the order in which matches arrive never matters', () => {
  const any = fc
    .tuple(
      fc.nat(9),
      fc.constantFrom('Ana', 'ana', 'Caio'),
      fc.nat(1),
      fc.integer({ min: 5, max: 9 }),
    )
    .map(([day, name, winner, moves]) =>
      match(day, { players: [person(name), person('Bia')], outcome: win(winner), moves }),
    );
  fc.assert(
    fc.property(fc.array(any, { size: 'medium' }), fc.string(), (matches, seed) => {
      expect(rank(shuffle(matches, seededRandom(seed)))).toEqual(rank(matches));
    }),
  );
});
