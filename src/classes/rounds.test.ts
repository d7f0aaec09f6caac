import { expect, test } from 'vitest';
import { enrolmentWith, PETS, workOf } from '../../test/support/classes.ts';
import { STORES } from '../../test/support/household.ts';
import { pickAll, startMatch, testHost } from '../../test/support/matches.ts';
import { playRound } from '../../test/support/studying.ts';
import { assignedPlan, attemptPlan } from '../app/pupil.ts';
import { pairsWithout } from '../core/pairs.ts';
import { Outbox, PupilMatch } from '../online/client/outbox.ts';

function pupilAt(activity, seed) {
  const outbox = new Outbox(enrolmentWith(workOf(activity), 'Ana', []), STORES.IndexedDB());
  return new PupilMatch(
    startMatch(attemptPlan(outbox.enrolment), outbox.over(testHost(seed))),
    outbox,
  );
}

async function finish({ referee }, wrong = []) {
  const { cards, pairs } = referee.record.setup;
  await pickAll(
    referee,
    [...wrong, ...pairs.flat()].map((face) => cards.indexOf(face)),
  );
  return pairs;
}

test.each(['a', 'b', 'c'])("a pupil's rounds go through a whole deck (%s)", async (seed) => {
  const match = pupilAt({ cols: 3 }, seed);
  const missed = match.referee.record.setup.pairs.slice(0, 2);
  const seen = [
    ...(await finish(
      match,
      missed.map(([face]) => face),
    )),
  ];
  for (const unseen of [5, 2]) {
    expect(match.frame().sequels).toEqual({ unseen, missed: 2, total: 8 });
    await match.send({ type: 'rematch', sequel: 'unseen' });
    seen.push(...(await finish(match)));
  }
  expect([pairsWithout(PETS, seen), match.frame().sequels.unseen]).toEqual([[], 0]);
});

test('practice deals the missed pairs alone, and what is then got right is missed no more', async () => {
  const match = pupilAt({ rows: 4, cols: 4 });
  await finish(match, ['gato', 'dog', 'gato', 'fish']);
  await match.send({ type: 'rematch', sequel: 'missed' });
  expect(match.frame()).toMatchObject({ shrunk: false, view: { rows: 2, cols: 3, limit: null } });
  expect((await finish(match)).sort()).toEqual(PETS.slice(0, 3).sort());
  expect(match.frame().sequels).toEqual({ unseen: 0, missed: 0, total: 8 });
  await match.send({ type: 'rematch' });
  expect(match.frame().view.faces).toHaveLength(16);
});

test.each(['write', 'choose'])(
  'so it is in %s, and outside a class there are no such rounds',
  async (kind) => {
    const activity = { kind, rows: 1, cols: 8 };
    const match = pupilAt(activity);
    await playRound(match.referee, ([face]) => face !== 'gato');
    await match.send({ type: 'rematch', sequel: 'missed' });
    expect(match.referee.record.setup.pairs).toEqual([['gato', 'cat']]);
    const alone = await playRound(startMatch(assignedPlan(workOf(activity), 'Ana')), () => false);
    expect(alone.frame().sequels).toBeUndefined();
  },
);
