import { archiveText } from '../../text/archive.ts';
import { cliText } from '../../text/cli.ts';
import { outputFlag } from '../flags/parser.ts';
import { deliver, exportPieces } from '../io/file.ts';
import { progressLine, warn } from '../io/output.ts';
import type { Context, Declare } from '../wiring/context.ts';

async function exportTo(output: string | undefined, context: Context): Promise<void> {
  const t = archiveText[context.display.lang];
  const progress = progressLine(t.exporting, output !== undefined || !process.stdout.isTTY);
  await deliver(exportPieces(context, progress.at), output, context).finally(progress.done);
  if (output !== undefined) warn(t.exported(output));
}

export const declare: Declare = (program, lang, context) =>
  program
    .command('export')
    .description(cliText[lang].commands.export)
    .addOption(outputFlag(lang))
    .action(({ output }) => exportTo(output, context()));
