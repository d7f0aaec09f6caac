import { cliText } from '../../text/catalog/cli.ts';
import { valueFlag } from '../parser.ts';
import { parseWhole } from '../values.ts';
import type { Declare } from './declare.ts';

export const declareOnlineCommands: Declare = (program, lang, context) => {
  const { commands, flags } = cliText[lang];
  program
    .command('serve')
    .description(commands.serve)
    .addOption(
      valueFlag('--port <N>', flags.port, lang, (typed, flag) =>
        parseWhole(flag, typed, [0, 65_535], lang),
      ),
    )
    .option('--host [H]', flags.host)
    .action(async (given) => (await import('../commands/serve.ts')).serve(given, context()));
};
