import { expect, test } from 'vitest';
import { nearestLevel, RUNGS, stepAfter } from './ladder.ts';

test.each([
  ['strength-3', 'win', 'strength-4'],
  ['strength-3', 'loss', 'strength-2'],
  ['strength-3', 'draw', undefined],
  ['strength-8', 'win', undefined],
  ['strength-1', 'loss', undefined],
  ['medium', 'win', 'strength-2'],
  ['medium', 'loss', undefined],
  ['hard', 'loss', 'strength-4'],
  ['hard', 'win', undefined],
  ['easy', 'win', undefined],
])('against %s, a streak of %s leads to %s', (level, result, next) => {
  expect(stepAfter(level, result)?.level).toBe(next);
});

test('the steps fall into the named levels in order', () => {
  expect(RUNGS.map(nearestLevel).join()).toBe('easy,easy,easy,medium,medium,medium,hard,hard');
});
