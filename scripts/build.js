import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, transform } from 'esbuild';
import { build as buildApp } from 'vite';
import { licencesOf } from './licences.js';
import { nodeBundle } from './node-bundle.js';

const node = { bundle: true, platform: 'node', format: 'esm', target: 'node20.19' };

// Each file that Node loads costs half a millisecond, so what a first frame needs is kept together.
const TOGETHER = {
  start: ['cli/main.ts', 'cli/commands/menus.ts', 'terminal/screen/screen-ui.ts'],
  match: ['cli/commands/play.ts', 'terminal/screen/match-scene.ts'],
};

function groupOf(name, roots) {
  let members;
  return {
    debugName: name,
    name(id, graph) {
      if (!members) {
        members = new Set(roots.map((root) => resolve('src', root)));
        for (const member of members)
          for (const next of graph.getModuleInfo(member)?.importedIds ?? []) members.add(next);
      }
      return members.has(id) && !graph.getModuleInfo(id).isEntry ? name : null;
    },
  };
}

for (const folder of ['dist', 'build']) rmSync(folder, { recursive: true, force: true });

const bundle = await nodeBundle({ main: 'src/cli/main.ts', worker: 'src/cli/worker.ts' });

// A command loads only the chunks that it runs, and Node loads CommonJS in half the time of ES modules.
const { output } = await bundle.generate({
  format: 'cjs',
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
  dynamicImportInCjs: false,
  codeSplitting: {
    includeDependenciesRecursively: false,
    groups: Object.entries(TOGETHER).map(([name, roots]) => groupOf(name, roots)),
  },
});
mkdirSync('dist');
for (const { fileName, code } of output) {
  const small = await transform(code, {
    target: node.target,
    minify: true,
    // As literals, Unicode patterns would be compiled at load, whether they are used or not.
    supported: { 'regexp-unicode-property-escapes': false },
  });
  writeFileSync(`dist/${fileName}`, small.code);
}
copyFileSync('scripts/launcher.cjs', 'dist/recreio.cjs');
chmodSync('dist/recreio.cjs', 0o755);
writeFileSync('dist/LICENCES.txt', licencesOf(output.flatMap(({ moduleIds }) => moduleIds)));

await build({ ...node, entryPoints: ['examples/classic-memory.ts'], outdir: 'build' });
await build({ ...node, entryPoints: ['examples/velha/main.ts'], outfile: 'build/velha.js' });
await buildApp();
await buildApp({ mode: 'single-file' });
// After the service worker has listed the files, since few visitors will want this one.
copyFileSync('dist/recreio.html', 'dist/web/recreio.html');
writeFileSync('build/done', '');
