import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { using } from '../src/storage/sqlite/connection.ts';
import { releasedBinary } from './support/released.ts';
import { startServer } from './support/rooms.ts';
import { converse, playMemory, run, tempFolder } from './support/run.ts';

// Each folder was written by the version that introduced its format. Never write one again.
const FORMATS = readdirSync('test/fixtures').filter((name) => name.startsWith('format-'));

describe.each(FORMATS)('%s', (format) => {
  const fixture = (name) => join('test/fixtures', format, name);
  const expected = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));

  test.each([
    ['database', (home) => copyFileSync(fixture('recreio.db'), join(home, 'recreio.db'))],
    ['export', (home) => run(['import', fixture('export.json')], { home })],
  ])('the %s opens whole', (_, install) => {
    const home = tempFolder();
    install(home);
    expect(run('ranking --json', { home }).json).toMatchObject(expected('ranking.json'));
    expect(run('history --json', { home }).json).toMatchObject(expected('history.json'));
    expect(run('export', { home }).json.decks).toMatchObject(expected('export.json').decks);
    for (const { id, finished, moves } of expected('history.json')) {
      const { events } = run([finished ? 'replay' : 'resume', id, '--json'], {
        home,
        input: ['quit'],
      });
      expect(events.at(-1)).toMatchObject({ type: finished ? 'over' : 'turn', moves });
    }
  });
});

test('a room and its seats, left open in format 1, are played to the end', async () => {
  const home = tempFolder();
  for (const name of ['rooms.db', 'rooms.db-wal', 'recreio.db'])
    copyFileSync(`test/fixtures/format-1/room/${name}`, join(home, name));
  using(join(home, 'rooms.db'), (db) =>
    db.run('UPDATE rooms SET expires_at = ?', Date.now() + 1e6),
  );
  const { url } = await startServer('--port 0', home);
  using(join(home, 'recreio.db'), (db) =>
    db.run(
      `UPDATE tickets SET ticket = json_set(ticket, '$.server', ?, '$.savedAt', ?)`,
      url,
      new Date().toISOString(),
    ),
  );
  const [{ id, players }] = run('history --json', { home }).json;
  expect(players).toEqual(['Ana', 'Bia']);
  const [ana, bia] = players.map((name) =>
    converse(`join ${id} --server ${url} --player ${name}`, { home }),
  );
  ana.say('8\n9');
  bia.say('5');
  expect(await bia.next('over')).toMatchObject({ winner: 0, moves: 5 });
  expect(run('ranking --json', { home }).json).toMatchObject([
    { name: 'Ana', wins: 1, guest: false },
    { name: 'Bia', losses: 1, guest: false },
  ]);
});

const binary = releasedBinary();

test.skipIf(!binary).each(['opens', 'joins'])(
  'a released client %s a room, plays, and keeps the result',
  async (role) => {
    const { url } = await startServer();
    const old = { home: tempFolder(), binary };
    const ana = converse(`memoria --server ${url} --player Ana`, role === 'opens' ? old : {});
    const bia = converse(
      ['join', (await ana.next('room')).link, '--player', 'Bia'],
      role === 'joins' ? old : {},
    );
    const [first, second] = await Promise.all([ana, bia].map(playMemory));
    expect(first).toEqual({ ...second, type: 'over' });
    expect(await Promise.all([ana.exited, bia.exited])).toEqual([0, 0]);
    expect(run('history --json', { home: old.home }).json).toMatchObject([
      { id: first.id, players: ['Ana', 'Bia'] },
    ]);
  },
);

test.skipIf(!binary)(
  'with a released client among three, giving up ends the match, unranked for all',
  async () => {
    const { url } = await startServer();
    const old = { home: tempFolder(), binary };
    const ana = converse(`memoria --server ${url} --seats 3 --player Ana`, old);
    const { link } = await ana.next('room');
    const bia = converse(['join', link, '--player', 'Bia']);
    await bia.next('info');
    const caio = converse(['join', link, '--player', 'Caio']);
    bia.say('resign Bia');
    ana.say('1 1 1 2');
    ana.say('resign');
    const overs = await Promise.all([ana, bia, caio].map((talk) => talk.next('over')));
    expect([overs[1], overs[2], await ana.exited]).toEqual([overs[0], overs[0], 0]);
    expect(run('history --json', { home: old.home }).json).toMatchObject([{ ranked: false }]);
  },
);
