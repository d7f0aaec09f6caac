import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { cleanText, excerpt } from '../core/clean-text.ts';
import { InputEnded } from '../terminal/ui.ts';
import { cliText } from '../text/cli.ts';
import { parserFailure } from './flags/parser.ts';
import { EXIT, Failure } from './io/failure.ts';
import { runProgram } from './program.ts';
import { chooseLanguage } from './wiring/context.ts';

const args = process.argv.slice(2);
const lang = chooseLanguage(args);

const crash = (error: unknown) => new Failure(cliText[lang].crashed(excerpt(String(error), 200)));

function report({ message, exitCode }: Failure): void {
  if (message && closedTerminals().length === 0) process.stderr.write(`${cleanText(message)}\n`);
  process.exitCode = exitCode;
}

const terminals = [0, 1, 2].filter((fd) => isatty(fd));
const closedTerminals = () => terminals.filter((fd) => !isatty(fd));

// On its way out Node restores each terminal, and aborts if one has been closed but is still held.
process.on('exit', () => closedTerminals().forEach((fd) => void closeSync(fd)));
process.on('SIGINT', () => process.exit(EXIT.interrupted));
process.on('uncaughtException', (error) => {
  // After the screen's own exit handler, or the sentence would vanish with the alternate screen.
  process.on('exit', () => report(crash(error)));
  process.exit(EXIT.failed);
});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // Whoever was reading, such as `head`, has seen enough.
  if (error.code !== 'EPIPE') report(new Failure(cliText[lang].outputFailed(error.code ?? '')));
  process.exit();
});

runProgram(args, lang).catch((error: unknown) => {
  if (error instanceof InputEnded)
    report(new Failure(error.message, error.message ? EXIT.inputEnded : 0));
  else report(error instanceof Failure ? error : (parserFailure(error, lang) ?? crash(error)));
});
