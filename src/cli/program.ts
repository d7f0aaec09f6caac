import { ABOUT, GAMES } from '../activities/list.ts';
import { excerpt } from '../core/clean-text.ts';
import type { Lang } from '../core/language.ts';
import { cliText } from '../text/cli.ts';
import { choiceFlag, LANG_WORDS, localizedCommand } from './flags/parser.ts';
import { usageError } from './io/failure.ts';
import { contextFor, type Declare } from './wiring/context.ts';

declare const RECREIO_VERSION: string;

/** The names that each file declares, in the order of the help. */
const COMMANDS: [names: string, load: () => Promise<{ declare: Declare }>][] = [
  [
    `${GAMES.flatMap((game) => ABOUT[game].command).join(' ')} gomoku`,
    () => import('./commands/play.ts'),
  ],
  ['daily desafio', () => import('./commands/daily.ts')],
  ['study estudar write escrever', () => import('./commands/study.ts')],
  ['resume', () => import('./commands/resume.ts')],
  ['replay', () => import('./commands/replay.ts')],
  ['ranking', () => import('./commands/ranking.ts')],
  ['history', () => import('./commands/history.ts')],
  ['player reset undo erase', () => import('./commands/changes.ts')],
  ['export', () => import('./commands/export.ts')],
  ['import', () => import('./commands/import.ts')],
  ['analyze', () => import('./commands/analyze.ts')],
  ['engine', () => import('./commands/engine.ts')],
  ['deck baralho', () => import('./commands/deck.ts')],
  ['serve', () => import('./commands/serve.ts')],
  ['join', () => import('./commands/join.ts')],
  ['class turma', () => import('./commands/class/command.ts')],
];

/** The one file that the arguments call for; none for the menus, and all for the help or a mistake. */
function commandsFor(args: readonly string[]): typeof COMMANDS {
  const first = args.find(
    (arg, at) => !/^--(plain|json|ascii|emoji|lang(=.*)?)$/.test(arg) && args[at - 1] !== '--lang',
  );
  if (first === undefined) return [];
  const named = COMMANDS.filter(([names]) => names.split(' ').includes(first));
  return named.length > 0 ? named : COMMANDS;
}

export async function runProgram(args: string[], lang: Lang): Promise<void> {
  const t = cliText[lang];
  const program = localizedCommand('recreio', lang)
    .description(t.about)
    .addOption(choiceFlag('--lang <pt|en>', t.flags.lang, LANG_WORDS, lang))
    .option('--plain', t.flags.plain)
    .option('--json', t.flags.json)
    .option('--ascii', t.flags.ascii)
    .option('--emoji', t.flags.emoji)
    .version(RECREIO_VERSION, '-V, --version', t.flags.version)
    .helpCommand(`help ${t.usage.command}`, t.commands.help);
  const context = () => contextFor(lang, program.opts());

  for (const [, load] of commandsFor(args)) (await load()).declare(program, lang, context);

  // Set last, or the commands above would inherit it.
  program.allowExcessArguments().action(async () => {
    const [unknown] = program.args;
    if (unknown !== undefined) throw usageError(t.unknownCommand(excerpt(unknown)));
    await (await import('./commands/menus.ts')).menus('home', context());
  });
  await program.parseAsync(args, { from: 'user' });
}
