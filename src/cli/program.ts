import type { Command } from 'commander';
import { excerpt } from '../core/clean-text.ts';
import { GAMES } from '../core/game.ts';
import type { Lang } from '../core/language.ts';
import { cliText } from '../text/cli.ts';
import { contextFor } from './context.ts';
import { declareAnalysisCommands } from './declare/analysis.ts';
import { declareDeckCommands } from './declare/decks.ts';
import { addRoomFlags, declareOnlineCommands } from './declare/online.ts';
import { declareRecordCommands } from './declare/records.ts';
import { usageError } from './failure.ts';
import { addMatchFlags, type MatchFlags } from './match-flags.ts';
import { localizedCommand, valueFlag } from './parser.ts';
import { LANG_WORDS, parseChoice } from './values.ts';

declare const RECREIO_VERSION: string;

/** Every command and flag. A command's code loads only when it runs. */
export function buildProgram(lang: Lang): Command {
  const t = cliText[lang];
  const program = localizedCommand('recreio', lang)
    .description(t.about)
    .addOption(
      valueFlag('--lang <pt|en>', t.flags.lang, lang, (typed, flag) =>
        parseChoice(flag, typed, LANG_WORDS, lang),
      ),
    )
    .option('--plain', t.flags.plain)
    .option('--json', t.flags.json)
    .option('--ascii', t.flags.ascii)
    .version(RECREIO_VERSION, '-V, --version', t.flags.version)
    .helpCommand(`help ${t.usage.command}`, t.commands.help);
  const context = () => contextFor(lang, program.opts());

  for (const game of GAMES) {
    const [name = game, ...aliases] =
      game === 'memory' ? ['memoria', 'memory', 'memória'] : ['velha', 'tictactoe'];
    const command = addMatchFlags(program.command(name).aliases(aliases), game, lang);
    addRoomFlags(command, game, lang)
      .description(t.commands[game])
      .action(async (flags: MatchFlags) => {
        const here = context();
        if (flags.server !== undefined || flags.seats) {
          await (await import('./commands/rooms.ts')).open(game, flags, here);
        } else if (here.lineMode || Object.keys(flags).length > 0) {
          await (await import('./commands/play.ts')).play(game, flags, here);
        } else await (await import('./commands/menus.ts')).menus(game, here);
      });
  }

  declareRecordCommands(program, lang, context);
  declareAnalysisCommands(program, lang, context);
  declareDeckCommands(program, lang, context);
  declareOnlineCommands(program, lang, context);

  // Set last, or the commands above would inherit it.
  return program.allowExcessArguments().action(async () => {
    const [unknown] = program.args;
    if (unknown !== undefined) throw usageError(t.unknownCommand(excerpt(unknown)));
    await (await import('./commands/menus.ts')).menus('home', context());
  });
}
