import { expect, test } from 'vitest';
import {
  computer,
  memoryPlan,
  person,
  pickAll,
  solutionOf,
  startMatch,
  velhaPlan,
} from '../../test/support/matches.ts';
import { consolationOf, kindState } from './consolation.ts';
import { stateLine } from './narration.ts';

const wentWell = (match) => consolationOf(match.frame(), 'pt')?.feats.map(({ text }) => text);

test('a loser is told of their own blocks and attacks, and of none that were not made', async () => {
  // O blocks at 2 and at 7, and X wins by its other line.
  const fought = await pickAll(startMatch(velhaPlan()), [0, 3, 1, 2, 4, 7, 8]);
  expect(consolationOf(fought.frame(), 'pt').seat).toBe(1);
  expect(wentWell(fought)).toEqual(['2 bloqueios', 'Jogou até o fim']);
  expect(wentWell(await pickAll(startMatch(velhaPlan()), [0, 3, 1, 4, 2]))).toEqual([
    '1 ataque',
    'Jogou até o fim',
  ]);
  expect(wentWell(await pickAll(startMatch(velhaPlan()), [0, 3, 1, 8, 2]))).toEqual([
    'Jogou até o fim',
  ]);
});

test.each([
  [false, ['2 pares achados', '1 par lembrado', '2 pares seguidos']],
  [true, ['2 pares achados', '2 pares seguidos', '5 cartas novas']],
])('a lucky pair is not a remembered one, nor is any after a hint (%s)', async (isHelped, told) => {
  const match = startMatch(memoryPlan());
  const [a, a2, b, , c, c2] = solutionOf(match.record.setup);
  if (isHelped) await match.send({ type: 'hint' });
  await pickAll(match, [a, b, a2, a, c, c2]);
  expect(wentWell(match)).toBeUndefined();
  await match.send({ type: 'withdraw' });
  expect(wentWell(match)).toEqual(told);
  expect(kindState(match.frame(), 'pt')).toBe('Paramos por aqui. Veja os pares.');
  expect(stateLine(match.frame(), 'pt')).toMatch(/^Derrota/);
});

test('a winner is not consoled, and nothing is made up for one who gives up at once', async () => {
  const won = startMatch(memoryPlan());
  await pickAll(won, solutionOf(won.record.setup));
  const left = startMatch(velhaPlan({ players: [person('Ana'), computer('easy')] }));
  await left.send({ type: 'withdraw' });
  expect([won, left].map(wentWell)).toEqual([undefined, undefined]);
});
