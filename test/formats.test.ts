import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run, tempFolder } from './support/run.ts';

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
