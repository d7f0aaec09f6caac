import { excerpt, plainWord } from '../core/clean-text.ts';
import type { GameName, Level } from '../core/game.ts';
import type { Lang } from '../core/language.ts';
import { cliText } from '../text/cli.ts';
import { usageError } from './failure.ts';

/** Each value with the words that mean it. The first word is the one that errors suggest. */
type Choices<T extends string> = Record<T, string[]>;

export const LEVEL_WORDS: Choices<Level> = {
  easy: ['easy', 'facil'],
  medium: ['medium', 'intermediario', 'medio'],
  hard: ['hard', 'dificil'],
};

export const GAME_WORDS: Choices<GameName> = {
  memory: ['memoria', 'memory'],
  velha: ['velha', 'tictactoe', 'tic-tac-toe'],
};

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
