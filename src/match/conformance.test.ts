import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memoryPlan, person, startMatch, testHost, velhaPlan } from '../../test/support/matches.ts';
import { range } from '../core/lists.ts';
import { seededRandom, shuffle } from '../core/random.ts';
import { parseRecord } from './parse-record.ts';
import { eventsUpTo, lastPosition } from './position.ts';

const side = (min, max) => fc.integer({ min, max });

const PLANS = {
  velha: fc.tuple(side(3, 6), side(3, 6)).map(([rows, cols]) => velhaPlan({ rows, cols, line: 3 })),
  memory: fc.tuple(side(1, 2), side(2, 5), side(1, 4)).map(([half, cols, seats]) =>
    memoryPlan({
      rows: 2 * half,
      cols,
      mode: half * cols < 8 ? 'practice' : 'standard',
      players: range(seats).map((n) => person(`P${n}`)),
    }),
  ),
};

const choices = fc.array(fc.nat(1000), { maxLength: 80, size: 'max' });

async function played(plan, seed, picks, each = async () => {}) {
  const table = startMatch(plan, testHost(seed));
  for (const choice of picks) {
    const { legal } = table.frame().view;
    await each(table);
    if (legal.length === 0) break;
    expect((await table.send({ type: 'pick', cells: [legal[choice % legal.length]] })).ok).toBe(
      true,
    );
  }
  return table;
}

describe.each(Object.entries(PLANS))('%s', (_, plans) => {
  const holds = (check) =>
    fc.assert(fc.asyncProperty(plans, fc.string(), choices, check), { numRuns: 40 });

  test('a cell that is not legal is refused and changes nothing', () =>
    holds(async (plan, seed, picks) => {
      await played(plan, seed, picks.slice(0, 25), async (table) => {
        const before = table.frame();
        const cells = [-1, 0.5, ...range(plan.rows * plan.cols + 1)].filter(
          (cell) => !before.view.legal.includes(cell),
        );
        for (const cell of cells)
          expect((await table.send({ type: 'pick', cells: [cell] })).ok).toBe(false);
        expect(table.frame()).toEqual(before);
      });
    }));

  test('there is a legal cell exactly until the match is over', () =>
    holds(async (plan, seed, picks) => {
      await played(plan, seed, picks, async (table) => {
        const { legal, outcome } = table.frame().view;
        expect(legal.length === 0).toBe(outcome !== null);
      });
    }));

  test('a record survives JSON and replays to the same view', () =>
    holds(async (plan, seed, picks) => {
      const table = await played(plan, seed, picks);
      const { record, position } = parseRecord(JSON.parse(JSON.stringify(table.record))).value;
      expect(record).toEqual(table.record);
      expect(position.view()).toEqual(table.frame().view);
    }));
});

test('reshuffling the unseen cards changes no byte of any view or event', () =>
  fc.assert(
    fc.asyncProperty(PLANS.memory, fc.string(), choices, async (plan, seed, picks) => {
      const { record } = await played(plan, seed, picks.slice(0, 8));
      fc.pre(!lastPosition(record).view().outcome);
      const unseen = shuffle(
        record.setup.cards.filter((_, cell) => !record.steps.includes(cell)),
        seededRandom(seed),
      );
      const cards = record.setup.cards.map((face, cell) =>
        record.steps.includes(cell) ? face : unseen.pop(),
      );
      const shown = (position) => JSON.stringify([position.view(), eventsUpTo(position)]);
      expect(shown(lastPosition({ ...record, setup: { ...record.setup, cards } }))).toBe(
        shown(lastPosition(record)),
      );
    }),
  ));
