import type { Readable } from 'node:stream';
import type { ReadStream } from 'node:tty';
import { InputEnded } from '../ui.ts';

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

/** Lines of input, with a look ahead that loses none when the wait for it is given up. */
export class LineInput {
  /** Whether a person is typing, as opposed to a script whose lines come in a planned order. */
  readonly typed: boolean;
  private readonly lines: AsyncGenerator<string>;
  private readonly ahead: Promise<string | null>[] = [];

  constructor(input: ReadStream) {
    this.typed = Boolean(input.isTTY);
    this.lines = readLines(input);
  }

  /** The line after the first `skipped`, left in place. Null at the end of the input. */
  peek(skipped = 0): Promise<string | null> {
    this.ahead[skipped] ??= this.lines.next().then(
      ({ done, value }) => (done ? null : value),
      () => null,
    );
    return this.ahead[skipped];
  }

  /** Moves a line that has been looked at to the front. */
  promote(skipped: number): void {
    this.ahead.unshift(...this.ahead.splice(skipped, 1));
  }

  async next(): Promise<string> {
    const line = await this.peek();
    if (line === null) throw new InputEnded();
    this.ahead.shift();
    return line;
  }

  /** The next line that is not blank. */
  async filled(): Promise<string> {
    for (;;) {
      const line = await this.next();
      if (line.trim() !== '') return line;
    }
  }
}
