import type { Command } from 'commander';
import { excerpt } from '../../core/clean-text.ts';
import type { Lang } from '../../core/language.ts';
import type { ReadOptions } from '../../decks/read/types.ts';
import { cliText, deckHelp } from '../../text/cli.ts';
import { usageError } from '../io/failure.ts';
import type { Context } from '../wiring/context.ts';
import { valueFlag } from './parser.ts';

const READING_FLAGS = ['sheet', 'columns', 'header'] as const;
export type ReadingFlags = Pick<ReadOptions, (typeof READING_FLAGS)[number]>;

/** For a deck that is no file. */
export function refuseReadingFlags(flags: ReadingFlags, { display }: Context): void {
  const given = READING_FLAGS.find((flag) => flags[flag] !== undefined);
  if (given)
    throw usageError(
      deckHelp[display.lang].onlyForFiles(`--${flags[given] === false ? 'no-' : ''}${given}`),
    );
}

function parseColumns(typed: string, lang: Lang): [number, number] {
  const found = /^\s*(\d{1,5}|[a-z])\s*[,; ]\s*(\d{1,5}|[a-z])\s*$/i.exec(typed) ?? [];
  const [a, b] = found
    .slice(1)
    .map((column) => (/\d/.test(column) ? Number(column) : Number.parseInt(column, 36) - 9));
  if (a && b) return [a, b];
  throw usageError(deckHelp[lang].badColumns(excerpt(typed)));
}

/** The flags that say how a file is read, for every command that reads one. */
export function addReadingFlags(command: Command, lang: Lang): Command {
  const t = deckHelp[lang];
  const given = new Set<string>();
  for (const flag of ['header', 'no-header']) {
    command.on(`option:${flag}`, () => {
      if (given.add(flag).size > 1)
        throw usageError(cliText[lang].conflict('--header', '--no-header'));
    });
  }
  return command
    .addOption(valueFlag(`--sheet <${cliText[lang].values.name}>`, t.sheet, lang, String))
    .addOption(valueFlag('--columns <A,B>', t.columns, lang, (typed) => parseColumns(typed, lang)))
    .option('--header', t.header)
    .option('--no-header', t.noHeader);
}
