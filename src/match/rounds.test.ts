import { expect, test } from 'vitest';
import { PETS } from '../../test/support/classes.ts';
import { memoryPlan, pickAll, startMatch, testHost } from '../../test/support/matches.ts';
import { pairsWithout } from '../core/pairs.ts';

const deck = { name: 'Bichos', pairs: PETS };

async function finish(table, wrong = []) {
  const { cards, pairs } = table.record.setup;
  await pickAll(
    table,
    [...wrong, ...pairs.flat()].map((face) => cards.indexOf(face)),
  );
  return pairs;
}

test.each(['a', 'b', 'c'])(
  'rounds go through a whole deck, and then the misses are practised (%s)',
  async (seed) => {
    const table = startMatch(
      memoryPlan({ deck, rows: 2, cols: 3, mode: 'practice', open: true }),
      testHost(seed),
    );
    const missed = table.record.setup.pairs.slice(0, 2);
    const seen = [
      ...(await finish(
        table,
        missed.map(([face]) => face),
      )),
    ];
    for (const unseen of [5, 2]) {
      expect(table.frame().sequels).toEqual({ unseen, missed: 2, total: 8 });
      await table.send({ type: 'rematch', sequel: 'unseen' });
      if (unseen === 5) expect(pairsWithout(table.record.setup.pairs, seen)).toHaveLength(3);
      seen.push(...(await finish(table)));
    }
    expect([pairsWithout(PETS, seen), table.frame().sequels.unseen]).toEqual([[], 0]);
  },
);

test('practice deals the missed pairs alone, and what is then got right is missed no more', async () => {
  const table = startMatch(memoryPlan({ deck, open: true }));
  await finish(table, ['gato', 'dog', 'gato', 'fish']);
  await table.send({ type: 'rematch', sequel: 'missed' });
  expect(table.frame()).toMatchObject({ shrunk: false, view: { rows: 2, cols: 3, limit: null } });
  expect((await finish(table)).sort()).toEqual(PETS.slice(0, 3).sort());
  expect(table.frame().sequels).toEqual({ unseen: 0, missed: 0, total: 8 });
  await table.send({ type: 'rematch' });
  expect(table.frame().view.faces).toHaveLength(16);
});
