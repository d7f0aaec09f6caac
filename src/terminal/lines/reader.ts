import type { Readable } from 'node:stream';

/** Enough of an endless line is kept to tell that it was too long. */
export const MAX_LINE_LENGTH = 4096;

/** The lines of a stream, a batch for each chunk read, with any line ends and in bounded memory. */
export async function* lineBatches(input: Readable): AsyncGenerator<string[]> {
  let partial = '';
  let afterReturn = false;
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
    const text = afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith('\r');
    const lines = (partial + text)
      .split(/\r\n?|\n/)
      .map((line) => line.slice(0, MAX_LINE_LENGTH + 1));
    partial = lines.pop() ?? '';
    yield lines;
  }
  if (partial !== '') yield [partial];
}

export async function* readLines(input: Readable): AsyncGenerator<string> {
  for await (const batch of lineBatches(input)) yield* batch;
}
