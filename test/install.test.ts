import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { environment, tempFolder, X_WINS } from './support/run.ts';

// What `npm run` passes down would point the inner npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cache|userconfig))/.test(name),
  ),
);
const exec = (cwd, command, args, options = {}) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', ...options });

const MATCH = ['velha', '--player', 'Ana', '--player', 'Bia'];
const input = X_WINS.join('\n');

/** The working tree as a new repository, with nothing installed or built. */
function freshClone() {
  const clone = tempFolder();
  const files = exec('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0').filter(Boolean)) cpSync(file, join(clone, file));
  exec(clone, 'git', ['init']);
  exec(clone, 'git', ['add', '.']);
  exec(clone, 'git', [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '-m',
    'test',
  ]);
  return clone;
}

function expectInstallToPlay(source, ...flags) {
  const prefix = tempFolder();
  exec(prefix, 'npm', ['install', '--global', '--prefix', prefix, ...flags, source]);
  const recreio = (args) =>
    exec(prefix, join(prefix, 'bin/recreio'), args, {
      env: environment(join(prefix, 'data')),
      input,
    });
  expect(recreio(MATCH)).toContain('Ana venceu!');
  expect(recreio(['ranking'])).toContain('Bia');
}

test('in a fresh clone `npm start` plays, and the tarball installs and plays', () => {
  const clone = freshClone();
  const home = { ...env, RECREIO_HOME: tempFolder() };
  expect(
    exec(clone, 'npm', ['start', '--', ...MATCH, '--lang', 'pt'], { env: home, input }),
  ).toContain('Ana venceu!');
  exec(clone, 'npm', ['pack']);
  expectInstallToPlay(
    join(
      clone,
      readdirSync(clone).find((name) => name.endsWith('.tgz')),
    ),
  );
}, 600_000);

test('it installs from a git URL and plays', () => {
  expectInstallToPlay(`git+${pathToFileURL(freshClone())}`, '--install-links');
}, 600_000);
