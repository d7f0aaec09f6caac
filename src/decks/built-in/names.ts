import { plainWord } from '../../core/clean-text.ts';

export const BUILT_IN_NAMES = [
  'animals',
  'fruit',
  'numbers',
  'letters',
  'words',
  'sums',
  'times',
  'capitals',
] as const;
export type BuiltInName = (typeof BUILT_IN_NAMES)[number];

const IN_PORTUGUESE: Record<BuiltInName, string> = {
  animals: 'animais',
  fruit: 'frutas',
  numbers: 'numeros',
  letters: 'letras',
  words: 'palavras',
  sums: 'somas',
  times: 'tabuada',
  capitals: 'capitais',
};

/** The built-in deck that a typed name means, in either language. */
export function findBuiltIn(typed: string): BuiltInName | null {
  const word = plainWord(typed);
  return BUILT_IN_NAMES.find((name) => name === word || IN_PORTUGUESE[name] === word) ?? null;
}
