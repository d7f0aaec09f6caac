import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../core/lists.ts';
import { isPair } from '../core/pairs.ts';
import { builtInDeck } from '../decks/built-in/decks.ts';
import { BUILT_IN_NAMES } from '../decks/built-in/names.ts';
import { inCapitals } from '../decks/capitals.ts';
import {
  bingoParts,
  cardsOf,
  checkCard,
  dealBingo,
  drawOf,
  ENOUGH_ANSWERS,
  possibleCards,
  repeatsAmong,
} from './bingo.ts';
import { answersOf, asQuestions, evenParts, PART, withNames } from './deck.ts';
import { BODY } from './measure.ts';
import {
  areRhymes,
  dealChoosing,
  dealMatching,
  dealWriting,
  taskOf,
  tellsAnswers,
} from './sheets.ts';

const deckOf = (pairs, more = {}) => ({ name: '', pairs, ...more });
const listed = (text) => text.split(', ').map((pair) => pair.split('='));
const words = (count) => range(count).map((n) => [`palavra${n}`, `word${n}`]);
const bingoOf = (pairs) => dealBingo(pairs, bingoParts(pairs)[0]);
const onPaper = (deck) => asQuestions(withNames(deck, 'pt'), false);

/** Few letters, so that most decks share faces. */
const face = (side) => fc.constantFrom(...'abcdefghij').map((letter) => side + letter);
const decks = fc.array(fc.tuple(face('q'), face('r')), { minLength: 1, maxLength: PART });

test('a sound is asked before a picture, and a picture before words', () => {
  const asked = (text, isSwapped = false, more = {}) =>
    asQuestions(deckOf(listed(text), more), isSwapped).pairs.flat();
  expect(asked('bola=⚽')).toEqual(['⚽', 'bola']);
  expect(asked('bola=⚽', true)).toEqual(['bola', '⚽']);
  expect(asked('⚽=🔊 ball')).toEqual(['🔊 ball', '⚽']);
  expect(asked('⚽=🔊 ball', true)).toEqual(['⚽', 'ball']);
  expect(asked('Qual rola?=⚽', true, { wrong: [['🎲']] })).toEqual(['Qual rola?', '⚽']);
  expect(asked('⚽=B, 🎂=b')).toEqual(['⚽', 'B', '🎂', 'B']);
  expect(asQuestions(deckOf(words(1), { voices: [null, 'en'] }), true).voices).toEqual([
    'en',
    null,
  ]);
});

test('the key of a matching sheet has every line that the deck makes right, and no other', () =>
  fc.assert(
    fc.property(decks, (pairs) => {
      const sheets = dealMatching(deckOf(pairs), pairs);
      const drawn = sheets.flatMap(({ left, right, lines }) => {
        const faces = lines.map(([from, to]) => [left[from], right[to]]);
        expect(new Set([...left, ...right]).size).toBe(left.length + right.length);
        expect(faces).toEqual(
          left.flatMap((a) => right.filter((b) => isPair(pairs, a, b)).map((b) => [a, b])),
        );
        return faces;
      });
      if (sheets.length > 0) expect(new Set(drawn.map(String))).toEqual(new Set(pairs.map(String)));
    }),
  ));

test('no line goes straight across, and a sorted deck is spread over its sheets', () => {
  for (const count of range(PART - 1)) {
    const pairs = words(count + 2);
    const lines = dealMatching(deckOf(pairs), pairs).flatMap(({ lines }) => lines);
    expect(lines.filter(([from, to]) => from === to)).toEqual([]);
  }
  const sorted = range(20).map((n) => [`${n}`, n < 10 ? 'B' : 'C']);
  expect(dealMatching(deckOf(sorted), sorted).map(({ right }) => right.length)).toEqual([2, 2]);
  expect(dealMatching(deckOf(sorted), sorted.slice(0, 10))).toEqual([]);
});

test('a blank takes every right answer, and never asks for a drawing', () => {
  const pairs = listed('banco=bank, banco=bench, bola=⚽, 🐶=🦴, 📷 1=📷 2');
  const blanks = dealWriting(deckOf(pairs), pairs, 'pt').flat();
  expect(Object.fromEntries(blanks.map(({ prompt, answers }) => [prompt, answers]))).toEqual({
    banco: ['bank', 'bench'],
    '⚽': ['bola'],
    '🐶': ['cachorro'],
  });
});

test.each([
  ['⚽=⚽, 📷 Vovó=📷 Vovó', 'name'],
  ['⚽=BOLA', 'name'],
  ['⚽=B, 🎂=B', 'initial'],
  ['⚽=bo-la', 'syllables'],
  ['bola=bo-la', 'syllables'],
  ['⚽=BO, 🐝=A', 'start'],
  ['BOLA=bola', 'lower'],
  ['__-la=bola', 'gap'],
  ['⚽=__-la', 'gap'],
  ['bola=bola', 'copy'],
  ['🔊 cat=🔊 cat', 'dictation'],
  ['⚽=bola, 🐞🐞=2', 'answer'],
])('the instruction for %s is to write the %s', (text, task) => {
  const deck = onPaper(deckOf(listed(text)));
  expect(taskOf(dealWriting(deck, deck.pairs, 'pt').flat(), 'pt')).toBe(task);
});

test('a question has one right choice, which its key marks', () =>
  fc.assert(
    fc.property(decks, (pairs) => {
      for (const { prompt, choices, right } of dealChoosing(deckOf(pairs), pairs).flat())
        expect(choices.filter((choice) => isPair(pairs, prompt, choice))).toEqual([choices[right]]);
    }),
  ));

test('a test keeps its order and its own choices, and the longest fits its pages', () => {
  const long = (name) => `${name} `.padEnd(200, '水');
  const pairs = range(5).map((n) => [long(`q${n}`), long(`r${n}`)]);
  const wrong = pairs.map((_, n) => range(5).map((choice) => long(`w${n}${choice}`)));
  const sheets = dealChoosing(deckOf(pairs, { wrong }), pairs);
  expect(sheets.flat().map(({ prompt, choices }) => [prompt, ...choices.toSorted()])).toEqual(
    pairs.map((pair, n) => [...pair, ...wrong[n]]),
  );
  for (const sheet of sheets)
    expect(sum(sheet.map(({ height }) => height))).toBeLessThanOrEqual(BODY.height);
});

test('the parts of a large deck ask each card once', () => {
  const deck = deckOf(words(301));
  const parts = evenParts(deck.pairs, PART);
  expect(new Set(parts.map(({ length }) => length))).toEqual(new Set([27, 28]));
  const asked = parts.flatMap((part) => dealChoosing(deck, part).flat());
  expect(asked.map(({ prompt }) => prompt).sort()).toEqual(deck.pairs.map(([a]) => a).sort());
});

test.each(BUILT_IN_NAMES)('%s makes every sheet, and 40 different bingo cards', (name) => {
  const deck = onPaper(builtInDeck(name));
  for (const part of evenParts(deck.pairs, PART))
    for (const deal of [dealMatching, dealWriting, dealChoosing])
      expect(deal(deck, part, 'pt')).not.toEqual([]);
  for (const part of bingoParts(deck.pairs))
    expect(repeatsAmong(cardsOf(dealBingo(deck.pairs, part), 40))).toBe(0);
});

test('bingo cards repeat only once all that are possible have come', () => {
  const bingos = range(PART - 3).map((n) => bingoOf(words(n + 4)));
  expect(bingos.slice(0, 6).map(possibleCards)).toEqual([6, 10, 20, 35, 70, 126]);
  for (const bingo of bingos) {
    const repeats = repeatsAmong(cardsOf(bingo, 100));
    expect(repeats).toBe(Math.max(0, 100 - possibleCards(bingo)));
    expect(repeats === 0).toBe(bingo.calls.length >= ENOUGH_ANSWERS);
  }
  expect(bingoOf(words(3))).toBeNull();
  expect(bingoOf(listed('⚽=B, 🎂=B, 🍌=B, 🐳=B'))).toBeNull();
});

test('a bingo is the same in capitals, in another order and for fewer pupils', () => {
  const bingo = bingoOf(words(12));
  const other = bingoOf(inCapitals(deckOf(words(12).reverse())).pairs);
  expect(other.code).toBe(bingo.code);
  expect(`${cardsOf(other, 7)}`.toLowerCase()).toBe(`${cardsOf(bingo, 40).slice(0, 7)}`);
  expect(bingoOf(words(13)).code).not.toBe(bingo.code);
  expect(drawOf(bingo, 1)).not.toEqual(drawOf(bingo, 0));
});

test('cards that are on paper stay right: a code always deals the same', () => {
  const bingo = bingoOf(words(6));
  expect(
    [bingo.code, ...cardsOf(bingo, 2), drawOf(bingo, 0)[0].prompt].join(' '),
  ).toMatchInlineSnapshot(`"SEJ8 word5,word3,word0 word5,word4,word0 palavra1"`);
});

test('a card is marked wherever the deck pairs it with a call, and is full by the last', () =>
  fc.assert(
    fc.property(decks, fc.nat(10), (pairs, drawn) => {
      const bingo = bingoOf(pairs);
      fc.pre(bingo !== null);
      const draw = drawOf(bingo, 0);
      const called = draw.slice(0, drawn);
      expect(new Set(draw.flatMap(({ answers }) => answers))).toEqual(new Set(answersOf(pairs)));
      for (const card of cardsOf(bingo, 3)) {
        expect(checkCard(bingo, card, called).marks).toEqual(
          card.map((square) => called.some(({ prompt }) => isPair(pairs, prompt, square))),
        );
        expect(checkCard(bingo, card, draw).missing).toBe(0);
      }
    }),
  ));

test('a whole row or column is told apart from a full card', () => {
  const bingo = bingoOf(words(20));
  const [card] = cardsOf(bingo, 1);
  const after = (...places) =>
    checkCard(bingo, card, [{ prompt: '', answers: places.map((at) => card[at]) }]);
  expect([after(3, 4, 5), after(1, 4, 7), after(2, 3, 4)]).toMatchObject([
    { missing: 6, hasLine: true },
    { hasLine: true },
    { hasLine: false },
  ]);
});

test('a gap stands under its picture, whichever way the deck has it', () => {
  for (const text of ['__-la=bola, __-to=gato', '⚽=__-la, 🐱=__-to']) {
    const pairs = listed(text);
    const blanks = dealWriting(deckOf(pairs), pairs, 'pt').flat();
    expect(blanks).toContainEqual({ prompt: '⚽', gap: '__-la', answers: ['bola'] });
    expect(taskOf(blanks, 'pt')).toBe('gap');
  }
});

test.each([
  ['VELA=PANELA, GATO=PATO', true],
  ['🐱=🦆, ⚽=🏫', true],
  ['⚽=bola, 🐱=gato', false],
  ['gato=gato, BOLA=bola', false],
  ['gato=cat, pato=rato', false],
])('%s are rhymes: %s', (text, are) => expect(areRhymes(listed(text), 'pt')).toBe(are));

test("a name that holds an answer is kept off the pupil's sheet", () =>
  expect(
    ['Tatu, peteca, saci...', 'Família TA TE TI TO TU'].map((title) =>
      tellsAnswers(title, listed('🎴 tatu=TA, 🍅=TO'), 'pt'),
    ),
  ).toEqual([true, false]));
