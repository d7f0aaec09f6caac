import { expect, test } from 'vitest';
import {
  labelOfFile,
  relinked,
  unnamedPhotos,
  withCard,
  withPhotoMate,
  withPhotos,
} from './edit-cards.ts';

const add = (cards, ...photos) =>
  withPhotos(
    cards,
    photos.map(([label, photo]) => ({ label, photo })),
    (number) => `Foto ${number}`,
  );
const album = add(
  { pairs: [], media: [] },
  ['Ana', 'a'],
  ['Ana', 'b'],
  ['', 'c'],
  ['De novo', 'a'],
);
const firsts = ({ pairs }) => pairs.map(([face]) => face);

test('each photo gets a face of its own, once', () => {
  expect(firsts(album)).toEqual(['📷 Ana', '📷 Ana (2)', '📷 Foto 3']);
});

test('a later photo pairs as the others do', () => {
  expect(add(withPhotoMate(album, 'name'), ['Rui', 'd']).pairs.at(-1)).toEqual(['📷 Rui', 'Rui']);
});

test('a new label goes to the twin or the name too, and never takes the photo of another', () => {
  const card = { face: '📷 Ana', photo: 'c' };
  expect(withCard(album, 2, 1, card).pairs[2]).toEqual(['📷 Ana (3)', '📷 Ana (3)']);
  const renamed = withCard(withPhotoMate(album, 'name'), 2, 0, { ...card, face: '📷 Bia' });
  expect(renamed.pairs[2]).toEqual(['📷 Bia', 'Bia']);
  expect(renamed.media).toContainEqual({ face: '📷 Bia', photo: 'c' });
});

test.each([
  ['Vovó_Ana.JPG', 'Vovó Ana'],
  ['guarda-chuva.png', 'guarda-chuva'],
  ['fotossíntese.png', 'fotossíntese'],
  ['IMG_20260301_101500.jpg', ''],
  ['WhatsApp Image 2026-03-01 at 10.15.00.jpeg', ''],
  ['1000023.jpg', ''],
])('%s is labelled %j', (name, label) => expect(labelOfFile(name)).toBe(label));

test.each([
  ['gato=cat,lua=moon', 'sol=sun,gata=cat,lua=moon', 'gato', 'gata'],
  ['cachoro=cachoro,lua=lua', 'cachorro=cachorro,lua=lua', 'cachoro', 'cachorro'],
  ['lua=moon,gato=cat', 'lua=moon,gato=kitten', 'cat', 'kitten'],
  ['gato=cat,lua=moon', 'sol=sun,lua=moon', 'gato', undefined],
  ['gato=cat,lua=moon', 'lua=moon', 'gato', undefined],
  ['📷 Foto 1=📷 Foto 1', '📷 Ana=Ana', '📷 Foto 1', '📷 Ana'],
  ['📷 Ana=Ana', 'Aninha=Ana', '📷 Ana', undefined],
])('when %s is retyped as %s, the file of %s goes to %s', (before, after, face, expected) => {
  const pairsOf = (list) => list.split(',').map((pair) => pair.split('='));
  const file = face.startsWith('📷') ? { photo: 'a' } : { sound: 'a' };
  const [, moved] = relinked(
    { pairs: pairsOf(before), media: [{ face, ...file }] },
    pairsOf(after),
  );
  expect(moved).toEqual(expected && { face: expected, ...file });
});

test('names that were made up are pointed out only when a card would show them', () => {
  expect(unnamedPhotos(album.pairs)).toEqual([]);
  expect(unnamedPhotos(withPhotoMate(album, 'name').pairs)).toEqual([1, 2]);
});
