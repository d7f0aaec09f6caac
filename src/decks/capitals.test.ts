import { expect, test } from 'vitest';
import { inCapitals } from './capitals.ts';
import { asTable, cardsAfter, toPlay, toRows } from './table.ts';

const list = {
  name: 'Família',
  pairs: [
    ['📷 vovó', 'vovó'],
    ['⚽', 'bola'],
    ['A', 'a'],
  ],
  wrong: [[], ['mala'], []],
  media: [
    { face: '📷 vovó', photo: 'p' },
    { face: 'bola', sound: 's' },
  ],
};
const table = asTable({ ...list, capitals: true });
const CAPITALS = [
  ['📷 VOVÓ', 'VOVÓ'],
  ['⚽', 'BOLA'],
  ['A', 'a'],
];

test('a table in capitals deals them, with its ids and files, and keeps what was typed', () => {
  expect(toPlay(table)).toMatchObject({
    pairs: CAPITALS,
    wrong: [[], ['MALA'], []],
    ids: table.cards.map(({ id }) => id),
    media: [
      { face: '📷 VOVÓ', photo: 'p' },
      { face: 'BOLA', sound: 's' },
    ],
  });
  expect(toRows(table).pairs).toEqual(CAPITALS);
  expect(toPlay({ ...table, capitals: false }).pairs).toEqual(list.pairs);
});

test('a list finds its cards again in either case', () => {
  for (const pairs of [list.pairs, CAPITALS])
    expect(cardsAfter(table, { name: '', pairs }, () => 'new')).toEqual(table.cards);
});

test('two photos that only case tells apart stay two', () => {
  const media = [
    { face: '📷 Rosa', photo: 'girl' },
    { face: '📷 rosa', photo: 'flower' },
  ];
  const deck = inCapitals({
    name: '',
    pairs: [
      ['📷 Rosa', 'aluna'],
      ['📷 rosa', 'flor'],
    ],
    media,
  });
  expect(deck).toMatchObject({
    pairs: [
      ['📷 Rosa', 'ALUNA'],
      ['📷 rosa', 'FLOR'],
    ],
    media,
  });
});
