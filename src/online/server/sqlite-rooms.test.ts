import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test/support/run.ts';
import { SqliteRooms } from './sqlite-rooms.ts';

test('only the next revision of a room is saved', async () => {
  const rooms = new SqliteRooms(':memory:');
  const saved = await Promise.all(
    [1, 1, 2, 2, 4].map((revision, n) => rooms.save('A', revision, `${n}`, Date.now() + 1e6)),
  );
  expect(saved).toEqual([true, false, true, false, false]);
  expect(await rooms.load('A')).toBe('2');
  await rooms.close();
});

test('an expired room is forgotten, down to the bytes of its names', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const folder = tempFolder();
  const onDisk = () =>
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'latin1'))
      .join('');
  const rooms = new SqliteRooms(join(folder, 'rooms.db'));
  await rooms.save('A', 1, 'Mariazinha', Date.now() + 1000);
  expect(onDisk()).toContain('Mariazinha');
  vi.advanceTimersByTime(61_000);
  expect(await rooms.load('A')).toBeNull();
  expect(onDisk()).not.toContain('Mariazinha');
  await rooms.close();
});

test('a class is forgotten when its days run out, names included', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const folder = tempFolder();
  const store = new SqliteRooms(`${folder}/rooms.db`);
  onTestFinished(() => store.close());
  const onDisk = () =>
    readdirSync(folder)
      .map((file) => readFileSync(`${folder}/${file}`, 'latin1'))
      .join();
  await store.classes.create('TFH7K2Q', { roster: 'Dandara' }, Date.now() + 3_600_000);
  expect([await store.classes.read('TFH7K2Q', ['roster']), onDisk()]).toEqual([
    [expect.objectContaining({ value: 'Dandara' })],
    expect.stringContaining('Dandara'),
  ]);

  vi.advanceTimersByTime(3_700_000);
  expect(await store.classes.write('TFH7K2Q', {}, { roster: 'Dandara' })).toBe(false);
  expect([await store.classes.read('TFH7K2Q', ['roster']), onDisk().includes('Dandara')]).toEqual([
    [],
    false,
  ]);
});
