import { expect, test } from 'vitest';
import { person, startMatch, velhaPlan } from '../../test/support/matches.ts';
import { mergeDeck, mergeMatch } from './merge.ts';

const base = startMatch(velhaPlan()).record;
const copy = (steps, extra = {}) => ({ ...base, steps, ...extra });

function mergeAll(store, incoming) {
  const merged = new Map(store.map((record) => [record.id, record]));
  for (const each of incoming) {
    const { record } = mergeMatch(each, [...merged.values()]);
    merged.set(record.id, record);
  }
  return [...merged.values()];
}

test('the copy that continues the other wins, under the names used here', () => {
  const renamed = { players: [person('Ana Lu'), person('Bia')] };
  expect(mergeAll([copy([0], renamed)], [copy([0, 1, 'undo'])])).toEqual([
    copy([0, 1, 'undo'], renamed),
  ]);
  expect(mergeMatch(copy([0]), [copy([0, 1])]).action).toBe('unchanged');
});

test('copies that part ways are both kept, once, however they travel', () => {
  const resigned = copy([0], { ending: { kind: 'resign', seats: [1] } });
  const here = mergeAll([resigned], [copy([0, 1])]);
  expect(here.map(({ id }) => id)).toEqual([base.id, `${base.id}~2`]);
  const there = mergeAll([copy([0, 1, 2])], here);
  expect(there).toHaveLength(2);
  expect(mergeAll(here, there).map(({ steps }) => steps)).toEqual([[0], [0, 1, 2]]);
});

test('a deck whose name is taken by other pairs gets a number, once', () => {
  const kept = [{ name: 'A', pairs: [['a', 'a']] }];
  const find = (name) => kept.find((deck) => deck.name === name);
  kept.push(mergeDeck({ name: 'A', pairs: [['b', 'b']] }, find));
  expect(kept[1].name).toBe('A (2)');
  expect(mergeDeck({ name: 'A', pairs: [['b', 'b']] }, find)).toBeNull();
});
