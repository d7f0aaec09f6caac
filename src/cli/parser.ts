import { Command, CommanderError, Option } from 'commander';
import { excerpt } from '../core/clean-text.ts';
import type { Lang } from '../core/language.ts';
import { cliText } from '../text/cli.ts';
import { Failure, usageError } from './failure.ts';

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
