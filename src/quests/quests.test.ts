import { describe, expect, test } from 'vitest';
import { pickAll, solutionOf, startMatch, testHost } from '../../test/support/matches.ts';
import { attemptsAt } from '../../test/support/rememberers.ts';
import { sum } from '../core/lists.ts';
import { seededRandom } from '../core/random.ts';
import { parseRecord } from '../match/parse-record.ts';
import { newRecord } from '../match/plan.ts';
import { dailyPlan, hasCome, partsOf } from './daily.ts';
import { MEMORY_LIMITS, starsOf } from './stars.ts';
import { STAGES, stageAfter, stageNamed, stagePlan, trailOf } from './trail.ts';

const random = seededRandom('quests');
const attempt = (id, more = {}) => ({
  kind: 'trail',
  id,
  game: 'velha',
  table: '3x3-3/easy',
  result: 'win',
  tries: [],
  wasHelped: false,
  ...more,
});

describe('the trail', () => {
  test.each(['pt', 'en'])(
    'every stage deals its own board in %s, as a record that reads back',
    (lang) => {
      expect(new Set(STAGES.map(({ id }) => id)).size).toBe(40);
      for (const stage of STAGES) {
        const record = newRecord(
          stagePlan(stage, 'Ana', lang, random),
          random,
          '2026-01-01T00:00:00.000Z',
        ).value;
        expect(record.setup).toMatchObject({ rows: stage.task.rows, cols: stage.task.cols });
        expect(parseRecord(JSON.parse(JSON.stringify(record))).value.record).toEqual(record);
      }
    },
  );

  test('a star opens the next stage, and each land starts open', () => {
    const open = (attempts) =>
      trailOf(attempts)
        .stages.filter(({ isOpen }) => isOpen)
        .map(({ number }) => number);
    expect(open([])).toEqual([1, 9, 17, 25, 33]);
    expect(open([attempt('animals-2'), attempt('fruit-3', { result: 'gave-up' })])).toEqual([
      1, 2, 9, 17, 25, 33,
    ]);
  });

  test('a stage keeps its most stars, and the next follows the last one played', () => {
    const tried = [attempt('initials-4'), attempt('initials-4', { result: 'loss' })];
    expect(trailOf(tried).stages[8].stars).toBe(3);
    expect(trailOf(tried).next.number).toBe(11);
    expect(trailOf([...tried, attempt('initials-4', { result: null })]).next).toMatchObject({
      number: 9,
      underWay: { result: null },
    });
    const all = STAGES.map(({ id, number }) =>
      attempt(id, { result: number === 6 ? 'draw' : 'win' }),
    );
    expect(trailOf(all).next.number).toBe(6);
    expect(trailOf([attempt('from-a-later-version')]).next.number).toBe(1);
  });

  test('the main path passes every puzzle by, and finishes each land without them', () => {
    const attempts = [];
    for (let count = 0; count < 30; count++) {
      const { next, finished } = trailOf(attempts);
      expect(next).toMatchObject({ isOpen: true, stars: 0 });
      expect(next.task.kind).not.toBe('puzzle');
      expect(finished).toHaveLength(Math.floor(count / 6));
      attempts.push(attempt(next.id));
    }
    expect(trailOf(attempts).finished).toHaveLength(5);
    expect(trailOf(attempts).stages.every(({ isOpen }) => isOpen)).toBe(true);
  });

  test.each(['win', 'gave-up', null])(
    'a puzzle that ends in %s leads to the main path',
    (result) => {
      const attempts = [
        attempt('animals-2'),
        attempt('fruit-3'),
        attempt('win-1-on-3', { result }),
      ];
      expect(trailOf(attempts).next).toMatchObject({ number: 4, isOpen: true });
    },
  );

  test('the stage after another is no puzzle, and is in the same land', () => {
    expect(STAGES.slice(0, 8).map((stage) => stageAfter(stage)?.number)).toEqual([
      2,
      4,
      4,
      5,
      6,
      8,
      8,
      undefined,
    ]);
  });

  test('any star, on a puzzle too, opens the stage with the next number', () => {
    for (const { id, number } of STAGES.slice(0, -1))
      expect(trailOf([attempt(id)]).stages[number].isOpen).toBe(true);
  });

  test('a finished stage is unranked, and has no rematch that would repeat its deal', async () => {
    const host = testHost();
    const table = startMatch(stagePlan(stageNamed('fruit-3'), 'Ana', 'pt', random), host);
    await pickAll(table, solutionOf(table.record.setup));
    expect(host.saved.at(-1).summary).toMatchObject({
      unranked: 'quest',
      attempt: { id: 'fruit-3', tries: ['good', 'good', 'good'] },
    });
    expect((await table.send({ type: 'rematch' })).error.code).toBe('no-rematch');
  });
});

describe('stars', () => {
  const faults = (count) => ['blind', ...Array(count).fill('fault'), 'good'];
  test.each([
    [{ result: 'win' }, 3],
    [{ result: 'draw' }, 2],
    [{ result: 'loss' }, 1],
    [{ result: 'draw', table: '3x3-3/hard' }, 3],
    [{ wasHelped: true }, 1],
    [{ result: 'gave-up' }, 0],
    [{ result: null }, 0],
    [{ table: '8x8-5/puzzle', tries: faults(0) }, 3],
    [{ table: '8x8-5/puzzle', tries: faults(2) }, 2],
    [{ table: '8x8-5/puzzle', tries: faults(3) }, 1],
    [{ game: 'memory', table: '4x4/easy', result: 'loss', tries: faults(0) }, 3],
  ])('%j gives %i', (how, stars) => {
    expect(starsOf(attempt('any', how))).toBe(stars);
  });

  test('whoever forgets nothing gets three on every deal, and every memory stage has its limits', () => {
    for (const stage of STAGES.filter(({ task }) => task.kind === 'pairs')) {
      const attempts = attemptsAt(stage, 'everything', 5, 'test');
      expect(attempts.map(starsOf)).toEqual([3, 3, 3, 3, 3]);
      expect(MEMORY_LIMITS).toHaveProperty([attempts[0].table]);
    }
  });

  test('on a large board, little memory averages about one star and some about two', () => {
    const mean = (memory) =>
      sum(attemptsAt(stageNamed('food-12'), memory, 30, 'test').map(starsOf)) / 30;
    expect(mean('little')).toBeLessThan(1.4);
    expect(Math.abs(mean('some') - 2)).toBeLessThan(0.3);
  });
});

describe('the daily challenge', () => {
  const dealt = (day, game, seed) =>
    newRecord(dailyPlan(day, game, seed), seededRandom(seed), '').value.setup;

  test('is the same for everyone on a date, and another on the next', () => {
    for (const game of ['memory', 'velha']) {
      expect(dealt('2027-03-01', game, 'Ana')).toEqual(dealt('2027-03-01', game, 'Bia'));
      expect(dealt('2027-03-01', game, 'Ana')).not.toEqual(dealt('2027-03-02', game, 'Ana'));
    }
  });

  // Two friends may have two versions. If this fails, their results no longer compare.
  test('stays what the first version with it dealt', () => {
    expect(dealt('2026-12-25', 'memory', 'Ana').cards.join('')).toMatchInlineSnapshot(
      `"🦃🦇🦉🦉🐸🐞🐞🐊🦐🐊🦃🦇🦐🐵🐵🐸"`,
    );
    const { opening, solutions } = dealt('2026-12-25', 'velha', 'Ana');
    expect([opening, ...solutions].join(' | ')).toMatchInlineSnapshot(
      `"35,27,28,29,30,37,38,39 | 14,21,22,6,46"`,
    );
  });

  test("a record whose first seat is the computer's is refused", () => {
    const record = newRecord(
      dailyPlan('2027-03-01', 'velha', 'Ana'),
      random,
      '2027-03-01T00:00:00.000Z',
    ).value;
    expect(parseRecord({ ...record, players: record.players.toReversed() }).error).toEqual({
      code: 'bad-field',
      field: 'quest',
    });
  });

  test('counts the first attempt at each part', () => {
    const [first, second] = ['gave-up', 'win'].map((result) => attempt('2027-03-01', { result }));
    expect(
      partsOf([attempt('2027-02-28'), { ...first, result: null }, first, second], '2027-03-01'),
    ).toEqual([
      { game: 'memory', attempt: undefined },
      { game: 'velha', attempt: first },
    ]);
  });

  test('takes only real dates that have come', () => {
    const now = new Date(2027, 2, 1, 0, 5).getTime();
    const days = [
      '2027-03-01',
      '2027-02-28',
      '2027-03-02',
      '2027-02-29',
      '2027-2-3',
      '01/03/2027',
      '',
    ];
    expect(days.filter((day) => hasCome(day, now))).toEqual(['2027-03-01', '2027-02-28']);
  });
});
