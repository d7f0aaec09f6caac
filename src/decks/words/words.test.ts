import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { syllablesOf } from '../../core/syllables.ts';
import { asTable } from '../table.ts';
import { withPairsMade, wordsOfCards } from './cards.ts';
import { PAIR_KINDS } from './kinds.ts';
import { pairsOfList, pairsOfWords } from './pairs.ts';
import { PICKS, primerWords, topicsOf, wordsFor } from './primer.ts';
import { rhymeOf } from './rhyme.ts';

const made = (words, make, { lang = 'pt', pictures } = {}) =>
  pairsOfList(
    words.split(' ').map((word) => [word, word]),
    { make, pictures },
    lang,
  ).map((each) => (Array.isArray(each) ? each.join(' ') : each));

describe('syllables', () => {
  const SPLITS = `car-ro chu-va sa-ú-de a-be-lha i-lha pás-sa-ro ra-i-nha pneu lu-a quei-jo á-gua pin-guim U-ru-guai prai-a sa-iu ju-iz bair-ro
    ru-im mui-to cui-da-do co-e-lho le-ão li-mões his-tó-ria me-lan-ci-a nas-cer ex-ce-to a-tle-ta rit-mo trans-por-te sub-li-nhar psi-có-lo-go
    pro-i-bi-do ci-u-men-to sau-da-de vo-o tui-ui-ú MA-ÇÃ`;
  test.each(SPLITS.split(/\s+/))('%s', (split) => {
    expect(syllablesOf(split.replaceAll('-', '')).join('-')).toBe(split);
  });

  test('typed hyphens stay, and those of a compound are part of the word', () => {
    expect(
      made('his-tó-ri-a pia-no guarda-chuva Guar-da-rou-pa bem-te-vi meia-lua', 'syllables'),
    ).toEqual([
      'história his-tó-ri-a',
      'piano pia-no',
      'guarda-chuva guar-da-chu-va',
      'Guarda-roupa Guar-da-rou-pa',
      'bem-te-vi bem-te-vi',
      'meia-lua mei-a-lu-a',
    ]);
  });

  test.each(['pt', 'en'])('only Portuguese is split, in an interface in %s', (lang) => {
    const none = 'no-syllables';
    expect(made('cat time house cro-co-dile', 'syllables', { lang })).toEqual([
      none,
      none,
      none,
      'crocodile cro-co-dile',
    ]);
    expect(made('panela time bola pizza', 'syllables', { lang })).toEqual([
      'panela pa-ne-la',
      'time ti-me',
      'bola bo-la',
      none,
    ]);
  });

  test('no text loses a letter or breaks the making of a pair', () => {
    const word = fc.string({ unit: fc.constantFrom(...'aeiouãéqgnhrlsÇİß-. 1'), minLength: 1 });
    fc.assert(
      fc.property(word, fc.constantFrom(...PAIR_KINDS), (text, make) => {
        expect(syllablesOf(text).join('')).toBe(text);
        const [pair] = pairsOfList([[text, text]], { make }, 'pt');
        expect(pair).not.toContain(undefined);
      }),
    );
  });
});

describe('rhymes', () => {
  const rhyme = (pair) =>
    new Set(pair.split(' ').map((word) => rhymeOf(syllablesOf(word)))).size === 1;
  test.each([
    'gato sapato',
    'anel chapéu',
    'mesa beleza',
    'laço passo',
    'pão avião',
    'pudim pinguim',
    'café jacaré',
  ])('%s do', (pair) => expect(rhyme(pair)).toBe(true));
  test.each([
    'bola mala',
    'boca foca',
    'bola cebola',
    'vela estrela',
    'vovó vovô',
    'sofá maçã',
    'casa massa',
    'xícara arara',
  ])('%s do not', (pair) => expect(rhyme(pair)).toBe(false));

  test('each gives one pair, with a partner from the pictures if the list has none', () => {
    expect(made('gato uva pato rato lâmpada', 'rhymes')).toEqual([
      'gato pato',
      'uva luva',
      null,
      'rhyme-taken',
      'no-rhyme',
    ]);
  });
});

test('a gap fits one word of its deck', () => {
  expect(made('bola mala sol', 'missing-syllable')).toEqual([
    'bo-__ bola',
    'ma-__ mala',
    'one-syllable',
  ]);
  expect(made('bola mala bolo', 'missing-syllable')).toEqual([
    'no-gap',
    '__-la mala',
    '__-lo bolo',
  ]);
});

test('the other kinds', () => {
  expect(made('água bola saudade', 'first-letter', { pictures: true })).toEqual([
    '💧 A',
    '⚽ B',
    'no-picture',
  ]);
  expect(made('chuva Bola', 'first-syllable')).toEqual(['chuva CHU', 'Bola BO']);
  expect(made('maçã BOLA Ana', 'case')).toEqual(['MAÇÃ maçã', 'BOLA bola', 'ANA Ana']);
});

test('cards keep their ids and recordings, and pairs stay as they are', () => {
  const { cards } = asTable({
    name: 'A',
    pairs: [
      ['gato', 'gato'],
      ['sol', 'sun'],
      ['pato', 'pato'],
    ],
    media: [
      { face: 'gato', sound: 'g' },
      { face: 'pato', sound: 'p' },
    ],
  });
  const after = (make) => withPairsMade(cards, pairsOfWords(wordsOfCards(cards, 'pt'), { make }));
  const [gato, sol, pato] = cards;
  expect(after('rhymes')).toEqual([{ ...gato, back: pato.front }, sol]);
  expect(after('picture-word')[0]).toEqual({ ...gato, front: { text: '🐱' }, back: gato.front });
});

describe('words to teach', () => {
  const family = (id) => topicsOf('family', 'pt').find((topic) => topic.id === id);

  test('a family starts with each of its syllables, and every kind but the first letter fills a board', () => {
    const { usual } = wordsFor([family('BA')]);
    expect(new Set(usual.map(({ text }) => text.slice(0, 2)))).toEqual(
      new Set(['ba', 'be', 'bi', 'bo', 'bu']),
    );
    for (const make of ['picture-word', 'syllables', 'missing-syllable', 'case'])
      expect(new Set(pairsOfWords(usual, { make }).filter(Array.isArray).flat()).size).toBe(16);
  });

  test.each([
    ['CA', /^c[aou]/],
    ['CE', /c[eéêií]/],
    ['CHA', /ch/],
    ['LHA', /lh/],
    ['NHA', /nh/],
    ['RA', /^r/],
  ])('%s has its own sound alone', (id, pattern) => {
    const { usual } = wordsFor([family(id)]);
    expect(usual.filter(({ text }) => pattern.test(text))).toHaveLength(8);
  });

  test('every topic starts with enough for a game, and no picture or word is there twice', () => {
    for (const topic of PICKS.flatMap((pick) => topicsOf(pick, 'pt')))
      expect(wordsFor([topic]).usual.length, topic.title).toBeGreaterThan(1);
    for (const words of ['pt', 'en'].map(primerWords))
      expect(new Set(words.flatMap(({ face, text }) => [face, text])).size).toBe(2 * words.length);
  });
});

test("a family's own syllable is the one that is missing", () => {
  const { usual } = wordsFor(topicsOf('family', 'pt').filter(({ id }) => id === 'NHA'));
  const gaps = pairsOfWords(usual, { make: 'missing-syllable' }).map(([gap]) => gap);
  expect([gaps.length, gaps.filter((gap) => gap.includes('nh'))]).toEqual([8, []]);
});

test('a word typed twice, in any case, is one', () =>
  expect(made('bola BOLA Bola', 'missing-syllable')).toEqual(['__-la bola', null, null]));

test('compounds of single syllables keep their hyphens', () =>
  expect(made('pão-de-ló bem-me-quer', 'syllables')).toEqual([
    'pão-de-ló pão-de-ló',
    'bem-me-quer bem-me-quer',
  ]));
