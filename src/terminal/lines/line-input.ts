import type { Readable } from 'node:stream';
import { InputEnded } from '../ui.ts';
import { readLines } from './reader.ts';

/** Lines of input, with a look ahead that loses none when the wait for it is given up. */
export class LineInput {
  private readonly lines: AsyncGenerator<string>;
  private ahead: Promise<string | null> | null = null;

  constructor(input: Readable) {
    this.lines = readLines(input);
  }

  /** The next line, left in place. Null at the end of the input. */
  peek(): Promise<string | null> {
    this.ahead ??= this.lines.next().then(
      ({ done, value }) => (done ? null : value),
      () => null,
    );
    return this.ahead;
  }

  async next(): Promise<string> {
    const line = await this.peek();
    if (line === null) throw new InputEnded();
    this.ahead = null;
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
