import type { Command } from 'commander';
import type { GameName } from '../../core/game.ts';
import type { Lang } from '../../core/language.ts';
import { cliText } from '../../text/cli.ts';
import { valueFlag } from '../parser.ts';
import { parseWhole } from '../values.ts';
import type { Declare } from './declare.ts';

export function addRoomFlags(command: Command, game: GameName, lang: Lang): Command {
  const { flags } = cliText[lang];
  command.addOption(valueFlag('--server <URL>', flags.server, lang, String));
  if (game === 'velha') return command;
  return command.addOption(
    valueFlag('--seats <N>', flags.seats, lang, (typed, flag) =>
      parseWhole(flag, typed, [2, 4], lang),
    ),
  );
}

export const declareOnlineCommands: Declare = (program, lang, context) => {
  const { commands, flags, values } = cliText[lang];
  program
    .command('serve')
    .description(commands.serve)
    .addOption(
      valueFlag('--port <N>', flags.port, lang, (typed, flag) =>
        parseWhole(flag, typed, [0, 65_535], lang),
      ),
    )
    .option('--host [H]', flags.host)
    .addOption(valueFlag('--redis <URL>', flags.redis, lang, String))
    .option('--trust-proxy', flags.trustProxy)
    .addOption(
      valueFlag('--away <S>', flags.away, lang, (typed, flag) =>
        parseWhole(flag, typed, [1, 3600], lang),
      ),
    )
    .action(async (given) => (await import('../commands/serve.ts')).serve(given, context()));
  program
    .command(`join <${values.id}|LINK>`)
    .description(commands.join)
    .addOption(valueFlag('--server <URL>', flags.roomServer, lang, String))
    .addOption(valueFlag(`--player <${values.name}>`, flags.yourName, lang, String))
    .action(async (room, given) =>
      (await import('../commands/rooms.ts')).join(room, given, context()),
    );
};
