import type { Result } from '../../core/result.ts';

export const EXIT = { failed: 1, usage: 2, inputEnded: 3, interrupted: 130 } as const;

/** Ends a command with one plain sentence on standard error. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.failed,
  ) {
    super(message);
  }
}

export const usageError = (message: string): Failure => new Failure(message, EXIT.usage);

/** The value, or the end of the command with the failure's words. */
export function orFail<T>(result: Result<T, string>): T {
  if (result.ok) return result.value;
  throw new Failure(result.error);
}
