import { expect, test } from 'vitest';
import { bracketed } from '../activities/round/narrator.ts';
import { differences, isSpelling, nearestSpelling, sideToWrite } from './spelling.ts';

test.each([
  ['  Ice   CREAM ', 'ice cream'],
  ['3 + 4', '3+4'],
  ['7x8', '7×8'],
  ["d'água", 'd’água'],
  ['avo\u0302', 'avô'],
  ['automóvel', 'carro / automóvel'],
  ['carro', 'carro/automóvel'],
  ['automóvel / carro', 'carro / automóvel'],
  ['bom dia', 'Bom dia!'],
  ['run', '(to) run'],
  ['banco', 'banco (de praça)'],
  ['STRASSE', 'Straße'],
  ['?', '?'],
  ['1000', '1.000'],
  ['1.234.567', '1234567'],
  ['H2O', 'H₂O'],
  ['x^2', 'x²'],
])('%s is %s', (typed, answer) => expect(isSpelling(typed, [answer])).toBe(true));

test.each([
  ['avó', 'avô', true],
  ['acao', 'ação', true],
  ['caza', 'casa', true],
  ['hosue', 'house', true],
  ['guarda chuva', 'guarda-chuva', true],
  ['automovel', 'carro / automóvel', true],
  ['65', '56', false],
  ['57', '56', false],
  ['15 km', '16 km', false],
  ['1', '1/2', false],
  ['1', '1 / 2', false],
  ['km', 'km/h', false],
  ['11/2', '1 1/2', false],
  ['5', '5!', false],
  ['22', '2²', false],
  ['3141', '3,141', false],
  ['carro / moto', 'carro / automóvel', false],
  ['no', 'on', false],
  ['gato', 'cão', false],
  ['', 'a', false],
  ['/', 'a / b', false],
])('%s is not %s, and near it: %s', (typed, answer, isNear) =>
  expect([isSpelling(typed, [answer]), nearestSpelling(typed, [answer]) !== undefined]).toEqual([
    false,
    isNear,
  ]),
);

test.each([
  ['avó', 'avô', 'av[ó]', 'av[ô]'],
  ['Caza', 'casa', 'Ca[z]a', 'ca[s]a'],
  ['caro', 'carro', 'caro', 'ca[r]ro'],
  ['hoje', 'oje', '[h]oje', 'oje'],
  ['hosue', 'house', 'ho[su]e', 'ho[us]e'],
])('%s beside %s', (typed, answer, ...shown) =>
  expect(differences(typed, answer).map(bracketed)).toEqual(shown),
);

test.each([
  [['bola', 'ball'], {}, 0],
  [['bola', '⚽'], {}, 1],
  [['A', 'a'], {}, undefined],
  [['bola', 'bola'], {}, undefined],
  [['bola', 'bola'], { voices: ['pt-BR', null] }, 0],
  [['🔊 bola', 'bola'], {}, 0],
  [['⚽', '🏀'], {}, undefined],
])('%j with %j is asked by side %s', (pair, extras, side) =>
  expect(sideToWrite(pair, 0, extras)).toBe(side),
);
