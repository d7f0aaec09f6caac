import { once } from 'node:events';

/** Writes to standard output, waiting for a slow reader so that nothing piles up in memory. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const writeLines = (lines: readonly string[]): Promise<void> =>
  write(`${lines.join('\n')}\n`);

/** A pipe has no edge to fit. */
export const outputWidth = (): number => process.stdout.columns || Number.POSITIVE_INFINITY;

export const warn = (message: string): void => void process.stderr.write(`${message}\n`);
