// Installs and builds whatever is missing or stale, so that a fresh clone needs no earlier step.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const newestIn = (folder) =>
  Math.max(
    ...readdirSync(folder, { recursive: true }).map((name) => changedAt(join(folder, name))),
  );

function run(...args) {
  // Standard output belongs to the game: a script may be reading its JSON.
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// As `prepare`, npm has just installed, unless it is building a global install from git.
const preparing = process.argv.includes('--prepare');
const stale = changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json') + 2000;
if (!existsSync('node_modules/esbuild') || (stale && !preparing)) {
  const flags = ['--global=false', '--prefix', '.', '--include=dev', '--ignore-scripts'];
  run(process.env.npm_execpath, 'ci', ...flags);
}

const sources = [
  ...['src', 'examples', 'scripts'].map(newestIn),
  ...['package-lock.json', 'vite.config.js'].map(changedAt),
];
const built = Math.min(changedAt('build/done'), changedAt('dist/recreio.cjs'));
if (preparing || Math.max(...sources) > built) run('scripts/build.js');
