import { cleanText } from '../../../core/clean-text.ts';
import { MAX_CELLS, MAX_ROWS } from '../limits.ts';
import { MAX_CELL_UNITS } from '../rows.ts';
import { subscript, superscript } from '../text/html.ts';
import { escaped } from '../text/markdown.ts';

export interface RunStyle {
  isBold?: boolean | undefined;
  position?: 'super' | 'sub' | undefined;
}

export interface ParagraphStyle {
  /** From 1. */
  heading?: number | undefined;
  /** How deep in a list, from 0. */
  item?: number | undefined;
}

interface Cell {
  lines: string[];
  isBold: boolean;
}

interface TableRow {
  cells: Cell[];
  isHeader: boolean;
}

const textOf = (cell: Cell) => cell.lines.join(' ');
const isBoldRow = (row: TableRow | undefined) => row?.cells.every((cell) => cell.isBold);

/** Takes a document's paragraphs and tables as they come, and writes them as Markdown, a line for each. */
export class DocumentText {
  private readonly lines: string[] = [];
  /** Those that are open, the outermost first. */
  private readonly tables: TableRow[][] = [];
  private text = '';
  private lead = '';
  private rows = 0;

  get isFull(): boolean {
    return this.lines.length + this.rows > 8 * MAX_ROWS;
  }

  private get cell(): Cell | undefined {
    return this.tables.at(-1)?.at(-1)?.cells.at(-1);
  }

  write(text: string, { isBold, position }: RunStyle = {}): void {
    if (this.text.length > 2 * MAX_CELL_UNITS) return;
    const shown = position ? { super: superscript, sub: subscript }[position](text) : text;
    if (this.lead === this.text && (isBold || !/\S/.test(text))) this.lead += shown;
    this.text += shown;
  }

  /** Ends a paragraph, or a line of one. */
  endLine({ heading, item }: ParagraphStyle = {}): void {
    const [text, lead, cell] = [this.text, this.lead.trim(), this.cell];
    this.text = this.lead = '';
    if (cell) {
      if (text.trim()) cell.lines.push(cleanText(text));
      cell.isBold &&= lead === text.trim();
      return;
    }
    const bare = text.trim().replace(/[^\S\t]*\t\s*/g, '\t');
    const marker = heading
      ? `${'#'.repeat(Math.min(heading, 6))} `
      : item === undefined
        ? ''
        : `${'  '.repeat(Math.min(item, 8))}- `;
    const isLed = lead && !heading && !/[*\\]/.test(lead) && bare.startsWith(lead);
    // Markup is not looked for in a line with a tab.
    if (bare.includes('\t'))
      this.lines.push(heading ? marker + bare.replaceAll('\t', ' ') : marker + bare);
    else this.lines.push(bare && marker + (isLed ? `**${lead}**${bare.slice(lead.length)}` : bare));
  }

  openTable(): void {
    this.tables.push([]);
  }

  openRow(isHeader = false): void {
    this.rows++;
    this.tables.at(-1)?.push({ cells: [], isHeader });
  }

  markHeader(): void {
    const row = this.tables.at(-1)?.at(-1);
    if (row) row.isHeader = true;
  }

  openCell(): void {
    const cells = this.tables.at(-1)?.at(-1)?.cells;
    if (cells && cells.length < MAX_CELLS) cells.push({ lines: [], isBold: true });
  }

  closeTable(): void {
    const rows = (this.tables.pop() ?? []).filter(({ cells }) =>
      cells.some(({ lines }) => lines.length > 0),
    );
    const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    // A table of one column only frames its lines.
    if (width === 1) {
      for (const { cells } of rows) for (const line of cells[0]?.lines ?? []) this.lines.push(line);
      return;
    }
    if (this.lines.at(-1)) this.lines.push('');
    const top = rows.findIndex(
      ({ cells }) => cells.filter(({ lines }) => lines.length > 0).length > 1,
    );
    for (const [at, row] of rows.entries()) {
      const isTitle = at < top;
      const cells = row.cells.map((cell) => escaped(textOf(cell)));
      this.lines.push(isTitle ? `## ${cells.join(' ').trim()}` : `| ${cells.join(' | ')} |`);
      const isHeader = row.isHeader || (isBoldRow(row) && rows[at + 1] && !isBoldRow(rows[at + 1]));
      if (at === top && isHeader) this.lines.push(`|${'---|'.repeat(cells.length)}`);
    }
    this.lines.push('');
  }

  toString(): string {
    while (this.tables.length > 0) this.closeTable();
    return `${this.lines.join('\n').trim()}\n`;
  }
}
