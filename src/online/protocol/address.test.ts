import { expect, test } from 'vitest';
import { parseCode, parseLink, parseServer, roomLink } from './address.ts';

test('codes and servers are read as people type them', () => {
  for (const typed of [' fh7-k 2q ', 'Sala FH7K2Q', 'O código é fh7k2q.', '"FH7 K2Q"!'])
    expect(parseCode(typed)).toEqual({ code: 'FH7K2Q' });
  expect(
    ['escola:7373', ' HTTP://Escola:7373/ ', 'ws://escola:7373/index.html'].map(parseServer),
  ).toEqual(Array(3).fill('http://escola:7373'));
  expect(['', 'ftp://escola', 'uma escola'].map(parseServer)).toEqual([null, null, null]);
});

test('a link reads back, under any path', () => {
  const address = { server: 'https://example.org/jogos', code: 'FH7K2Q', key: 'ABCDE12345' };
  const link = roomLink(address);
  for (const pasted of [link, `Vem jogar: ${link}.`, `(${link})`, `Link:${link}\nAté já`])
    expect(parseLink(pasted)).toEqual(address);
  expect(parseLink('FH7K2Q')).toBeNull();
});
