import { plainWord } from '../../core/clean-text.ts';

/** The first eight, which menus list in this order. */
export const FIRST_DECKS = [
  'animals',
  'fruit',
  'numbers',
  'letters',
  'words',
  'sums',
  'times',
  'capitals',
] as const;

const TABLES = [2, 3, 4, 5, 6, 7, 8, 9, 10] as const;

/** The others, which menus offer under their group. */
export const DECK_GROUPS = {
  pictures: ['food', 'transport', 'toys', 'nature', 'clothes'],
  reading: ['picture-word', 'first-letter', 'syllables', 'picture-english'],
  maths: ['counting', 'fractions', ...TABLES.map((factor) => `times-${factor}` as const)],
} as const;

export type DeckGroup = keyof typeof DECK_GROUPS;
export type BuiltInName = (typeof FIRST_DECKS)[number] | (typeof DECK_GROUPS)[DeckGroup][number];
export type TableName = `times-${(typeof TABLES)[number]}`;

export const BUILT_IN_NAMES: readonly BuiltInName[] = [
  ...FIRST_DECKS,
  ...Object.values(DECK_GROUPS).flat(),
];

export const isTable = (name: BuiltInName): name is TableName => name.startsWith('times-');
export const factorOf = (name: TableName): number => Number(name.slice('times-'.length));

export const groupOf = (name: BuiltInName): DeckGroup | undefined =>
  (Object.keys(DECK_GROUPS) as DeckGroup[]).find((group) =>
    DECK_GROUPS[group].some((each) => each === name),
  );

const IN_PORTUGUESE: Record<Exclude<BuiltInName, TableName>, string> = {
  animals: 'animais',
  fruit: 'frutas',
  numbers: 'numeros',
  letters: 'letras',
  words: 'palavras',
  sums: 'somas',
  times: 'tabuada',
  capitals: 'capitais',
  food: 'comidas',
  transport: 'transportes',
  toys: 'brinquedos',
  nature: 'natureza',
  clothes: 'roupas',
  'picture-word': 'figura-palavra',
  'first-letter': 'letra-inicial',
  syllables: 'silabas',
  'picture-english': 'figura-ingles',
  counting: 'contagem',
  fractions: 'fracoes',
};

/** The built-in deck that a typed name means, in either language. */
export function findBuiltIn(typed: string): BuiltInName | null {
  const word = plainWord(typed);
  const inPortuguese = (name: BuiltInName) =>
    isTable(name) ? `tabuada-${factorOf(name)}` : IN_PORTUGUESE[name];
  return BUILT_IN_NAMES.find((name) => name === word || inPortuguese(name) === word) ?? null;
}

/** One of the first eight. Any other gives way to a file or a saved deck, which may have had its name first. */
export function findFirstDeck(typed: string): BuiltInName | null {
  const name = findBuiltIn(typed);
  return name && !groupOf(name) ? name : null;
}
