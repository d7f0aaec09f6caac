import type { Pair } from '../../core/deck.ts';
import type { Lang } from '../../core/language.ts';

export const CARD_SHAPES = ['lines', 'two-lines', 'blocks', 'labels', 'cells'] as const;
export const SPLITS = ['first', 'every'] as const;

/** What the reader would otherwise work out. Whatever is given raises no doubt. */
export interface Reading {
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
  /** Whether the first row names the columns, or is a card. */
  header?: boolean | undefined;
  /** Pairs each single word with its picture. */
  pictures?: true | undefined;
}

export interface ReadOptions extends Reading {
  /** Names a deck that has no title. Without either, the name is empty. */
  fileName?: string | undefined;
  /** How a spreadsheet's numbers and dates are written: `0,5` by default, or `0.5`. */
  lang?: Lang | undefined;
}

export type SkipReason =
  | 'header'
  | 'heading'
  | 'above-list'
  | 'prose'
  | 'set-aside'
  | 'lone-cell'
  | 'other-columns'
  | 'too-long'
  | 'no-picture'
  | 'no-text'
  | 'cloze'
  | 'comment'
  | 'cell-error';

/** Lines that frame a list, and were never meant as cards. */
export const isFrame = (reason: SkipReason): boolean =>
  reason === 'header' || reason === 'heading' || reason === 'comment';

export interface Skipped {
  line: number;
  reason: SkipReason;
  /** The start of the line, safe to show. */
  text: string;
}

/** A guess that the reader made, or something that it left out, other than whole lines. */
export type DeckNote =
  | { code: 'extra-columns'; used: [number, number]; line: number }
  | { code: 'numbering-column'; column: number }
  | { code: 'other-sheets'; used: string; others: string[] }
  | { code: 'decimal-column' }
  | { code: 'no-single-words' }
  | { code: 'matching-exercise' }
  | { code: 'split-subtractions' }
  | { code: 'unsplit-line'; line: number }
  | { code: 'joined-lines'; line: number }
  | { code: 'guessed-encoding'; encoding: string }
  | { code: 'garbled-text'; line: number };

export interface Choice {
  /** What to add to the options to get it. */
  reading: Reading;
  /** Its first pairs, from where the choices part ways. */
  pairs: Pair[];
}

/** Something that the file does not settle. The first choice is the one that was taken. */
export interface Doubt {
  code: 'encoding' | 'sheet' | 'cards' | 'separator' | 'skipped' | 'columns' | 'header';
  choices: Choice[];
}

/** A file as text, with what had to be guessed to get that far. */
export interface Source {
  text: string;
  notes: DeckNote[];
  doubts: Doubt[];
  /** Those of a workbook that have anything, in its order. */
  sheets?: { all: string[]; used: string };
}

export interface Column {
  column: number;
  /** From the header; empty without one. */
  name: string;
  firstCells: string[];
}

export interface ReadDeck {
  name: string;
  /** The line that gave the name, unless the list itself marks it as a title. */
  title?: { line: number; text: string } | undefined;
  pairs: Pair[];
  skipped: Skipped[];
  /** The skipped lines that may have been meant as cards, whole. */
  leftOut: string[];
  notes: DeckNote[];
  doubts: Doubt[];
  /** Those of the list, or of its largest table, and the two in use. */
  columns: { all: Column[]; used: [number, number] };
}

export type ForeignKind =
  | 'pdf'
  | 'document'
  | 'slides'
  | 'old-office'
  | 'other-spreadsheet'
  | 'anki-package'
  | 'picture'
  | 'media'
  | 'archive'
  | 'markup'
  | 'binary';

export type DeckProblem =
  | { code: 'file-too-large'; megabytes: number }
  | { code: 'unpacked-too-large'; megabytes: number }
  | { code: 'too-many-pairs'; limit: number }
  | { code: 'not-a-list'; kind: ForeignKind }
  | { code: 'damaged-file' }
  | { code: 'locked-file' }
  | { code: 'empty' }
  | { code: 'no-pairs' | 'no-pictures'; first: Skipped }
  | { code: 'no-such-reading' }
  | { code: 'no-such-encoding'; encoding: string }
  | { code: 'no-such-sheet'; sheet: string; sheets: string[] }
  | { code: 'no-sheets' }
  | { code: 'no-encoding' }
  | { code: 'no-such-column'; column: number; filled: number[] };

/** One record of a list: a line, or the lines of one card. */
export interface Row {
  line: number;
  /** Where a card of several lines ends. */
  lastLine?: number;
  /** Clean text by column, counted from 1, in order. Empty cells are absent. */
  cells: Map<number, string>;
  /** The line as typed, where the file has such a thing. */
  text?: string;
  /** Cells that hold something that cannot be a face. */
  unusable?: Map<number, SkipReason>;
  /** How surely the row was meant to be cut as it was: about 1 when sure, 0 when it is uncut. */
  weight?: number;
  /** Set where the list's own form says that this is no card. */
  skip?: SkipReason;
  /** Cut at another mark than the list's, so its two cells are its faces whatever the columns. */
  isStray?: boolean;
  /** Typed with both faces in quotes: a card, whatever it looks like. */
  isQuoted?: boolean;
  /** It had a bullet or a number, as cards do and headers do not. */
  isItem?: boolean;
  /** Rows of tables with the same header share this, and so share a choice of columns. */
  table?: string;
}

/** What every way of cutting a list comes down to. */
export interface Table {
  rows: Row[];
  notes: DeckNote[];
  /** Set by forms that say what their lines are: no title or header is then guessed at. */
  declared?: { metadata: ReadonlySet<number>; names: Map<number, string> };
}
