// Builds executables that need no Node into release/, with checksums and licences.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { nodeBundle } from './node-bundle.js';

const BUN = '1.5.0';
/** Each target, and Bun's name for it. */
const TARGETS = {
  'linux-x64': 'linux-x64',
  'windows-x64': 'windows-x64',
  'darwin-arm64': 'darwin-aarch64',
};
const CACHE = resolve('node_modules/.cache/bun', BUN);

const run = (command, ...args) =>
  execFileSync(command, args, { stdio: ['ignore', 'ignore', 'inherit'] });

/** Bun for one platform, from its makers' package. It is no dependency, or every install would fetch it. */
function bunFor(platform) {
  const folder = join(CACHE, platform);
  const name = `@oven/bun-${platform}`;
  const bun = join(
    folder,
    'node_modules',
    name,
    'bin',
    platform.startsWith('windows') ? 'bun.exe' : 'bun',
  );
  // `--force` is what lets npm install for another platform.
  const flags = ['--prefix', folder, '--force', '--ignore-scripts', '--loglevel=error'];
  if (!existsSync(bun))
    run(process.execPath, process.env.npm_execpath, 'install', ...flags, `${name}@${BUN}`);
  return bun;
}

async function inOnePiece(input, format, packed) {
  const bundle = await nodeBundle(input, packed);
  return (await bundle.generate({ format, codeSplitting: false, minify: true })).output[0].code;
}

function appFiles() {
  const names = readdirSync('dist/web', { recursive: true }).filter((name) =>
    statSync(join('dist/web', name)).isFile(),
  );
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(join('dist/web', name), 'base64')]),
  );
}

function licences() {
  const runtime = [
    `Bun ${BUN} (MIT), https://github.com/oven-sh/bun`,
    'Each executable is Bun with Recreio appended. Bun links JavaScriptCore (LGPL-2) and other libraries,',
    'whose licences, sources and the way to relink them are at',
    `https://github.com/oven-sh/bun/blob/bun-v${BUN}/LICENSE.md`,
  ].join('\n');
  const texts = ['dist/web/LICENCES.txt', 'dist/LICENCES.txt'].map((file) =>
    readFileSync(file, 'utf8'),
  );
  return [...texts, `${runtime}\n`].join('\n---\n\n');
}

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TARGETS);
const unknown = asked.find((target) => !Object.hasOwn(TARGETS, target));
if (unknown) {
  console.error(`"${unknown}" is not a target. They are ${Object.keys(TARGETS).join(', ')}.`);
  process.exit(2);
}

rmSync('release', { recursive: true, force: true });
mkdirSync('release');
const packed = { worker: await inOnePiece('src/cli/worker.ts', 'cjs'), app: appFiles() };
writeFileSync('build/recreio.mjs', await inOnePiece('src/cli/main.ts', 'esm', packed));

const system = process.platform.replace('win32', 'windows');
const packager = bunFor(`${system}-${process.arch.replace('arm64', 'aarch64')}`);
for (const target of asked) {
  run(
    ...[packager, 'build', 'build/recreio.mjs', '--compile', `--target=bun-${target}`],
    `--compile-executable-path=${bunFor(TARGETS[target])}`,
    // Or files in whatever folder it is started from would configure it.
    ...['--no-compile-autoload-dotenv', '--no-compile-autoload-bunfig'],
    `--outfile=release/recreio-${target}${target.startsWith('windows') ? '.exe' : ''}`,
  );
}

copyFileSync('dist/recreio.html', 'release/recreio.html');
writeFileSync('release/LICENCES.txt', licences());
const sums = readdirSync('release').map(
  (name) =>
    `${createHash('sha256')
      .update(readFileSync(join('release', name)))
      .digest('hex')}  ${name}\n`,
);
writeFileSync('release/SHA256SUMS', sums.join(''));
process.stdout.write(sums.join(''));
