import { expect, test } from 'vitest';
import {
  computer,
  memoryPlan,
  person,
  pickAll,
  solutionOf,
  startMatch,
  testHost,
} from '../../test/support/matches.ts';
import { untilTurn } from '../match/live-match.ts';
import { Presenter } from './presenter.ts';
import { animalOf, moodOf } from './rivals.ts';

test.each([
  ['sloth', ['easy', 'strength-1']],
  ['capybara', ['medium', 'strength-4']],
  ['jaguar', ['hard', 'strength-8']],
  ['tamarin', ['auto']],
])('the %s plays %s', (animal, levels) => {
  expect(new Set(levels.map(animalOf))).toEqual(new Set([animal]));
});

function watched() {
  const match = startMatch(memoryPlan({ players: [person('Ana'), computer('hard')] }), testHost());
  const moods = [];
  const show = (scene) => moods.push(moodOf(scene));
  new Presenter(match, { lang: () => 'pt', later: () => () => {}, show });
  return { match, moods, cells: solutionOf(match.record.setup) };
}

test('the animal admires each pair, and applauds the win', async () => {
  const { match, moods, cells } = watched();
  await pickAll(match, cells);
  expect([...moods.slice(0, 2), moods.at(-1)]).toEqual(['calm', 'amazed', 'applauding']);
});

test('it is not glad of a miss, is of its own pair, and waves when it wins', async () => {
  const { match, moods, cells } = watched();
  await pickAll(match, [cells[0], cells[2]]);
  expect(moods.slice(0, 2)).toEqual(['calm', 'thinking']);
  for (let frame = await untilTurn(match); !frame.view.outcome; frame = await untilTurn(match)) {
    const left = cells.filter((cell) => frame.view.legal.includes(cell));
    await pickAll(match, [left[0], left[2] ?? left[1]]);
  }
  expect(moods).toEqual(expect.arrayContaining(['pleased', 'oops']));
  expect(moods.at(-1)).toBe('waving');
});
