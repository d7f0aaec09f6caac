import { copyFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { using } from '../src/storage/sqlite/connection.ts';
import { PETS, pickFaces } from './support/classes.ts';
import { startServer } from './support/rooms.ts';
import { converse, run, tempFolder } from './support/run.ts';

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
      expect(events.at(-1)).toMatchObject(
        finished ? { type: 'over', moves } : { type: expect.stringMatching(/turn|ask/) },
      );
      if (events.at(-1).type === 'turn') expect(events.at(-1).moves).toBe(moves);
    }
  });
});

/** A server and a household as a fixture left them, with nothing yet expired and the server's new address. */
async function reopened(format) {
  const home = tempFolder();
  cpSync(`test/fixtures/${format}/room`, home, { recursive: true });
  const update = (file, changes) =>
    using(join(home, file), (db) => {
      for (const [table, set, ...values] of changes)
        if (db.one('SELECT 1 FROM sqlite_schema WHERE name = ?', table))
          db.run(`UPDATE ${table} SET ${set}`, ...values);
    });
  update(
    'rooms.db',
    ['rooms', 'classes'].map((table) => [table, 'expires_at = ?', Date.now() + 1e6]),
  );
  const { url } = await startServer('--port 0', home);
  const [now, later] = [0, 1e6].map((ms) => new Date(Date.now() + ms).toISOString());
  const ticket = format === 'format-1' ? 'ticket' : 'value';
  update('recreio.db', [
    ['tickets', `${ticket} = json_set(${ticket}, '$.server', ?, '$.savedAt', ?)`, url, now],
    ['enrolments', `value = json_set(value, '$.live.server', ?, '$.savedAt', ?)`, url, now],
    [
      format === 'format-2' ? 'classes' : 'assignments',
      `value = json_set(value, '$.live.server', ?, '$.live.expiresAt', ?)`,
      url,
      later,
    ],
  ]);
  return { home, url };
}

describe('what format 2 added', () => {
  const read = (name) => readFileSync(`test/fixtures/format-2/${name}`, 'utf8');

  test.each([
    [
      'database',
      (home) => copyFileSync('test/fixtures/format-2/recreio.db', join(home, 'recreio.db')),
    ],
    ['export', (home) => run('import -', { home, input: read('export.json') })],
  ])('is in the %s: every field, a class and the stars', (_, install) => {
    const home = tempFolder();
    install(home);
    const { format, matches, ...shelves } = JSON.parse(read('export.json'));
    const exported = run('export', { home }).json;
    expect(exported).toMatchObject(shelves);
    for (const { format, ...record } of matches)
      expect(exported.matches.find(({ id }) => id === record.id)).toMatchObject(record);
    expect(run(`class show ${shelves.classes[0].id} --json`, { home }).json).toMatchObject(
      JSON.parse(read('class.json')),
    );
    const { parts } = run('daily --date 2026-12-25 --player Ana --json', { home }).json;
    expect(parts).toMatchObject(JSON.parse(read('daily.json')).parts);
  });

  test("a link's activity plays, and a result sent from it is read", async () => {
    const pupil = converse(['join', read('link.txt').trim(), '--player', 'Bia']);
    expect(await pickFaces(pupil, PETS.flat())).toMatchObject({ type: 'over', moves: 8 });
    const [home, { message }] = [tempFolder(), await pupil.next('result')];
    const { classes } = run('class add - --json', {
      home,
      input: read('result.txt') + message,
    }).json;
    expect(run(`class show ${classes[0]} --json`, { home }).json.pupils).toMatchObject([
      { name: 'Ana', finished: true, moves: 9 },
      { name: 'Bia', finished: true, moves: 8 },
    ]);
  });

  test('a report moves into a class, where the teacher says whose each result is', () => {
    const home = tempFolder();
    copyFileSync('test/fixtures/format-2/recreio.db', join(home, 'recreio.db'));
    run('class roster 6A -', { home, input: ['Ana Lima', 'Davi Reis'] });
    run(`class move ${JSON.parse(read('class.json')).code} 6A`, { home });
    const term = () => run('class term 6A --json', { home }).json;
    const [{ id, name }] = term().unplaced;
    expect([name, run(`class place ${id} 2`, { home }).status]).toEqual(['Davi', 0]);
    expect(term()).toMatchObject({
      pupils: [{ results: [] }, { results: [{ finished: true, moves: 9 }] }],
      unplaced: [],
    });
  });
});

describe('what format 3 added', () => {
  const read = (name) => readFileSync(`test/fixtures/format-3/${name}`, 'utf8');
  const expected = (name) => JSON.parse(read(`${name}.json`));

  test.each([
    [
      'database',
      (home) => copyFileSync('test/fixtures/format-3/recreio.db', join(home, 'recreio.db')),
    ],
    ['export', (home) => run('import -', { home, input: read('export.json') })],
  ])(
    'is in the %s: every field, a term, progress, and the key to a message that comes late',
    (_, install) => {
      const home = tempFolder();
      install(home);
      const { format, matches, ...shelves } = expected('export');
      const exported = run('export', { home }).json;
      expect(exported).toMatchObject(shelves);
      for (const { format, ...record } of matches)
        expect(exported.matches.find(({ id }) => id === record.id)).toMatchObject(record);
      expect(run('deck progress Bichos --player Ana --json', { home }).json).toMatchObject(
        expected('progress'),
      );
      expect(run('class term 1A --json', { home }).json).toMatchObject(expected('term'));

      run('class add -', { home, input: read('result.txt') });
      const homework = shelves.classes.find(({ work }) => work.activity.kind === 'write').id;
      const { pupils, words } = run(`class show ${homework} --json`, { home }).json;
      expect([pupils[1], words[0].takenFor]).toMatchObject([
        { number: 2, finished: true, right: 7 },
        [{ face: 'kat' }],
      ]);
    },
  );

  test("a link's homework plays", () =>
    expect(
      run(['join', read('link.txt').trim(), '--number', '3', '--json'], {
        input: ['desistir'],
      }).events.slice(0, 4),
    ).toContainEqual(expect.objectContaining({ type: 'ask' })));
});

test.each(FORMATS.slice(1))(
  'a class and a room, left open in %s, are played to the end',
  async (format) => {
    const { home, url } = await reopened(format);
    const { id: room } = run('history --json', { home }).json.find(({ game }) => game === 'velha');
    const ana = converse(`join ${room} --server ${url} --player Ana`, { home });
    ana.say('1 4');
    expect(await ana.next('over')).toMatchObject({ winner: 0, moves: 7 });

    const [{ id, code = id }] = run('export', { home }).json.classes;
    const caio = converse(`join ${code} --server ${url} --player Caio`, { home });
    await pickFaces(caio, PETS.flat().slice(2));
    await caio.exited;
    expect(run(`class show ${code} --json`, { home }).json.pupils).toMatchObject([
      { name: 'Caio', finished: true, attempts: 1, moves: 9 },
    ]);
  },
);

test('a room and its seats, left open in format 1, are played to the end', async () => {
  const { home, url } = await reopened('format-1');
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
