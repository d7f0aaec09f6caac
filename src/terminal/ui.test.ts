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
