import { expect, test } from 'vitest';
import { DAY_MS, dayOf } from '../src/core/dates.ts';
import { classOn, listFile, PETS, pickFaces } from './support/classes.ts';
import { startServer } from './support/rooms.ts';
import { converse, run, tempFolder } from './support/run.ts';

function withDeck(pairs = PETS) {
  const home = tempFolder();
  run(`deck add ${listFile(pairs)} --yes`, { home });
  const progress = (env) => run('deck progress Bichos --player Ana --json', { home, env }).json;
  return { home, progress };
}

const of = (events, ...types) => events.filter(({ type }) => types.includes(type));

test('a line is the answer, even where it is a command, and else the command', () => {
  const { home, progress } = withDeck([
    ['quit', 'sair'],
    ['ajuda', 'help'],
    ['grandpa', 'avô'],
    ['livre', 'free'],
  ]);
  const input = ['SAIR', 'ajuda', 'help', 'avó', '', 'dica', 'avo\u0302', 'free'];
  const { events, status } = run('write --deck Bichos --player Ana --json', { home, input });
  expect(of(events, 'ask')[0]).toEqual({ type: 'ask', seat: 0, prompt: 'quit' });
  expect(
    of(events, 'answer').map(({ prompt, ok, near, right }) => [prompt, ok, near, right]),
  ).toEqual([
    ['quit', true, false, 'sair'],
    ['ajuda', true, false, 'help'],
    ['grandpa', false, true, 'avô'],
    ['livre', false, false, 'free'],
    ['grandpa', true, false, 'avô'],
    ['livre', true, false, 'free'],
  ]);
  expect([status, events.at(-1).type, of(events, 'hint').length]).toEqual([0, 'over', 1]);
  const [right, , missed] = progress();
  expect([right.state, missed.state, missed.due < right.due]).toEqual([
    'learning',
    'learning',
    true,
  ]);
  expect(run('escrever --deck Bichos --player Ana --json', { home }).events.at(-1)).toMatchObject({
    type: 'over',
    moves: 0,
  });
});

test('a round that is left is resumed, and asks the second side with --reverse', () => {
  const { home } = withDeck();
  expect(run('write --deck Bichos --reverse', { home, input: ['gato', 'sair'] }).stdout).toContain(
    'Escreva o par de dog',
  );
  expect(run('resume', { home, input: ['cao', 'desistir'] }).stdout).toContain(
    'Você escreveu c[a]o, e o certo é c[ã]o',
  );
});

test("study plays today's rounds, goes on where it was left, and remembers a test", async () => {
  const { home, progress } = withDeck();
  const answers = new Map(PETS);
  const first = converse('study --deck Bichos --player Ana --test 2099-01-01', { home });
  await pickFaces(first, PETS.slice(0, 6).flat());
  const asked = await first.next('ask');
  first.say(asked.choices.indexOf(answers.get(asked.prompt)) + 1);
  first.say('sair');
  expect(await first.exited).toBe(0);

  const talk = converse('estudar --deck Bichos --player Ana', { home });
  for (let ask = await talk.next('ask'); ask; ask = await talk.next('ask'))
    talk.say(
      ask.choices ? ask.choices.indexOf(answers.get(ask.prompt)) + 1 : answers.get(ask.prompt),
    );
  expect([of(talk.events, 'ask').length, of(talk.events, 'over').length]).toEqual([11, 2]);
  expect(talk.events.at(-1).message).toMatch(
    /Por hoje é só! Volte amanhã.\nFaltam \d+ dias para a prova/,
  );
  expect(progress().map(({ state }) => state)).toEqual([
    ...Array(6).fill('learning'),
    'new',
    'new',
  ]);
  expect(progress().at(-1)).toEqual({ pair: ['urso', 'bear'], state: 'new', due: null });
  expect(
    progress({ TZ: 'Pacific/Kiritimati' })[0].due > progress({ TZ: 'Pacific/Pago_Pago' })[0].due,
  ).toBe(true);
});

test('a date holds with no round after it, and a round is not resumed on a card that was mended', () => {
  const { home, progress } = withDeck([['casa', 'hause']]);
  const study = (flags, ...input) =>
    run(`study --deck Bichos --player Ana ${flags}`, { home, input }).stdout;
  study('', 'dica', 'sair');
  run(`deck add ${listFile([['casa', 'house']])} --yes --replace`, { home });
  expect(study('', 'house')).toContain('Certo! casa = house');
  const [before, test] = [progress()[0].due, dayOf(Date.now() + 2 * DAY_MS)];
  study(`--test ${test}`);
  expect([before, progress()[0].due]).toEqual([test, dayOf(Date.now() + DAY_MS)]);
  expect(
    [study(''), study('--test nenhuma'), study('')].map((said) => said.includes('prova')),
  ).toEqual([true, false, false]);
});

test('leaving before the first move says that the date of the test was not kept', () =>
  expect(run('study --deck palavras --test 2099-01-01', { input: ['sair'] }).stdout).toMatch(
    /não foi guardada.*\n$/,
  ));

test.each([
  ['study', '--deck'],
  ['study --deck animais', 'dois lados diferentes'],
  ['write --deck letras', 'Para escrever'],
  ['study --deck palavras --test 2020-01-01', 'de hoje em diante'],
  ['study --deck palavras --test sexta', '"sexta" não serve'],
  ['study --deck palavras --both --reverse', '--both'],
  ['deck progress nada', 'nada'],
])('%s is refused', (args, why) =>
  expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) }),
);

test('a live class gets what was written', async () => {
  const live = classOn((await startServer()).url, '--write');
  const [talk, answers] = [live.join('Ana'), new Map(PETS)];
  for (let ask = await talk.next('ask'); ask; ask = await talk.next('ask'))
    talk.say(ask.prompt === 'gato' ? 'kat' : answers.get(ask.prompt));
  const { pupils, words } = live.report();
  expect([pupils[0], words[0].takenFor]).toMatchObject([
    { finished: true, right: 7 },
    [{ face: 'kat', times: 3 }],
  ]);
});

test.each([
  ['write', ['gatu', '=1+1', 'dica', 'cat'], ['gatu', '=1+1']],
  ['choose', null, null],
])("homework of %s reaches the teacher's report", async (kind, lines, written) => {
  const home = tempFolder();
  const { link, assignment } = run(`class open --deck ${listFile()} --${kind} --size 1x8 --json`, {
    home,
  }).json;
  const [talk, answers] = [converse(['join', link, '--player', 'Ana']), new Map(PETS)];
  for (let ask = await talk.next('ask'); ask; ask = await talk.next('ask')) {
    const right = answers.get(ask.prompt);
    if (ask.choices)
      talk.say(ask.choices.findIndex((face) => (face === right) !== (ask.prompt === 'gato')) + 1);
    else talk.say(ask.prompt === 'gato' ? lines.shift() : right);
  }
  run('class add -', { home, input: of(talk.events, 'result')[0].message });
  const { pupils, words } = run(`class show ${assignment} --json`, { home }).json;
  expect([pupils[0], words[0].pair]).toMatchObject([
    { finished: true, right: 7, outOf: 8 },
    ['gato', 'cat'],
  ]);
  if (written) expect(JSON.stringify(words[0].takenFor)).toMatch(/gatu.*=1\+1/);
});
