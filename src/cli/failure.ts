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
