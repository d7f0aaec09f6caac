import type { Command } from 'commander';
import { excerpt } from '../core/clean-text.ts';
import type { GameName, Level } from '../core/game.ts';
import { parseSize, type Size } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { BUILT_IN_NAMES } from '../decks/built-in/names.ts';
import { cliText, deckHelp } from '../text/cli.ts';
import { setUpProblems } from '../text/set-up.ts';
import { addReadingFlags, type ReadingFlags } from './deck-flags.ts';
import { usageError } from './failure.ts';
import { valueFlag } from './parser.ts';
import { LEVEL_WORDS, parseChoice, parseWhole, STARTER_WORDS } from './values.ts';

export interface MatchFlags extends ReadingFlags {
  player?: string[];
  level?: Level;
  first?: 'player' | 'computer';
  size?: Size;
  line?: number;
  classic?: boolean;
  practice?: boolean;
  deck?: string;
  seed?: string;
  server?: string;
  seats?: number;
}

export const levelFlag = (help: string, lang: Lang) =>
  valueFlag(`--level <${cliText[lang].values.level}>`, help, lang, (typed, flag) =>
    parseChoice(flag, typed, LEVEL_WORDS, lang),
  );

export const lineFlag = (lang: Lang) =>
  valueFlag('--line <K>', cliText[lang].flags.line, lang, (typed, flag) =>
    parseWhole(flag, typed, [3, 6], lang),
  );

export function addMatchFlags(command: Command, game: GameName, lang: Lang): Command {
  const { flags, values } = cliText[lang];
  const size = (typed: string) => {
    const parsed = parseSize(typed);
    if (parsed) return parsed;
    throw usageError(
      setUpProblems[lang]['not-a-size']({ code: 'not-a-size', typed: excerpt(typed) }),
    );
  };
  command
    .option(`--player <${values.name}>`, flags.player, (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .addOption(levelFlag(flags.level, lang))
    .addOption(
      valueFlag(`--first <${values.who}>`, flags.first, lang, (typed, flag) =>
        parseChoice(flag, typed, STARTER_WORDS, lang),
      ),
    )
    .addOption(valueFlag(`--size <${values.size}>`, flags.size, lang, size));
  if (game === 'velha') command.addOption(lineFlag(lang));
  else {
    const decks = deckHelp[lang].anyDeck(BUILT_IN_NAMES.join(', '));
    command
      .option('--classic', flags.classic)
      .option('--practice', flags.practice)
      .addOption(valueFlag(`--deck <${values.deck}>`, flags.deck(decks), lang, String));
    addReadingFlags(command, lang);
  }
  return command.addOption(valueFlag(`--seed <${values.text}>`, flags.seed, lang, String));
}
