import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeDeck } from '../src/decks/link.ts';
import { run, tempFolder } from './support/run.ts';

const show = (input, flags) => run(`deck show - --json ${flags}`, { input });

test('--make syllables splits single words, with or without pictures', () => {
  expect(show(['bola', 'saúde'], '--make syllables').json.pairs).toEqual([
    ['bola', 'bo-la'],
    ['saúde', 'sa-ú-de'],
  ]);
  expect(show(['bola', 'saúde'], '--make syllables --pictures').json).toMatchObject({
    pairs: [['⚽', 'bo-la']],
    skipped: [{ line: 2, reason: 'no-picture' }],
  });
});

test.each(['bo-la\nca-sa\nri-o', 'bola, casa, rio'])('with --make, %j is three words', (list) => {
  expect(show(list, '--make syllables').json).toMatchObject({
    pairs: [
      ['bola', 'bo-la'],
      ['casa', 'ca-sa'],
      ['rio', 'ri-o'],
    ],
    doubts: [],
  });
});

test('says what it cannot make', () => {
  const english = run('deck show - --make syllables', { input: ['cat', 'table'] });
  expect([english.status, english.stderr]).toEqual([
    1,
    expect.stringContaining('não parece português'),
  ]);
  expect(show(['gato - cat'], '--make rhymes').json.notes).toMatchObject([
    { code: 'no-single-words' },
  ]);
  expect(run('deck show - --make first-letter', { input: ['bola', 'bule'] }).stdout).toContain(
    'a mesma resposta, "B"',
  );
  for (const flags of ['--make case --pictures', '--make soup'])
    expect(show(['bola'], flags).status).toBe(2);
});

test('a deck saved in capitals has them in a quiz, a link and an export, until they are taken off', () => {
  const [home, other] = [tempFolder(), tempFolder()];
  const add = (flag) =>
    run(`deck add - --name B --make syllables ${flag}`, { home, input: ['bola', 'bule'] });
  const pairsIn = (home, deck = 'B') => run(['deck', 'show', deck, '--json'], { home }).json.pairs;
  const capitals = [
    ['BOLA', 'BO-LA'],
    ['BULE', 'BU-LE'],
  ];
  add('--capitals');
  add('--replace');
  expect(pairsIn(home)).toEqual(capitals);

  const quiz = run('velha --deck B --json --player A --player B', { home, input: ['5'] });
  expect(quiz.events.find(({ type }) => type === 'ask').choices.sort()).toEqual(['BO-LA', 'BU-LE']);
  const [{ link }] = run('class open --deck B --json', { home }).events;
  expect(decodeDeck(link.split('/').at(-1)).value.pairs).toEqual(capitals);
  const [sheet, archive] = ['b.xlsx', 'all.json'].map((name) => join(other, name));
  run(['deck', 'export', 'B', '--output', sheet], { home });
  expect(pairsIn(other, sheet)).toEqual(capitals);
  run(['export', '--output', archive], { home });
  run(['import', archive], { home: other });
  expect(pairsIn(other)).toEqual(capitals);

  add('--no-capitals');
  expect(pairsIn(home)[0]).toEqual(['bola', 'bo-la']);
});
