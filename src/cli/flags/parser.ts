import { Command, CommanderError, Option } from 'commander';
import { ABOUT, GAMES, type GameName, titleOf } from '../../activities/list.ts';
import { excerpt, plainWord } from '../../core/clean-text.ts';
import type { Level } from '../../core/game.ts';
import type { Lang } from '../../core/language.ts';
import { cliText } from '../../text/cli.ts';
import { Failure, usageError } from '../io/failure.ts';

/** Commander, speaking the player's language. */
export function localizedCommand(name: string, lang: Lang): Command {
  const t = cliText[lang];
  const headings: Record<string, string> = t.headings;
  const usage = (text: string) =>
    text.replace('[options]', t.usage.options).replace('[command]', t.usage.command);
  return new Command(name)
    .exitOverride()
    .showSuggestionAfterError(false)
    .configureOutput({ outputError() {} })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => headings[title] ?? title,
      styleOptionText: usage,
      styleSubcommandText: usage,
    })
    .helpOption('-h, --help', t.flags.help);
}

/** A flag with a value. Giving it twice with different values is a contradiction. */
export function valueFlag<T>(
  flags: string,
  help: string,
  lang: Lang,
  parse: (typed: string, flag: string) => T,
): Option {
  const option = new Option(flags, help);
  const flag = option.long ?? flags;
  return option.argParser((typed, earlier: T | undefined) => {
    const value = parse(typed, flag);
    if (earlier !== undefined && JSON.stringify(earlier) !== JSON.stringify(value)) {
      throw usageError(cliText[lang].repeatedFlag(flag));
    }
    return value;
  });
}

/** Commander's complaint as a sentence; null for any other error. Help already shown needs none. */
export function parserFailure(error: unknown, lang: Lang): Failure | null {
  if (!(error instanceof CommanderError)) return null;
  const t = cliText[lang];
  const quoted = excerpt(/'(.*)'/s.exec(error.message)?.[1] ?? '');
  const sentences: Record<string, string> = {
    'commander.unknownOption': t.unknownFlag(quoted),
    'commander.unknownCommand': t.unknownCommand(quoted),
    'commander.optionMissingArgument': t.missingValue(quoted.replace(/ <.*/, '')),
    'commander.missingArgument': t.missingArgument(quoted),
    'commander.excessArguments': t.tooManyArguments,
  };
  return error.exitCode === 0 ? new Failure('', 0) : usageError(sentences[error.code] ?? '');
}

/** Each value with the words that mean it. The first word is the one that errors suggest. */
type Choices<T extends string> = Record<T, string[]>;

export const LEVEL_WORDS: Choices<Level> = {
  easy: ['easy', 'facil'],
  medium: ['medium', 'intermediario', 'medio'],
  hard: ['hard', 'dificil'],
};

export const OPPONENT_WORDS: Choices<Level | 'auto'> = {
  ...LEVEL_WORDS,
  auto: ['auto', 'ritmo', plainWord('No meu ritmo')],
};

const GAME_WORDS = Object.fromEntries(
  GAMES.map((game) => [game, [...(ABOUT[game].command ?? []), plainWord(titleOf(game, 'en'))]]),
) as Choices<GameName>;

export const STARTER_WORDS: Choices<'player' | 'computer'> = {
  player: ['player', 'jogador'],
  computer: ['computer', 'computador'],
};

export const LANG_WORDS: Choices<Lang> = {
  pt: ['pt', 'pt-br', 'pt_br'],
  en: ['en', 'en-us', 'en_us', 'en-gb', 'en_gb'],
};

export function parseChoice<T extends string>(
  flag: string,
  typed: string,
  choices: Choices<T>,
  lang: Lang,
): T {
  const values = Object.keys(choices) as T[];
  const found = values.find((value) => choices[value].includes(plainWord(typed)));
  if (found) return found;
  const suggested = values.map((value) => choices[value][0]).join(', ');
  throw usageError(cliText[lang].badChoice(flag, excerpt(typed), suggested));
}

export function parseWhole(
  flag: string,
  typed: string,
  [min, max]: [number, number],
  lang: Lang,
): number {
  const value = /^\s*\d+\s*$/.test(typed) ? Number(typed) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw usageError(cliText[lang].badNumber(flag, excerpt(typed), min, max));
}

export const wholeFlag = (
  flags: string,
  help: string,
  bounds: [number, number],
  lang: Lang,
): Option => valueFlag(flags, help, lang, (typed, flag) => parseWhole(flag, typed, bounds, lang));

export const choiceFlag = <T extends string>(
  flags: string,
  help: string,
  choices: Choices<T>,
  lang: Lang,
): Option => valueFlag(flags, help, lang, (typed, flag) => parseChoice(flag, typed, choices, lang));

export const outputFlag = (lang: Lang): Option =>
  valueFlag(
    `-o, --output <${cliText[lang].values.file}>`,
    cliText[lang].flags.output,
    lang,
    String,
  );

export interface ListFlags {
  game?: GameName;
  csv?: boolean;
  output?: string;
}

/** A command that prints a list as text, JSON or CSV. */
export function listCommand(program: Command, name: 'ranking' | 'history', lang: Lang): Command {
  const { commands, flags, values, conflict } = cliText[lang];
  return program
    .command(name)
    .description(commands[name])
    .addOption(choiceFlag(`--game <${values.game}>`, flags.game, GAME_WORDS, lang))
    .option('--csv', flags.csv)
    .addOption(outputFlag(lang))
    .hook('preAction', (command) => {
      if (command.opts().csv && program.opts().json) throw usageError(conflict('--csv', '--json'));
    });
}
