import { expect, test } from 'vitest';
import { nearestLevel, RUNGS } from './ladder.ts';

test('the steps fall into the named levels in order', () => {
  expect(RUNGS.map(nearestLevel).join()).toBe('easy,easy,easy,medium,medium,medium,hard,hard');
});
