import type { Pair } from '../../core/deck.ts';
import type { Lang } from '../../core/language.ts';
import type { Result } from '../../core/result.ts';
import type { Making, Unpaired } from '../words/kinds.ts';

export const CARD_SHAPES = ['lines', 'two-lines', 'blocks', 'labels', 'cells'] as const;
export const SPLITS = ['first', 'every'] as const;

/** What a column is taken for. Beside a `key`, `wrong` and `back` columns are the choices. */
export const ROLES = ['front', 'back', 'key', 'wrong', 'group', 'unused'] as const;
export type Role = (typeof ROLES)[number];

/** What the reader would otherwise work out. Whatever is given raises no doubt. */
export interface Reading extends Making {
  encoding?: string | undefined;
  sheet?: string | undefined;
  /** How many lines make a card. */
  cards?: (typeof CARD_SHAPES)[number] | undefined;
  /** The mark itself, or `tab`, `space`, `bold` or `none`. */
  separator?: string | undefined;
  /** Where a line that has the separator twice is cut. */
  split?: (typeof SPLITS)[number] | undefined;
  /** Counted from 1, as the file has them: empty columns count. */
  columns?: [number, number] | undefined;
  /** One for each column, from the first. They outrank `columns`. */
  roles?: Role[] | undefined;
  /** Whether the first row names the columns, or is a card. */
  header?: boolean | undefined;
}

export interface ReadOptions extends Reading {
  /** Names a deck that has no title. Without either, the name is empty. */
  fileName?: string | undefined;
  /** How a spreadsheet's numbers and dates are written: `0,5` by default, or `0.5`. */
  lang?: Lang | undefined;
}

/** Lines that frame a list, and were never meant as cards. */
const FRAME = ['header', 'heading', 'comment', 'hidden', 'total'] as const;

type Outside = 'above-list' | 'prose' | 'other-columns' | 'other-table';
type Lacking = 'lone-cell' | 'no-text' | 'no-key' | 'several-keys';
type Unfit = 'too-long' | 'cloze' | 'cell-error' | 'equation';
export type SkipReason = (typeof FRAME)[number] | Outside | Lacking | Unfit | Unpaired;

export const isFrame = (reason: SkipReason): boolean => FRAME.some((each) => each === reason);

/** `text` is the start of the line, safe to show. */
export type Skipped = { line: number; reason: SkipReason; text: string; whole: string };

/** A guess that the reader made, or something that it left out, other than whole lines. */
export type DeckNote =
  | { code: 'extra-columns'; used: [number, number]; line: number }
  | { code: 'numbering-column'; column: number }
  | { code: 'other-sheets'; used: string; others: string[] }
  | { code: 'no-single-words' }
  | { code: 'guessed-encoding'; encoding: string }
  | { code: 'garbled-text'; line: number };

/** What to add to the options to get it, and its first pairs from where the choices part ways. */
export type Choice = { reading: Reading; pairs: Pair[] };

type DoubtCode = 'encoding' | 'sheet' | 'cards' | 'separator' | 'skipped' | 'columns' | 'header';
/** Something that the file does not settle. The first choice is the one that was taken. */
export type Doubt = { code: DoubtCode; choices: Choice[] };
/** The readings that one step could not choose between. The first is the one that it took. */
export type Rivals = { code: DoubtCode; readings: Reading[] };

/** The cells as they were cut, and what each column was taken for. */
export interface ShownTable {
  /** The first ones, all of one width, from the row that is or could be the header. */
  rows: string[][];
  /** Whether the first of them was left out. */
  header: boolean;
  roles: Role[];
  /** Those of a workbook that have anything, in its order. */
  sheets?: { all: string[]; used: string };
}

export interface ReadDeck {
  name: string;
  /** The line that gave the name, unless the list itself marks it as a title. */
  title?: { line: number; text: string } | undefined;
  pairs: Pair[];
  /** Each pair's own wrong choices. */
  wrong: string[][];
  /** Each pair's heading. */
  groups: (string | null)[];
  skipped: Skipped[];
  notes: DeckNote[];
  doubts: Doubt[];
  /** The list's, or its largest. */
  table: ShownTable;
}

type OtherOffice = 'document' | 'slides' | 'old-office' | 'other-spreadsheet';
type NoText = 'anki-package' | 'picture' | 'media' | 'archive' | 'binary';
export type ForeignKind = 'pdf' | 'markup' | OtherOffice | NoText;

export type DeckProblem =
  | { code: 'file-too-large' | 'unpacked-too-large'; megabytes: number }
  | { code: 'too-many-pairs'; limit: number }
  | { code: 'not-a-list'; kind: ForeignKind }
  | { code: 'damaged-file' | 'locked-file' | 'empty' }
  | { code: 'no-pairs' | 'no-pictures' | 'none-made'; first: Skipped; table: ShownTable }
  | { code: 'no-such-reading' | 'no-sheets' | 'no-encoding' }
  | { code: 'no-such-encoding'; encoding: string }
  | { code: 'no-such-sheet'; sheet: string; sheets: string[] }
  | { code: 'no-such-column'; column: number; filled: number[] };

export type Read = Result<ReadDeck, DeckProblem>;
