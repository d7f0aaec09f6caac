import type { Pair } from '../../core/deck.ts';
import type { Lang } from '../../core/language.ts';

export interface ReadOptions {
  /** Names a deck that has no title. Without either, the name is empty. */
  fileName?: string | undefined;
  sheet?: string | undefined;
  /** Counted from 1, as the file has them: empty columns count. */
  columns?: [number, number] | undefined;
  /** Whether the first row names the columns. Left out, it is guessed. */
  header?: boolean | undefined;
  /** How a spreadsheet's numbers and dates are written: `0,5` by default, or `0.5`. */
  lang?: Lang | undefined;
}

export type SkipReason =
  | 'header'
  | 'above-list'
  | 'lone-cell'
  | 'other-columns'
  | 'too-long'
  | 'no-text'
  | 'cloze'
  | 'comment'
  | 'cell-error';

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
  | { code: 'split-subtractions' }
  | { code: 'unsplit-line'; line: number }
  | { code: 'joined-lines'; line: number }
  | { code: 'guessed-encoding'; encoding: string }
  | { code: 'garbled-text'; line: number };

export interface ReadDeck {
  name: string;
  pairs: Pair[];
  skipped: Skipped[];
  notes: DeckNote[];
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
  | { code: 'no-pairs'; first: Skipped }
  | { code: 'ambiguous-separator'; line: number; separators: [string, string] }
  | { code: 'no-such-sheet'; sheet: string; sheets: string[] }
  | { code: 'no-sheets' }
  | { code: 'no-such-column'; column: number; filled: number[] };

/** A line with something on it. */
export interface Row {
  line: number;
  /** Clean text by column, counted from 1, in order. Empty cells are absent. */
  cells: Map<number, string>;
  /** The line as typed, where the file has such a thing. */
  text?: string;
  /** Cells that hold something that cannot be a face. */
  unusable?: Map<number, SkipReason>;
}

/** What every kind of file comes down to. */
export interface Table {
  rows: Row[];
  notes: DeckNote[];
  title?: string | undefined;
  /** Set by formats that say what their lines are: no title or column is then guessed at. */
  declared?: { skipped: Skipped[]; metadata: ReadonlySet<number> };
}
