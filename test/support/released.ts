import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';

const FORMAT_1 = 'a854e71';

/** The first release's terminal client, built from the project's own history. Null in a copy that has none. */
export function releasedBinary() {
  const folder = resolve('build/released', FORMAT_1);
  const binary = join(folder, 'recreio.cjs');
  if (existsSync(binary)) return binary;
  const archive = spawnSync('git', ['archive', FORMAT_1, 'src'], { maxBuffer: 2 ** 26 });
  if (archive.status !== 0) {
    console.warn(
      `Skipping the tests with a format 1 client: commit ${FORMAT_1} is not in this clone.`,
    );
    return null;
  }
  const draft = `${folder}-${process.pid}`;
  mkdirSync(draft, { recursive: true });
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-x', '-C', draft], { input: archive.stdout });
  buildSync({
    entryPoints: [join(draft, 'src/cli/main.ts')],
    outfile: join(draft, 'recreio.cjs'),
    bundle: true,
    platform: 'node',
    external: ['@photostructure/sqlite', '@pm2/io', '@colyseus/core', '@colyseus/redis-*'],
    define: {
      RECREIO_VERSION: '"0.1.0"',
      'import.meta.filename': '__filename',
      'import.meta.dirname': '__dirname',
    },
    logLevel: 'error',
  });
  renameSync(join(draft, 'recreio.cjs'), binary);
  rmSync(draft, { recursive: true });
  return binary;
}
