import { expect, test } from 'vitest';
import { startMatch } from '../../../test/support/matches.ts';
import { writablePairs } from '../../core/spelling.ts';
import { keysFor, tilesFor } from './tiles.ts';

/** Asks the first `count` pairs, in order. */
function round(pairs, count = pairs.length) {
  const only = pairs.slice(0, count).map((pair) => ({ pair, asks: 0 }));
  const table = startMatch({
    ...{
      game: 'memory',
      round: 'write',
      rows: 1,
      cols: count,
      deck: { name: 'D', pairs },
      only,
      inOrder: true,
    },
    ...{ players: [{ kind: 'person', name: 'Ana' }], seed: null },
  });
  const answers = [];
  table.watch((_, events) => answers.push(...events));
  const write = async (...texts) => {
    for (const text of texts) await table.send({ type: 'write', text });
    return answers.map(({ prompt, ok }) => `${prompt} ${ok}`);
  };
  return { table, write, answers };
}

test('a missed card comes again, and is let go after three tries', async () => {
  const { table, write } = round([
    ['gato', 'cat'],
    ['cão', 'dog'],
  ]);
  expect(await write('cot', 'dog', '', 'kat')).toEqual([
    'gato false',
    'cão true',
    'gato false',
    'gato false',
  ]);
  expect(table.frame().view).toMatchObject({
    states: ['missed', 'first'],
    outcome: { result: 'win' },
  });
});

test("another card's answer to the same prompt is right, though that card was not dealt", async () =>
  expect(
    await round(
      [
        ['banco', 'bank'],
        ['Banco', 'bench'],
        ['mesa', 'table'],
      ],
      1,
    ).write('table', 'bench'),
  ).toEqual(['banco false', 'banco true']));

test('spaces count where the deck tells two words by them', async () =>
  expect(
    await round(
      [
        ['why', 'por que'],
        ['because', 'porque'],
      ],
      1,
    ).write('porque', 'Por  que'),
  ).toEqual(['why false', 'why true']));

test('an answer is clean text of a bounded length, and a hint gives a third of it', async () => {
  const { table, answers } = round([['casa', '(the) house / home']]);
  expect((await table.send({ type: 'write', text: 'a'.repeat(201) })).error.code).toBe(
    'answer-too-long',
  );
  await table.send({ type: 'hint' });
  await table.send({ type: 'write', text: '\x1b[31m=x\n' });
  expect([answers[0].hint.start, table.record.steps]).toEqual(['ho___', ['hint', { text: '=x' }]]);
});

test('tiles hold the word and two more, and tell neither its order nor its capital', () => {
  const { letters, syllables } = tilesFor('Carro');
  expect([letters.length, syllables.length]).toEqual([7, 4]);
  expect(syllables).toEqual(expect.arrayContaining(['car', 'ro']));
  expect(letters).toEqual(tilesFor('rocar').letters);
  expect(tilesFor('BOLA').syllables.join('')).toMatch(/^[A-Z]{8}$/);
});

test('a question that has its own choices is not asked without them', () => {
  const deck = {
    name: 'D',
    pairs: [
      ['Qual destes voa?', 'ema'],
      ['gato', 'cat'],
    ],
    wrong: [['tatu'], []],
  };
  const table = startMatch({
    game: 'memory',
    round: 'write',
    rows: 1,
    cols: 5,
    deck,
    players: [{ kind: 'person', name: 'Ana' }],
    seed: null,
  });
  expect(table.record.setup.pairs).toEqual([['gato', 'cat']]);
});

test('one accent brings the keys of all', () => {
  expect(keysFor(['avô']).others).toEqual(keysFor(['pé']).others);
  expect(keysFor(['niño', '3'])).toMatchObject({
    hasLetters: true,
    hasDigits: true,
    others: ['ñ'],
  });
});

test('a gap takes its piece or the whole word, and is never what must be written', async () => {
  const pairs = [
    ['__-GO-DE', 'BIGODE'],
    ['A-BE-__', 'ABELHA'],
    ['BO-__', 'BOLA'],
  ];
  expect(await round(pairs).write('bi', 'abelha', 'bo')).toEqual([
    '__-GO-DE true',
    'A-BE-__ true',
    'BO-__ false',
  ]);
  expect(writablePairs({ pairs: [['⚽', '__-la']] })).toEqual([]);
});

test('the keys are capitals where every answer is', () =>
  expect([['BO-LA'], ['Bola']].map((answers) => keysFor(answers).isUpper)).toEqual([true, false]));
