import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { familyDeck } from '../../test/support/media.ts';
import { cardOf } from '../core/media.ts';
import {
  combined,
  moved,
  pasted,
  splitByGroup,
  withAnswer,
  withCell,
  withPhoto,
  withPhotoMate,
  withPicture,
  withSidesSwapped,
} from './edits.ts';
import { patchBetween, patched } from './patch.ts';
import { asTable, blankCard, toPlay, toRows } from './table.ts';

let made = 0;
const newId = () => `new${made++}`;
const hash = (letter) => letter.repeat(32);
const card = (id, front, back = '', more = {}) => ({
  ...blankCard(id),
  front: { text: front },
  back: { text: back },
  ...more,
});
const tableOf = (cards, name = 'T') => ({ id: name, name, folder: '', cards });
const photoCard = (id, name) => ({ ...card(id, '', name), front: { text: '', photo: hash(id) } });
const photosByName = (cards) => {
  const { pairs, media } = toPlay(tableOf(cards));
  return Object.fromEntries(pairs.map(([photo, name]) => [name, cardOf(media, photo).photo]));
};

const word = fc.constantFrom('', 'gato', 'cat', 'Ana', 'ana', '🐶', 'x'.repeat(201));
const place = fc.nat(6);
const edit = fc.oneof(
  fc.tuple(place, fc.constantFrom('front', 'back', 'group', 0, 2), word).map(
    ([at, column, text]) =>
      (cards) =>
        cards.map((card, each) => (each === at ? withCell(card, column, text) : card)),
  ),
  fc.tuple(place, place).map(
    ([from, to]) =>
      (cards) =>
        moved(cards, from, to),
  ),
  place.map((at) => (cards) => cards.filter((_, each) => each !== at)),
  fc.tuple(place, fc.array(fc.tuple(word, word), { minLength: 1, maxLength: 3 })).map(
    ([at, block]) =>
      (cards) =>
        pasted(cards, Math.min(at, cards.length), ['front', 'back'], block, newId).cards,
  ),
);
const edits = fc.array(edit, { maxLength: 6 });
const START = tableOf([
  photoCard('a', 'Ana'),
  photoCard('b', 'Bia'),
  card('c', 'cão', 'dog'),
  photoCard('d', 'Ana'),
  card('e', 'sol'),
]);
const after = (changes, table = START) => ({
  ...table,
  cards: changes.reduce((cards, change) => change(cards), table.cards),
});

describe('a table', () => {
  test('deals each photo with its own card, whatever is edited around it', () =>
    fc.assert(
      fc.property(edits, (changes) => {
        const { pairs, ids, media } = toPlay(after(changes));
        const photos = pairs.map(([front]) => cardOf(media, front).photo);
        expect(photos).toEqual(ids.map((id) => (/^[abd]$/.test(id) ? hash(id) : undefined)));
      }),
    ));

  test('made from a deck deals that deck', () =>
    fc.assert(
      fc.property(edits, (changes) => {
        const deck = toPlay(after(changes));
        expect(toPlay(asTable(deck))).toEqual(deck);
      }),
    ));

  test('made from a deck of format 2 has the same ids each time', () => {
    const { deck } = familyDeck(['Ana', 'Bia']);
    expect(asTable(structuredClone(deck))).toEqual(asTable(deck));
    expect(toPlay(asTable(deck))).toMatchObject(deck);
  });

  test('never plays a recording for other words', () => {
    const spoken = {
      ...card('a', '', 'gato'),
      front: { text: 'cat', sound: { hash: hash('s'), says: 'cat' } },
    };
    const soundOf = (text) =>
      cardOf(toPlay(tableOf([withCell(spoken, 'front', text)])).media, text).sound;
    expect(['cat', 'Cat', 'dog'].map(soundOf)).toEqual([hash('s'), hash('s'), undefined]);
  });

  test('keeps a text that is too long, and does not deal it', () => {
    const table = tableOf([card('a', 'x'.repeat(201), 'b'), card('b', 'x'.repeat(200), 'b')]);
    expect(toPlay(table).ids).toEqual(['b']);
  });
});

describe('a patch', () => {
  test('makes a change, and its reverse undoes it', () =>
    fc.assert(
      fc.property(edits, (changes) => {
        const changed = after(changes);
        expect(patched(START, patchBetween(START, changed))).toEqual(changed);
        expect(patched(changed, patchBetween(changed, START))).toEqual(START);
      }),
    ));

  test('keeps every card that another window added, and is harmless a second time', () =>
    fc.assert(
      fc.property(edits, edits, (mine, theirs) => {
        const [stored, patch] = [after(theirs), patchBetween(START, after(mine))];
        const merged = patched(stored, patch);
        expect(merged.cards).toEqual(
          expect.arrayContaining(stored.cards.filter(({ id }) => id.startsWith('new'))),
        );
        expect(new Set(merged.cards.map(({ id }) => id)).size).toBe(merged.cards.length);
        expect(patched(merged, patch)).toEqual(merged);
      }),
    ));
});

const swapped = (cards) => withSidesSwapped(tableOf(cards)).cards;
const typing = (column, text) => (cards) => cards.map((card) => withCell(card, column, text));

test.each([
  [
    'a photo on the same side',
    typing('front', 'Cão'),
    (cards) => [{ ...cards[0], front: { ...cards[0].front, photo: hash('p') } }],
    { front: { text: 'cão', photo: hash('p') } },
  ],
  ['the next wrong choice', typing(0, 'cat'), typing(1, 'rat'), { wrong: ['', 'rat'] }],
  ['the same cell', typing('back', 'hound'), typing('back', 'pup'), { back: { text: 'pup' } }],
  [
    'swapped sides',
    typing('front', 'cachorro'),
    swapped,
    { front: { text: 'dog' }, back: { text: 'cachorro' } },
  ],
  [
    'the back of a new row',
    (cards) => [card('n', 'mar'), ...cards],
    typing('back', 'sea'),
    { id: 'n', front: { text: '' }, back: { text: 'sea' } },
  ],
])("an undo leaves another window's work on %s", (_, mine, theirs, expected) => {
  const start = tableOf([card('c', 'cão', 'dog')]);
  const undo = patchBetween(after([mine], start), start);
  expect(patched(after([mine, theirs], start), undo, 'table').cards[0]).toMatchObject(expected);
});

test('a question with a side missing is not dealt, and still goes in a spreadsheet', () => {
  const table = tableOf([
    card('a', 'Peru?', '', { wrong: ['Lima', 'Quito'] }),
    card('b', '', 'Lima', { wrong: ['Quito'] }),
  ]);
  expect([toPlay(table).pairs, toRows(table).pairs]).toEqual([
    [],
    [
      ['Peru?', ''],
      ['', 'Lima'],
    ],
  ]);
  expect(toPlay(tableOf([withAnswer(table.cards[0], 0)]))).toMatchObject({
    pairs: [['Peru?', 'Lima']],
    wrong: [['Quito']],
  });
});

test('groups that differ in case are one, and an empty row is in none', () => {
  const cards = [
    card('a', 'a', '', { group: 'Bichos' }),
    card('b', ''),
    card('c', 'c', '', { group: 'bichos' }),
  ];
  expect(splitByGroup(tableOf(cards), newId).map(({ name }) => name)).toEqual(['T: Bichos']);
});

test('combined decks speak only a language that both gave a side', () => {
  const [a, b] = ['en-US', 'fr-FR'].map((voice) => ({ ...START, voices: ['pt-BR', voice] }));
  expect(combined(a, b, newId).voices).toEqual(['pt-BR', null]);
});

describe('pasting', () => {
  test('translations beside a photo that has its own name replaces them', () => {
    const cards = [{ ...card('a', '', 'cat'), front: { text: 'gato', photo: hash('a') } }];
    expect(pasted(cards, 0, ['back'], [['chat']], newId)).toMatchObject({
      cards: [{ id: 'a', back: { text: 'chat' } }],
      replaced: 1,
    });
  });
  const photos = [photoCard('a', 'Ana'), photoCard('b', 'Bia')];

  test('names in another order leaves each photo with its own', () => {
    const { cards } = pasted(photos, 0, ['back'], [['Bia'], ['Ana']], newId);
    expect(photosByName(cards.slice(2))).toEqual({ Ana: hash('a'), Bia: hash('b') });
  });

  test('names beside photos that had none names them', () => {
    const { cards } = pasted(
      [photoCard('a', ''), photoCard('b', '')],
      0,
      ['back'],
      [['Ana'], ['Bia']],
      newId,
    );
    expect(photosByName(cards)).toEqual({ Ana: hash('a'), Bia: hash('b') });
  });

  test('over both sides makes another card, and over one side mends it', () => {
    const cards = [card('a', 'gato', 'cta'), card('b', 'cão', 'dog')];
    const block = [
      ['gato', 'cat'],
      ['sol', 'sun'],
      ['lua', 'moon'],
    ];
    const ids = pasted(cards, 0, ['front', 'back'], block, () => 'other').cards.map(({ id }) => id);
    expect(ids).toEqual(['a', 'other', 'other']);
  });
});

test('swapping sides takes files and voices along, and leaves a question as it is', () => {
  const question = card('q', '7×8', '56', { wrong: ['54'] });
  const swapped = withSidesSwapped({
    ...tableOf([photoCard('a', 'Ana'), question]),
    voices: [null, 'pt-BR'],
  });
  expect(swapped).toMatchObject({
    voices: ['pt-BR', null],
    cards: [{ id: 'a', front: { text: 'Ana' }, back: { photo: hash('a') } }, question],
  });
});

test('two decks that are combined split back into the two', () => {
  const both = combined(
    tableOf([card('a', 'um', 'one')], 'A'),
    tableOf([card('a', 'dois', 'two')], 'B'),
    newId,
  );
  expect(splitByGroup(both, newId).map(toPlay)).toMatchObject([
    { name: 'A + B: A', pairs: [['um', 'one']] },
    { name: 'A + B: B', pairs: [['dois', 'two']] },
  ]);
});

test('a new photo pairs as the others do', () => {
  const add = (cards) =>
    toPlay(tableOf(withPhoto(cards, { text: 'Rui', photo: hash('r') }, 'r'))).pairs.at(-1);
  expect(add([photoCard('a', 'Ana')])).toEqual(['📷 Rui', 'Rui']);
  expect(add([withPhotoMate(photoCard('a', 'Ana'), 'itself')])).toEqual(['📷 Rui', '📷 Rui']);
});

test('a word that gets a picture pairs with it', () =>
  expect(toPlay(tableOf([withPicture(card('a', 'gato'), 'front', '🐱')])).pairs).toEqual([
    ['🐱', 'gato'],
  ]));
