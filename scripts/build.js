import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, transform } from 'esbuild';
import { build as buildApp } from 'vite';
import { licencesOf } from './licences.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const node = { bundle: true, platform: 'node', format: 'esm', target: 'node20.19' };

// Commander loads `child_process`, slowly, for external subcommands, of which Recreio has none.
// Colyseus starts the `@pm2/io` monitoring agent if it can find one anywhere on the machine.
const withoutUnused = {
  name: 'without-unused',
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:child_process|@pm2\/io)$/ }, ({ importer, path }) =>
      /commander|@colyseus/.test(importer) ? { path, namespace: 'unused' } : null,
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

for (const folder of ['dist', 'build']) rmSync(folder, { recursive: true, force: true });

// Chunks keep start-up short: a command loads only the code that it runs.
const { metafile, outputFiles } = await build({
  ...node,
  entryPoints: { main: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  splitting: true,
  write: false,
  metafile: true,
  external: Object.keys(manifest.dependencies),
  define: {
    RECREIO_VERSION: JSON.stringify(manifest.version),
    'import.meta.filename': '__filename',
    'import.meta.dirname': '__dirname',
  },
  plugins: [withoutUnused],
});

// esbuild splits only ES modules, but Node loads CommonJS in half the time.
mkdirSync('dist');
for (const { path, text } of outputFiles) {
  const { code } = await transform(text, {
    format: 'cjs',
    target: node.target,
    minify: true,
    // As literals, Unicode patterns would be compiled at load, whether they are used or not.
    supported: { 'dynamic-import': false, 'regexp-unicode-property-escapes': false },
  });
  writeFileSync(path, code);
}
copyFileSync('scripts/launcher.cjs', 'dist/recreio.cjs');
chmodSync('dist/recreio.cjs', 0o755);
writeFileSync('dist/LICENCES.txt', licencesOf(Object.keys(metafile.inputs)));

await build({ ...node, entryPoints: ['examples/classic-memory.ts'], outdir: 'build' });
await buildApp();
writeFileSync('build/done', '');
