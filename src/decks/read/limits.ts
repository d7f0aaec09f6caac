import { MAX_DECK_PAIRS } from '../../core/deck.ts';
import type { DeckProblem } from './types.ts';

const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 5 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 50 * MEGABYTE;

/** Reading stops here. It leaves room for a full deck and the lines skipped around it. */
export const MAX_ROWS = 3 * MAX_DECK_PAIRS;
/** Filled cells kept of one row. More than two already earn a note. */
export const MAX_CELLS = 64;

export const FILE_TOO_LARGE: DeckProblem = {
  code: 'file-too-large',
  megabytes: MAX_FILE_BYTES / MEGABYTE,
};
export const UNPACKED_TOO_LARGE: DeckProblem = {
  code: 'unpacked-too-large',
  megabytes: MAX_UNPACKED_BYTES / MEGABYTE,
};
export const TOO_MANY_PAIRS: DeckProblem = { code: 'too-many-pairs', limit: MAX_DECK_PAIRS };
