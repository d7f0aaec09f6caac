import { expect, test } from 'vitest';
import { actionName, actionsOf } from '../src/app/actions.ts';
import { Presenter } from '../src/app/presenter.ts';
import { untilTurn } from '../src/match/live-match.ts';
import { parseRecord } from '../src/match/parse-record.ts';
import {
  computer,
  memoryPlan,
  person,
  pickAll,
  solutionOf,
  startMatch,
  velhaPlan,
} from './support/matches.ts';
import { converse, playMemory, run, tempFolder } from './support/run.ts';

const two = [person('Vovó'), person('Ana')];

test('together, people take a move each and share one unranked win', async () => {
  const home = tempFolder();
  const talk = converse('memoria --together --player Ana --player Vovó', { home });
  expect(await playMemory(talk)).toMatchObject({ result: 'win', winner: null });
  const seats = talk.events.filter(({ type }) => type === 'pair').map(({ seat }) => seat);
  expect(seats).toEqual(seats.map((_, move) => move % 2));
  await talk.exited;
  expect(run('history --json', { home }).json).toMatchObject([
    { table: '4x4/together', ranked: false, winner: null },
  ]);
  expect([run('ranking --json', { home }).json, run('history', { home }).stdout]).toEqual([
    [],
    expect.stringContaining('Juntos'),
  ]);
  expect(run('replay', { home }).stdout).toContain('Vocês conseguiram!');
});

test('a team plays again, where rivals have a rematch', () =>
  expect(
    [true, undefined].map((together) =>
      actionName('rematch', startMatch(memoryPlan({ players: two, together })).frame(), 'pt'),
    ),
  ).toEqual(['de novo', 'revanche']));

test('line mode gives a team one score', () =>
  expect(
    run('memoria --together --player A --player B --plain', { input: ['sair'] }).stdout,
  ).toContain('Pares: 0/8'));

test('nobody wins when one of a team of two stops', () =>
  expect(
    run('memoria --together --player A --player B --json', { input: ['resign'] }).events.at(-1),
  ).toMatchObject({
    result: 'loss',
    winner: null,
  }));

test.each(['--player A', '--level easy', '--player A --server http://127.0.0.1:1'])(
  '--together with %s is refused',
  (flags) =>
    expect(run(`memoria --together ${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/juntos|--together/),
    }),
);

test('a heart is a miss that keeps the turn; they come back each turn, and follow their player into a rematch', async () => {
  const table = startMatch(memoryPlan({ players: two, hearts: [0, 2] }));
  const cells = solutionOf(table.record.setup);
  const after = [];
  for (let miss = 0; miss < 5; miss++) {
    const { turn, hearts } = (await pickAll(table, [cells[0], cells[2]])).frame().view;
    after.push(`${turn} ${hearts[1][0]}`);
  }
  expect(after).toEqual(['1 2', '1 1', '1 0', '0 2', '1 2']);
  await pickAll(table, cells);
  expect([
    table.frame().unranked,
    parseRecord(table.record).value.position.view().outcome.winner,
  ]).toEqual(['hearts', 1]);
  await table.send({ type: 'rematch' });
  expect([table.record.players[0].name, table.record.setup.hearts]).toEqual(['Ana', [2, 0]]);
});

test.each([
  [[person('Ana'), person('Bia')], 'Nova partida! Agora Bia é X, e começa.'],
  [[person('Ana'), computer('easy')], 'Nova partida! Agora você é O.'],
])('a rematch says who is X now', async (players, said) => {
  const table = startMatch(velhaPlan({ players }));
  const presenter = new Presenter(table, { lang: () => 'pt', later: () => () => {}, show() {} });
  await table.send({ type: 'withdraw' });
  await table.send({ type: 'rematch' });
  await untilTurn(table);
  expect(presenter.scene.message.text).toBe(said);
});

test('undo is offered only once a person has a move to take back', async () => {
  const table = startMatch(velhaPlan({ players: [computer('easy'), person('Ana')] }));
  const { view } = await untilTurn(table);
  expect(actionsOf(table.frame())).not.toContain('undo');
  await pickAll(table, [view.legal[0]]);
  expect(actionsOf(table.frame())).toContain('undo');
});
