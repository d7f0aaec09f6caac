// Runs every suite in `suites/`, or those named, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { buildSync } from 'esbuild';

const all = readdirSync('bench/suites').map((file) => file.replace('.ts', ''));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are: ${all.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : all) {
  const outfile = `build/bench/${name}.js`;
  buildSync({
    entryPoints: [`bench/suites/${name}.ts`],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    banner: {
      js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
    },
  });
  console.log(`\n${name}`);
  if (spawnSync(process.execPath, [outfile], { stdio: 'inherit' }).status !== 0)
    process.exitCode = 1;
}
