import type { Lang } from '../../core/language.ts';
import { Brain } from '../../games/velha/gomocup/brain.ts';
import { readLines } from '../../terminal/lines/input.ts';
import { analysisHelp, analysisText } from '../../text/analysis.ts';
import { write } from '../io/output.ts';
import type { Declare } from '../wiring/context.ts';
import { localRandom } from '../wiring/host.ts';

/** Node, the compiled search and its fixed tables, as measured by the `engine` benchmark. */
const BASE_BYTES = 76 * 2 ** 20;

async function engine(version: string, lang: Lang): Promise<void> {
  const clock = () => performance.now();
  const brain = new Brain({ version, clock, random: localRandom(), baseBytes: BASE_BYTES });
  // A handler cannot run during a search, so Ctrl+C is left to the system.
  process.removeAllListeners('SIGINT');
  if (process.stdin.isTTY) process.stderr.write(`${analysisText[lang].enginePrompt}\n`);
  for await (const line of readLines(process.stdin)) {
    const reply = brain.hear(line);
    if (brain.ended) return;
    if (reply !== null) await write(`${reply}\r\n`);
  }
}

export const declare: Declare = (program, lang) =>
  program
    .command('engine')
    .description(analysisHelp[lang].engine)
    .action(() => engine(program.version() ?? '', lang));
