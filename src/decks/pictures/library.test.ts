import { expect, test } from 'vitest';
import { kindOfFace, picturesIn } from '../../core/faces.ts';
import { builtInDeck } from '../built-in/decks.ts';
import { BUILT_IN_NAMES } from '../built-in/names.ts';
import { picturesFor } from './illustrate.ts';
import { allPictures, findPicture } from './library.ts';
import { picturesStarting, searchPictures } from './search.ts';

const picturesOf = (words, lang = 'pt') =>
  picturesFor(
    words.split(', ').map((word) => [word, word]),
    lang,
  )
    .map((face) => face ?? '?')
    .join(' ');

test('there are over 800 pictures, and no word is sure of two', () => {
  expect(allPictures().length).toBeGreaterThan(800);
  expect(allPictures().filter(({ face }) => kindOfFace(face) !== 'pictures')).toEqual([]);
  for (const lang of ['pt', 'en']) {
    const names = allPictures().flatMap(({ names }) =>
      names[lang].map((name) => name.toLowerCase()),
    );
    expect(names.filter((name, at) => names.indexOf(name) < at)).toEqual([]);
  }
});

test('none is unfit for small children', () => {
  expect([...'🖕🔫🗡💣🚬🍺🍷🍸💊💉💀⚰💩👙🎰'].filter(findPicture)).toEqual([]);
});

test.each([
  ['bola, casa, dado', '⚽ 🏠 🎲'],
  ['dedo, lua, bolo, sol', '☝️ 🌙 🎂 ☀️'],
  ['BOLA, a Casa, gatos, guarda chuva', '⚽ 🏠 🐱 ☂️'],
  ['maca, aviao, avo', '🍎 ✈️ ?'],
  ['maca, avião, avó, cocô, pais', '? ✈️ 👵 ? ?'],
  ['tatu, saudade, pata, pato', '🎴 tatu ? ? 🦆'],
  ['pa, pe, la, no, ra', '? ? ? ? ?'],
  ['pá, pé, lã, pés', '🎴 pá 🦶 🧶 ?'],
  ['abril, maio, metro, litro, Roma', '? ? ? ? ?'],
  ['ban, ben, bin, bon, bun', '? ? ? ? ?'],
  ['rã, sapo, Sapo, cocada', '? 🐸 🐸 ?'],
  ['cat, the dog, pie', '🐱 🐶 🥧'],
  ['gato, rato, pie', '🐱 🐭 ?'],
])('%s gets %s', (words, pictures) => expect(picturesOf(words)).toBe(pictures));

test.each([
  ['coracao', '❤️'],
  ['DOG', '🐶'],
  ['tatu', '🎴 tatu'],
  ['as mesas', '🎴 mesa'],
  ['🎴 TATU', '🎴 tatu'],
  ['🐢', '🐢'],
  ['avô', '👴'],
  ['lã', '🧶'],
  ['pe', '🦶'],
  ['noite', '🌃'],
  ['arco iris', '🌈'],
  ['urubu', '🎴 urubu'],
])('a search for %s finds %s first', (typed, face) =>
  expect(searchPictures(typed, 'pt')[0].face).toBe(face),
);

const namesOf = (pictures) => pictures.map(({ names }) => names.pt[0]).join(', ');

test.each([
  ['tatu', 'tatu'],
  ['mesa', 'mesa'],
  ['gato', 'gato, gato de pé, gato preto'],
  ['cachorro', 'cachorro, cão de pé, poodle'],
  ['avó', 'vovó'],
  ['avo', 'vovô, vovó'],
  // Inside a name, at its start, as a word of it, with other accents, and what only looks like it.
  ...['tátua', 'sala', 'tubo', 'cocô', 'quati', 'gambá', 'boto'].map((word) => [word, '']),
])('a search for %s finds only "%s"', (typed, names) =>
  expect(namesOf(searchPictures(typed, 'pt'))).toBe(names),
);

test('half a word is completed, from the start of a name', () =>
  expect(['tarta', 'TAMAN', 'ruga'].map((typed) => namesOf(picturesStarting(typed, 'pt')))).toEqual(
    ['tartaruga', 'tamanduá', ''],
  ));

test('an emoji is found however a keyboard spells it', () => {
  expect(['✏', '✏️', '👍🏽'].map((face) => findPicture(face).names.pt[0])).toEqual([
    'lápis',
    'lápis',
    'joinha',
  ]);
});

test.each(BUILT_IN_NAMES)(
  'every picture of %s is in the library, and it fills a 4x4 board',
  (name) => {
    const { pairs } = builtInDeck(name);
    expect(
      pairs
        .flat()
        .flatMap(picturesIn)
        .filter((face) => !findPicture(face)),
    ).toEqual([]);
    expect(new Set(pairs.map(([, face]) => face)).size).toBeGreaterThanOrEqual(8);
  },
);

test.each([
  ['picture-word', 'pt'],
  ['picture-english', 'en'],
])('each word of %s means its picture', (name, lang) => {
  const { pairs } = builtInDeck(name);
  expect(picturesOf(pairs.map(([, word]) => word).join(', '), lang)).toBe(
    pairs.map(([face]) => face).join(' '),
  );
});
