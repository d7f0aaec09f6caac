import type { Extras } from './media.ts';

/** Two faces that belong together, equal or different. */
export type Pair = [string, string];
export type PairSide = 0 | 1;

/** A deck as it is dealt and sent. One that a person keeps is a `DeckTable`, from which this is derived. */
export interface Deck extends Extras {
  name: string;
  pairs: Pair[];
  /** These three run parallel to `pairs`. */
  wrong?: string[][] | undefined;
  groups?: (string | null)[] | undefined;
  ids?: string[] | undefined;
  /** Of its table. */
  id?: string | undefined;
  /** One of Recreio's own, whose `name` is then its key and not a label. */
  builtIn?: boolean;
  /** Deal from the top instead of a random subset, as numbers are counted. */
  inOrder?: boolean;
  /** Never deal one face in two pairs, so that every board is ranked. */
  distinct?: boolean;
}

export const MAX_DECK_PAIRS = 10_000;
export const MAX_FACE_LENGTH = 200;
/** Well above a face's limit, so that a text which is too long can be kept until it is shortened. */
export const MAX_CELL_LENGTH = 5000;
export const MAX_DECK_NAME_LENGTH = 80;

export const MAX_WRONG = 20;
