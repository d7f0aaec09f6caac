/** The pairs that single words can make. Apart from their making, which needs the pictures. */
export const PAIR_KINDS = [
  'picture-word',
  'first-letter',
  'first-syllable',
  'syllables',
  'missing-syllable',
  'case',
  'rhymes',
] as const;

export type PairKind = (typeof PAIR_KINDS)[number];

export interface Making {
  make?: PairKind | undefined;
  /** A picture stands for each word. Alone, it pairs each with its picture. */
  pictures?: true | undefined;
}

/** Whether a picture can stand for the word, or not. */
export const mayHavePictures = (kind: PairKind): boolean =>
  kind !== 'picture-word' && kind !== 'case';

/** Why a word makes no pair. */
export const UNPAIRED = [
  'no-picture',
  'no-syllables',
  'one-syllable',
  'no-gap',
  'no-rhyme',
  'rhyme-taken',
] as const;
export type Unpaired = (typeof UNPAIRED)[number];
