import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';

/** Runs a TypeScript program of this folder in the current process. */
export async function runBundled(folder) {
  const outfile = `${import.meta.dirname}/../build/bench/${folder}-main.js`;
  const entryPoints = [`${import.meta.dirname}/${folder}/main.ts`];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm' });
  await import(pathToFileURL(outfile));
}
