import type { Command } from 'commander';
import { excerpt } from '../../core/clean-text.ts';
import type { Lang } from '../../core/language.ts';
import { CARD_SHAPES, type Reading, ROLES, type Role, SPLITS } from '../../decks/read/types.ts';
import { PAIR_KINDS } from '../../decks/words/kinds.ts';
import { cliText, deckHelp } from '../../text/cli.ts';
import { usageError } from '../io/failure.ts';
import type { Context } from '../wiring/context.ts';
import { choiceFlag, valueFlag } from './parser.ts';

const READING_FLAGS = [
  'encoding',
  'sheet',
  'cards',
  'separator',
  'split',
  'columns',
  'roles',
  'header',
  'pictures',
  'make',
] as const satisfies (keyof Reading)[];

/** With `yes`, a doubt that they leave is settled by the best guess. */
export type ReadingFlags = Reading & { yes?: boolean | undefined };

/** The reading among a command's flags. */
export const readingOf = (flags: Reading): Reading =>
  Object.fromEntries(READING_FLAGS.map((flag) => [flag, flags[flag]]));

/** The flags that ask for a reading. */
export const argsOf = (reading: Reading): string[] =>
  READING_FLAGS.flatMap((flag) => {
    const value = reading[flag];
    if (typeof value === 'boolean') return [value ? `--${flag}` : `--no-${flag}`];
    return value === undefined ? [] : [`--${flag}`, `${value}`];
  });

/** For a deck that is no file. */
export function refuseReadingFlags(flags: Reading, { display }: Context): void {
  const [given] = argsOf(flags);
  if (given) throw usageError(deckHelp[display.lang].onlyForFiles(given));
}

function parseColumns(typed: string, lang: Lang): [number, number] {
  const found = /^\s*(\d{1,5}|[a-z])\s*[,; ]\s*(\d{1,5}|[a-z])\s*$/i.exec(typed) ?? [];
  const [a, b] = found
    .slice(1)
    .map((column) => (/\d/.test(column) ? Number(column) : Number.parseInt(column, 36) - 9));
  if (a && b) return [a, b];
  throw usageError(deckHelp[lang].badColumns(excerpt(typed)));
}

function parseRoles(typed: string, lang: Lang): Role[] {
  const words = typed.split(',').map((word) => word.trim().toLowerCase() || 'unused');
  const roles = words.flatMap((word) => ROLES.find((role) => role === word) ?? []);
  if (roles.length === words.length && roles.includes('front')) return roles;
  throw usageError(deckHelp[lang].badRoles(excerpt(typed)));
}

function parseSeparator(typed: string, lang: Lang): string {
  if (typed === '' || typed.length > 20 || /[\r\n]/.test(typed))
    throw usageError(deckHelp[lang].badSeparator);
  if (typed === '\\t' || typed === '\t') return 'tab';
  return typed.trim() || 'space';
}

const wordFlag = (flag: string, words: readonly string[], help: string, lang: Lang) =>
  choiceFlag(
    `${flag} <${deckHelp[lang].how}>`,
    help,
    Object.fromEntries(words.map((word) => [word, [word]])),
    lang,
  );

/** The flags that say how a file is read, for every command that reads one. */
export function addReadingFlags(command: Command, lang: Lang): Command {
  const t = deckHelp[lang];
  const { name } = cliText[lang].values;
  for (const [one, other] of [
    ['header', 'no-header'],
    ['columns', 'roles'],
  ]) {
    const given = new Set<string | undefined>();
    for (const flag of [one, other]) {
      command.on(`option:${flag}`, () => {
        if (given.add(flag).size > 1)
          throw usageError(cliText[lang].conflict(`--${one}`, `--${other}`));
      });
    }
  }
  return command
    .addOption(valueFlag(`--sheet <${name}>`, t.sheet, lang, String))
    .addOption(valueFlag('--columns <A,B>', t.columns, lang, (typed) => parseColumns(typed, lang)))
    .addOption(
      valueFlag(`--roles <${t.roleList}>`, t.roles, lang, (typed) => parseRoles(typed, lang)),
    )
    .option('--header', t.header)
    .option('--no-header', t.noHeader)
    .option('--pictures', t.pictures)
    .addOption(wordFlag('--make', PAIR_KINDS, t.make, lang))
    .hook('preAction', () => {
      const { make, pictures } = command.opts<Reading>();
      if (pictures && make === 'case')
        throw usageError(cliText[lang].conflict('--make case', '--pictures'));
    })
    .addOption(
      valueFlag(`--separator <${t.mark}>`, t.separator, lang, (typed) =>
        parseSeparator(typed, lang),
      ),
    )
    .addOption(wordFlag('--split', SPLITS, t.split, lang))
    .addOption(wordFlag('--cards', CARD_SHAPES, t.cards, lang))
    .addOption(valueFlag(`--encoding <${name}>`, t.encoding, lang, String))
    .option('-y, --yes', t.bestGuess);
}
