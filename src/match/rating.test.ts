import { describe, expect, test } from 'vitest';
import { household, STORES } from '../../test/support/household.ts';
import { computer, memoryPlan, person, testHost, velhaPlan } from '../../test/support/matches.ts';
import { season } from '../../test/support/pacers.ts';
import { range } from '../core/lists.ts';
import { seededRandom } from '../core/random.ts';
import { FIRST_RATING, wayAt } from '../core/rating.ts';
import { untilTurn } from './live-match.ts';
import { parseRecord } from './parse-record.ts';
import { ratingFor, stepAfter } from './rating.ts';
import { computerIn } from './record.ts';
import { Referee } from './referee.ts';

const OUTCOMES = {
  win: { result: 'win', winner: 0 },
  loss: { result: 'win', winner: 1 },
  draw: { result: 'draw', winner: null, leaders: [0, 1] },
};

const against = (level, result, { board = '15x15-5', rating, ...rest } = {}) => ({
  game: 'velha',
  table: `${board}/${level}`,
  players: [person('Ana'), { ...computer(level), rating }],
  outcome: OUTCOMES[result],
  unranked: level === 'auto' ? 'auto' : null,
  ...rest,
});

const alone = (table, moves, pairs) => ({
  game: 'memory',
  table,
  players: [person('Ana')],
  outcome: OUTCOMES.win,
  moves,
  scores: [pairs],
});

describe('the rating', () => {
  const next = (...past) => ratingFor('15x15-5/auto', past);
  const run = (result, length, past = []) =>
    range(length).reduce(
      (before) => [against('auto', result, { rating: next(...before) }), ...before],
      past,
    );

  test('rises after a win, and falls after a draw as after a loss', () => {
    const [win, draw, loss] = ['win', 'draw', 'loss'].map((result) => next(...run(result, 1)));
    expect(win).toBeGreaterThan(FIRST_RATING + 10);
    expect(loss).toBeLessThan(FIRST_RATING - 10);
    expect(draw).toBe(loss);
  });

  test('reaches either end, and comes back from it', () => {
    expect([next(...run('loss', 8)), next(...run('win', 10))]).toEqual([0, 100]);
    expect(next(...run('win', 6, run('loss', 30)))).toBeGreaterThan(10);
  });

  test('starts between a level that was beaten and one that was not', () => {
    const between = (low, high) =>
      next(...range(2).flatMap(() => [against(low, 'win'), against(high, 'loss')]));
    expect(between('easy', 'medium')).toSatisfy((rating) => rating > 25 && rating < 51);
    expect(between('medium', 'hard')).toSatisfy((rating) => rating > 58 && rating < 100);
  });

  test('starts from Memória played alone, unless luck or open cards decided it', () => {
    const after = (...match) => ratingFor('4x4/auto', Array(3).fill(alone(...match)));
    expect(after('4x4/solo', 13, 8)).toBeGreaterThan(55);
    expect(after('4x4/practice', 60, 8)).toBeLessThan(25);
    expect([after('2x2/practice', 2, 2), after('4x4/open', 8, 8)]).toEqual([
      FIRST_RATING,
      FIRST_RATING,
    ]);
  });

  test('moves further after a rout', () => {
    const after = (scores) =>
      ratingFor('4x4/auto', [
        against('auto', 'win', { game: 'memory', board: '4x4', rating: 35, scores }),
      ]);
    expect(after([8, 0])).toBeGreaterThan(after([5, 3]));
  });

  test('mixes only the two ways beside it', () => {
    const random = seededRandom('ways');
    const scale = Object.entries({ 0: 'a', 40: 'b', 100: 'c' }).map(([at, way]) => [+at, way]);
    const ways = (rating) => new Set(range(50).map(() => wayAt(scale, rating, random)));
    expect([0, 20, 40, 70, 100].map((rating) => [...ways(rating)].sort().join(''))).toEqual(
      'a ab b bc c'.split(' '),
    );
  });

  test.each([
    ['memory', 'forgetful child'],
    ['memory', 'sharp adult'],
    ['velha', 'forgetful child'],
    ['velha', 'expert'],
  ])('in %s, the %s wins about half', async (game, kind) => {
    const board = game === 'memory' ? memoryPlan() : velhaPlan();
    const matches = await season(board, kind, 100, seededRandom(kind));
    expect(matches.filter(({ won }) => won).length).toSatisfy((wins) => wins >= 40 && wins <= 60);
  });
});

test.each([
  ['medium loss', undefined],
  ['medium loss, medium loss', 'auto'],
  ['easy loss, easy loss', 'auto'],
  ['easy win, easy win', 'auto'],
  ['medium loss, medium win', undefined],
  ['medium draw, medium draw', undefined],
  ['hard win, hard win', undefined],
  ['medium loss, easy win', 'auto'],
  ['medium win, hard loss', 'auto'],
  ['medium loss, hard win', undefined],
  ['medium loss, easy loss', undefined],
  ['strength-3 win, strength-3 win', undefined],
  ['strength-3 win, strength-3 win, strength-3 win', 'strength-4'],
  ['strength-3 loss, strength-3 loss, strength-3 loss', 'strength-2'],
  ['strength-8 win, strength-8 win, strength-8 win', undefined],
  ['strength-1 loss, strength-1 loss, strength-1 loss', undefined],
])('%s, newest first, leads to %s', (past, level) => {
  expect(stepAfter(past.split(', ').map((match) => against(...match.split(' '))))?.level).toBe(
    level,
  );
});

test('a match with help counts toward a suggestion, and one of the trail does not', () => {
  const after = (unranked) =>
    stepAfter([against('hard', 'loss'), against('hard', 'loss', { unranked })])?.level;
  expect([after('help'), after('quest')]).toEqual(['auto', undefined]);
});

describe.each(Object.keys(STORES))('No meu ritmo in %s', (store) => {
  const plan = (name) => velhaPlan({ players: [computer('auto'), person(name)] });
  const ratingIn = ({ record }) => computerIn(record.players).rating;
  async function opened(home, name) {
    const match = home.start(plan(name));
    await untilTurn(match);
    return match;
  }

  test('is chosen at each deal for that player, whatever their name becomes', async () => {
    const home = household(STORES[store]());
    const match = await opened(home, 'Ana');
    expect(ratingIn(match)).toBe(FIRST_RATING);
    await match.send({ type: 'withdraw' });
    await match.send({ type: 'rematch' });
    expect(ratingIn(match)).toBeLessThan(FIRST_RATING);
    await home.rename('Ana', 'Aninha');
    expect(ratingIn(await opened(home, 'Aninha'))).toBe(ratingIn(match));
    expect(ratingIn(await opened(home, 'Ana'))).toBe(FIRST_RATING);
    expect(await home.ranking()).toBe('');
  });

  test('plays every move at the rating of its deal, though other matches end meanwhile', async () => {
    const home = household(STORES[store]());
    const asked = [];
    const { think } = testHost();
    home.host.think = (kind, question) => {
      asked.push(question.level);
      return think(kind, question);
    };
    const lose = async () => (await opened(home, 'Ana')).send({ type: 'withdraw' });
    const pickFirst = async (match) => {
      await match.send({ type: 'pick', cells: [match.frame().view.legal[0]] });
      await untilTurn(match);
    };
    await lose();
    const match = await opened(home, 'Ana');
    await pickFirst(match);
    await lose();
    await pickFirst(Referee.resume(parseRecord(match.record).value.record, home.host));
    const own = ratingIn(match);
    expect(own).toBeLessThan(FIRST_RATING);
    expect(asked).toEqual([FIRST_RATING, own, own, own, own]);
    expect(ratingIn(await opened(home, 'Ana'))).toBeLessThan(own);
  });
});

test.each([
  ['auto', 101],
  ['auto', 0.5],
  ['easy', 30],
])('a record of %s with the rating %s is refused', (level, rating) => {
  const { record } = Referee.start(velhaPlan(), testHost()).value;
  const players = [person('Ana'), { ...computer(level), rating }];
  expect(parseRecord({ ...record, players }).error).toMatchObject({ code: 'bad-field' });
});
