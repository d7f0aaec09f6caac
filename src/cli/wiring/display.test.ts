import { expect, test } from 'vitest';
import { displayFor, localeOf } from './display.ts';

const windows = (build, locale = 'en-GB') => ({
  platform: 'win32',
  env: {},
  locale: () => locale,
  release: () => `10.0.${build}`,
});

test('Windows is asked for its language, unless a variable names one', () => {
  expect(localeOf(windows(19_045))).toBe('en-GB');
  expect(localeOf({ ...windows(19_045), env: { LANG: 'pt_BR' } })).toBe('pt_BR');
  expect(localeOf({ ...windows(19_045), platform: 'linux' })).toBeUndefined();
});

test.each([
  ['Windows 10', windows(19_045), {}, false],
  ['Windows 10 with the flag', windows(19_045), { emoji: true }, true],
  ['Windows 11', windows(22_631), {}, true],
  ['Windows 11 in ASCII', windows(22_631), { ascii: true }, false],
  ['a bare locale with the flag', { platform: 'linux', env: { LANG: 'C' } }, { emoji: true }, true],
])('emoji on %s', (_, system, flags, emoji) => {
  expect(displayFor('pt', flags, system).emoji).toBe(emoji);
});
