import { expect, test } from 'vitest';
import { parseCode, parseLink, parseServer, roomLink } from './address.ts';

test('codes and servers are read as people type them', () => {
  expect(parseCode(' fh7-k 2q ')).toBe('FH7K2Q');
  expect(
    ['escola:7373', ' HTTP://Escola:7373/ ', 'ws://escola:7373/index.html'].map(parseServer),
  ).toEqual(Array(3).fill('http://escola:7373'));
  expect(['', 'ftp://escola', 'uma escola'].map(parseServer)).toEqual([null, null, null]);
});

test('a link reads back, under any path', () => {
  const address = { server: 'https://example.org/jogos', code: 'FH7K2Q' };
  expect(parseLink(roomLink(address))).toEqual(address);
  expect(parseLink('FH7K2Q')).toBeNull();
});
