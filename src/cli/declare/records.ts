import type { Command } from 'commander';
import { cliText } from '../../text/cli.ts';
import { usageError } from '../failure.ts';
import { valueFlag } from '../parser.ts';
import { GAME_WORDS, parseChoice, parseWhole } from '../values.ts';
import type { Declare } from './declare.ts';

export const declareRecordCommands: Declare = (program, lang, context) => {
  const { commands, flags, values, conflict } = cliText[lang];
  const listing = (name: 'ranking' | 'history'): Command =>
    program
      .command(name)
      .description(commands[name])
      .addOption(
        valueFlag(`--game <${values.game}>`, flags.game, lang, (typed, flag) =>
          parseChoice(flag, typed, GAME_WORDS, lang),
        ),
      )
      .option('--csv', flags.csv)
      .hook('preAction', (command) => {
        if (command.opts().csv && program.opts().json)
          throw usageError(conflict('--csv', '--json'));
      });
  const care = () => import('../commands/care.ts');

  program
    .command(`resume [${values.id}]`)
    .description(commands.resume)
    .action(async (id) => (await import('../commands/resume.ts')).resume(id, context()));
  program
    .command(`replay [${values.id}]`)
    .description(commands.replay)
    .action(async (id) => (await import('../commands/replay.ts')).replay(id, context()));

  listing('ranking').action(async (given) =>
    (await import('../commands/ranking.ts')).ranking(given, context()),
  );
  listing('history')
    .addOption(valueFlag(`--player <${values.name}>`, flags.onePlayer, lang, String))
    .addOption(
      valueFlag('--page <N>', flags.page, lang, (typed, flag) =>
        parseWhole(flag, typed, [1, 1e6], lang),
      ),
    )
    .action(async (given) => (await import('../commands/history.ts')).history(given, context()));

  const player = program.command('player').description(commands.player).helpCommand(false);
  player
    .command(`rename <${values.name}> <${values.newName}>`)
    .description(commands.rename)
    .option('-y, --yes', flags.yes)
    .action(async (old, name, given) => (await care()).rename(old, name, given, context()));
  player
    .command(`remove <${values.name}>`)
    .description(commands.remove)
    .option('-y, --yes', flags.yes)
    .action(async (name, given) => (await care()).remove(name, given, context()));
  program
    .command('reset')
    .description(commands.reset)
    .option('-y, --yes', flags.yes)
    .action(async (given) => (await care()).reset(given, context()));

  program
    .command('export')
    .description(commands.export)
    .addOption(valueFlag(`-o, --output <${values.file}>`, flags.output, lang, String))
    .action(async (given) => (await import('../commands/export.ts')).exportAll(given, context()));
  program
    .command(`import <${values.file}>`)
    .description(commands.import)
    .action(async (file) => (await import('../commands/import.ts')).importFile(file, context()));
};
