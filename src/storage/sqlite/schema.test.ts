import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test/support/run.ts';
import { Sqlite } from './connection.ts';
import { MIGRATIONS, migrate } from './schema.ts';

function open(path) {
  const db = new Sqlite(path);
  onTestFinished(() => db.close());
  return db;
}

function storeWithADeck() {
  const folder = tempFolder();
  const db = open(join(folder, 'recreio.db'));
  migrate(db);
  db.exec(`INSERT INTO decks (key, value) VALUES ('a', 'A')`);
  return { db, folder };
}

const state = (db) => [
  db.one('PRAGMA user_version').user_version,
  db.all('SELECT value AS name FROM decks').map(({ name }) => name),
];

test('a migration runs after a backup', () => {
  const { db, folder } = storeWithADeck();
  migrate(db, [...MIGRATIONS, `UPDATE decks SET value = 'B'`]);
  expect(state(db)).toEqual([MIGRATIONS.length + 1, ['B']]);
  const backup = readdirSync(folder).find((name) =>
    name.startsWith(`recreio.db.v${MIGRATIONS.length}-`),
  );
  expect(state(open(join(folder, backup)))).toEqual([MIGRATIONS.length, ['A']]);
});

test('a migration that fails changes nothing', () => {
  const { db } = storeWithADeck();
  expect(() => migrate(db, [...MIGRATIONS, 'DELETE FROM decks', 'NOT SQL'])).toThrow();
  expect(state(db)).toEqual([MIGRATIONS.length, ['A']]);
});

test('no other process gets the write lock between the backup and the commit', () => {
  const { db } = storeWithADeck();
  const write = `new (require('@photostructure/sqlite').DatabaseSync)(process.argv[1]).exec('BEGIN IMMEDIATE')`;
  const tryWriting = () =>
    spawnSync(process.execPath, ['-e', write, db.path], { encoding: 'utf8' }).stderr;
  const exec = db.exec.bind(db);
  let meanwhile = null;
  db.exec = (sql) => {
    if (sql === 'SELECT 1') meanwhile = tryWriting();
    exec(sql);
  };
  migrate(db, [...MIGRATIONS, 'SELECT 1']);
  expect([meanwhile, tryWriting()]).toEqual([expect.stringContaining('database is locked'), '']);
});
