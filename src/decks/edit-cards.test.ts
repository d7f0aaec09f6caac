import { expect, test } from 'vitest';
import { labelOfFile, withCard, withPhotoMate, withPhotos } from './edit-cards.ts';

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
