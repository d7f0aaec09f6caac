import { expect, test } from 'vitest';
import { shownFace } from './ui.ts';

test.each([
  ['🐢', 'tartaruga'],
  ['🍎🍎🍎', '***'],
  ['🟦🟦⬜⬜⬜', '##---'],
  ['🐱🐶', 'gato, cachorro'],
  ['📷 Ana', 'foto: Ana'],
])('without emoji, %s is shown as %s', (face, shown) =>
  expect(shownFace(face, { emoji: false, ascii: false, lang: 'pt' })).toBe(shown),
);

test.each([
  [true, 'pt', '🎴 tatu'],
  [true, 'en', '🎴 armadillo'],
  [false, 'en', 'armadillo'],
])('with emoji %s, in %s, a picture that has none is %s', (emoji, lang, shown) =>
  expect(shownFace('🎴 tatu', { emoji, ascii: false, lang })).toBe(shown),
);
