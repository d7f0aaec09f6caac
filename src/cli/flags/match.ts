import { type Command, Option } from 'commander';
import type { Switches } from '../../activities/activity.ts';
import { ABOUT, type ActivityName, activitiesWhere, type GameName } from '../../activities/list.ts';
import { problemLine, readNames } from '../../app/set-up.ts';
import { excerpt } from '../../core/clean-text.ts';
import { type Level, type Rung, STRENGTHS } from '../../core/game.ts';
import { parseSize, type Size } from '../../core/grid.ts';
import { rungOf } from '../../core/ladder.ts';
import type { Lang } from '../../core/language.ts';
import { FIRST_DECKS } from '../../decks/built-in/names.ts';
import type { Reading } from '../../decks/read/types.ts';
import { parseServer } from '../../online/protocol/address.ts';
import { cliText, deckHelp } from '../../text/cli.ts';
import { commonText } from '../../text/common.ts';
import { roomText } from '../../text/rooms.ts';
import { usageError } from '../io/failure.ts';
import {
  choiceFlag,
  LEVEL_WORDS,
  OPPONENT_WORDS,
  STARTER_WORDS,
  valueFlag,
  wholeFlag,
} from './parser.ts';
import { addReadingFlags } from './reading.ts';

export interface MatchFlags extends Reading, Switches {
  player?: string[];
  level?: Level | 'auto';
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

export const levelFlag = (help: string, lang: Lang, words = LEVEL_WORDS) =>
  choiceFlag(`--level <${cliText[lang].values.level}>`, help, words, lang);

export const strengthFlag = (help: string, lang: Lang) =>
  wholeFlag(`--strength <1..${STRENGTHS}>`, help, [1, STRENGTHS], lang);

export function skillFrom<L extends string>(
  { level, strength }: { level?: L; strength?: number },
  lang: Lang,
): L | Rung | undefined {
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

/** On a board of lines one number is a square's side. With cards it could as well be a count of pairs. */
export function sizeFlag(lang: Lang, takesSide = false): Option {
  const { flags, values } = cliText[lang];
  return valueFlag(`--size <${values.size}>`, flags.size, lang, (typed) => {
    const parsed = parseSize(takesSide && /^\s*\d+\s*$/.test(typed) ? `${typed}x${typed}` : typed);
    if (parsed) return parsed;
    throw usageError(problemLine({ code: 'not-a-size', typed: excerpt(typed) }, lang));
  });
}

/** The activities that a flag of this game's command chooses. */
export const flaggedUnder = (game: GameName): ActivityName[] =>
  activitiesWhere((about) => about.game === game && about.flag);

/** Each flag is there only if the game's own activity has a use for it. */
export function addMatchFlags(command: Command, game: GameName, lang: Lang): Command {
  const { flags, values } = cliText[lang];
  const { ways, options, deck, inRooms, mostSeats } = ABOUT[game];
  const deckFlag = (help: string) => valueFlag(`--deck <${values.deck}>`, help, lang, String);
  const add = (...all: (Option | false)[]) => {
    for (const option of all) if (option) command.addOption(option);
  };
  add(
    new Option(`--player <${values.name}>`, flags.player).argParser(
      (name, names: string[] = []) => [...names, name],
    ),
    ways.includes('computer') && levelFlag(flags.level, lang, OPPONENT_WORDS),
    ways.includes('computer') &&
      choiceFlag(`--first <${values.who}>`, flags.first, STARTER_WORDS, lang),
    options.includes('size') && sizeFlag(lang, options.includes('line')),
    options.includes('line') && lineFlag(lang),
    options.includes('exact') && new Option('--exact', flags.exact),
    options.includes('strength') && strengthFlag(flags.strength, lang),
    ways.includes('classic') && new Option('--classic', flags.classic),
    ways.includes('practice') && new Option('--practice', flags.practice),
    ...flaggedUnder(game).map((name) => {
      const [{ flag }, { help = '' }] = [ABOUT[name], ABOUT[name].names[lang]];
      return flag === 'deck' ? deckFlag(help) : new Option(`--${flag}`, help);
    }),
    options.includes('together') && new Option('--together', flags.together),
    options.includes('backs') && new Option('--backs', flags.backs),
    options.includes('backs') && new Option('--no-backs', flags.noBacks),
    options.includes('capitals') && new Option('--capitals', flags.capitals),
    deck !== 'none' && deckFlag(flags.deck(deckHelp[lang].anyDeck(FIRST_DECKS.join(', ')))),
  );
  addReadingFlags(command, lang);
  add(
    valueFlag(`--seed <${values.text}>`, flags.seed, lang, String),
    inRooms && valueFlag('--server <URL>', flags.server, lang, String),
    inRooms && mostSeats > 2 && wholeFlag('--seats <N>', flags.seats, [2, mostSeats], lang),
  );
  return command;
}

export function serverFrom(typed: string, lang: Lang): string {
  const server = parseServer(typed);
  if (server) return server;
  throw usageError(roomText[lang].badServer(excerpt(typed)));
}
