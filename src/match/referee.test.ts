import { expect, test, vi } from 'vitest';
import {
  computer,
  memoryPlan,
  person,
  pickAll,
  solutionOf,
  startMatch,
  testHost,
  velhaPlan,
} from '../../test/support/matches.ts';
import { untilTurn } from './live-match.ts';
import { Referee } from './referee.ts';

const against = (level, extra = {}) =>
  velhaPlan({ players: [person('Ana'), computer(level)], ...extra });

test('a move is stored before it is published', async () => {
  const host = testHost();
  const table = startMatch(velhaPlan(), host);
  const storedAtPublish = [];
  table.watch(() => storedAtPublish.push(host.saved.at(-1)?.record.steps));
  await pickAll(table, [4, 0]);
  expect(storedAtPublish).toEqual([[4], [4, 0]]);
});

test('the host is told the computer’s cell before it is played, and no watcher is', async () => {
  const told = [];
  const host = testHost('host', { glance: async (...given) => void told.push(given) });
  const table = startMatch(against('hard'), host);
  table.watch((_, events) => told.push(...events.map(({ type, cell }) => `${type} ${cell}`)));
  await pickAll(table, [0]);
  await untilTurn(table);
  expect(told).toEqual(['mark 0', [4], 'mark 4']);
});

test('nothing is stored until a person picks or resigns', async () => {
  const host = testHost();
  const table = startMatch(velhaPlan({ players: [computer('hard'), person('Ana')] }), host);
  expect((await untilTurn(table)).view.moves).toBe(1);
  await table.send({ type: 'hint' });
  expect(host.saved).toEqual([]);
  await table.send({ type: 'withdraw' });
  expect(host.saved[0].summary.outcome).toEqual({ result: 'win', winner: 0 });
});

test('two cards on one line are refused whole', async () => {
  const table = startMatch(memoryPlan());
  expect((await table.send({ type: 'pick', cells: [3, 3] })).error.code).toBe('card-turned');
  expect(table.record.steps).toEqual([]);
});

test('a stored match that one of three ended by resigning is won by the best of the others', async () => {
  const table = startMatch(memoryPlan({ players: ['A', 'B', 'C'].map(person) }));
  const cells = solutionOf(table.record.setup);
  const miss = cells.slice(-3, -1);
  await pickAll(table, [...cells.slice(0, 4), ...miss, ...miss, ...cells.slice(4, 6), ...miss]);
  const record = { ...table.record, ending: { kind: 'resign', seats: [table.frame().view.turn] } };
  expect(Referee.resume(record, testHost()).frame().view).toMatchObject({
    scores: [2, 0, 1],
    outcome: { result: 'win', winner: 2 },
  });
});

test('a rematch is a clean match in which the other player is X', async () => {
  const table = await pickAll(startMatch(velhaPlan()), [0, 3, 1, 4, 2]);
  const { id } = table.frame();
  await table.send({ type: 'rematch' });
  expect(table.frame()).toMatchObject({
    players: [person('Bia'), person('Ana')],
    view: { moves: 0, outcome: null },
  });
  expect(table.frame().id).not.toBe(id);
});

test("undo goes back to the person's turn and unranks the match", async () => {
  const table = startMatch(against('hard'));
  expect((await table.send({ type: 'undo' })).error.code).toBe('nothing-to-undo');
  await untilTurn(await pickAll(table, [0]));
  await table.send({ type: 'undo' });
  expect(table.frame()).toMatchObject({ unranked: 'help', awaiting: true, view: { moves: 0 } });
  expect(table.record.steps).toEqual([0, 4, 'undo', 'undo']);
});

test('undo cancels the computer while it thinks', async () => {
  const cancel = vi.fn();
  const table = startMatch(
    against('hard'),
    testHost('a', { think: () => ({ answer: new Promise(() => {}), cancel }) }),
  );
  await pickAll(table, [0]);
  expect((await table.send({ type: 'pick', cells: [1] })).error.code).toBe('not-your-turn');
  await table.send({ type: 'undo' });
  expect(cancel).toHaveBeenCalled();
  expect(table.frame().view.moves).toBe(0);
});

test("a seed repeats the computer's choices, across a resume too", async () => {
  const playOut = async (hostSeed, resumes) => {
    let table = startMatch(against('easy', { seed: 'x' }), testHost(hostSeed));
    while (!(await untilTurn(table)).view.outcome) {
      if (resumes) table = Referee.resume(table.record, testHost(`${hostSeed}+`));
      await pickAll(table, table.frame().view.legal.slice(0, 1));
    }
    return table.record.steps;
  };
  expect(await playOut('a', true)).toEqual(await playOut('b', false));
});

test('a conflict halts the match without showing the move', async () => {
  const table = startMatch(
    velhaPlan(),
    testHost('a', { save: async () => ({ status: 'taken-over' }) }),
  );
  expect((await table.send({ type: 'pick', cells: [0] })).error.code).toBe('taken-over');
  expect(table.frame()).toMatchObject({ awaiting: false, view: { moves: 0 } });
});
