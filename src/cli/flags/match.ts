import type { Command, Option } from 'commander';
import type { Aids } from '../../app/set-up.ts';
import { problemLine, readNames } from '../../app/set-up.ts';
import { excerpt } from '../../core/clean-text.ts';
import type { GameName, Level, Skill } from '../../core/game.ts';
import { MAX_SEATS, STRENGTHS } from '../../core/game.ts';
import type { Size } from '../../core/grid.ts';
import { parseSize } from '../../core/grid.ts';
import { rungOf } from '../../core/ladder.ts';
import type { Lang } from '../../core/language.ts';
import { FIRST_DECKS } from '../../decks/built-in/names.ts';
import type { Reading } from '../../decks/read/types.ts';
import { parseServer } from '../../online/protocol/address.ts';
import { cliText, deckHelp } from '../../text/cli.ts';
import { commonText } from '../../text/common.ts';
import { roomText } from '../../text/rooms.ts';
import { usageError } from '../io/failure.ts';
import { choiceFlag, LEVEL_WORDS, STARTER_WORDS, valueFlag, wholeFlag } from './parser.ts';
import { addReadingFlags } from './reading.ts';

export interface MatchFlags extends Reading, Aids {
  player?: string[];
  level?: Level;
  strength?: number;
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
  choiceFlag(`--level <${cliText[lang].values.level}>`, help, LEVEL_WORDS, lang);

export const strengthFlag = (help: string, lang: Lang) =>
  wholeFlag(`--strength <1..${STRENGTHS}>`, help, [1, STRENGTHS], lang);

export function skillFrom(
  { level, strength }: Pick<MatchFlags, 'level' | 'strength'>,
  lang: Lang,
): Skill | undefined {
  if (level && strength) throw usageError(cliText[lang].conflict('--level', '--strength'));
  return strength ? rungOf(strength) : level;
}

export const lineFlag = (lang: Lang) =>
  wholeFlag('--line <K>', cliText[lang].flags.line, [3, 6], lang);

export function namesFrom(typed: readonly string[] | undefined, lang: Lang): string[] {
  const names = readNames(typed ?? [commonText[lang].player(1)]);
  if (names.ok) return names.value;
  throw usageError(problemLine(names.error, lang));
}

/** In tic-tac-toe one number is a square's side. In memory it could as well be a count of pairs. */
export function sizeFlag(lang: Lang, game: GameName = 'memory'): Option {
  const { flags, values } = cliText[lang];
  return valueFlag(`--size <${values.size}>`, flags.size, lang, (typed) => {
    const parsed = parseSize(
      game === 'velha' && /^\s*\d+\s*$/.test(typed) ? `${typed}x${typed}` : typed,
    );
    if (parsed) return parsed;
    throw usageError(problemLine({ code: 'not-a-size', typed: excerpt(typed) }, lang));
  });
}

export function addMatchFlags(command: Command, game: GameName, lang: Lang): Command {
  const { flags, values } = cliText[lang];
  command
    .option(`--player <${values.name}>`, flags.player, (name, names: string[] = []) => [
      ...names,
      name,
    ])
    .addOption(levelFlag(flags.level, lang))
    .addOption(choiceFlag(`--first <${values.who}>`, flags.first, STARTER_WORDS, lang))
    .addOption(sizeFlag(lang, game));
  if (game === 'velha')
    command
      .addOption(lineFlag(lang))
      .option('--exact', flags.exact)
      .addOption(strengthFlag(flags.strength, lang))
      .addOption(valueFlag(`--deck <${values.deck}>`, flags.questions, lang, String));
  else {
    const decks = deckHelp[lang].anyDeck(FIRST_DECKS.join(', '));
    command
      .option('--classic', flags.classic)
      .option('--practice', flags.practice)
      .option('--open', flags.open)
      .option('--backs', flags.backs)
      .option('--no-backs', flags.noBacks)
      .option('--capitals', flags.capitals)
      .addOption(valueFlag(`--deck <${values.deck}>`, flags.deck(decks), lang, String));
  }
  addReadingFlags(command, lang)
    .addOption(valueFlag(`--seed <${values.text}>`, flags.seed, lang, String))
    .addOption(valueFlag('--server <URL>', flags.server, lang, String));
  return game === 'velha'
    ? command
    : command.addOption(wholeFlag('--seats <N>', flags.seats, [2, MAX_SEATS], lang));
}

export function serverFrom(typed: string, lang: Lang): string {
  const server = parseServer(typed);
  if (server) return server;
  throw usageError(roomText[lang].badServer(excerpt(typed)));
}
