import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';

// An installed package has its parts in files beside this one. An executable carries them inside it.

/** The worker's code, and the app's files in base64. */
declare const RECREIO_PACKED: { worker: string; app: Record<string, string> } | null;

const packed = RECREIO_PACKED;

export function newWorker(): Worker {
  const threads = process.getBuiltinModule('node:worker_threads');
  return packed
    ? new threads.Worker(packed.worker, { eval: true })
    : new threads.Worker(join(import.meta.dirname, 'worker.cjs'));
}

/** The browser app's files, by their paths. */
export function appContents(): [string, Buffer][] {
  if (packed)
    return Object.entries(packed.app).map(([name, data]) => [name, Buffer.from(data, 'base64')]);
  const folder = join(import.meta.dirname, 'web');
  return (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [])
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name, readFileSync(join(folder, name))]);
}

/** The arguments with which `process.execPath` runs this program again. */
export const ownArguments = (): string[] =>
  packed ? [] : [join(import.meta.dirname, 'recreio.cjs')];
