import { clamp } from '../../../core/lists.ts';
import { MAX_CELLS, MAX_ROWS } from '../limits.ts';
import { faceOf, markUnusable } from '../rows.ts';
import { subscript, superscript } from '../text/html.ts';
import type { Row } from '../types.ts';
import { DocumentText, type ParagraphStyle, type RunStyle } from './document.ts';
import type { Sheet } from './sheet-text.ts';
import { type Attributes, attributesOf, walk } from './xml.ts';

/** Comments, footnotes, deleted text, reading aids and what describes a picture. */
const UNSEEN = new Set([
  'annotation',
  'note',
  'tracked-changes',
  'ruby-text',
  'title',
  'desc',
  'table-of-content',
  'shapes',
]);

type Style = RunStyle & ParagraphStyle & { isHidden?: boolean };

/** Gathers a file's own styles, which come before its text. */
function styleReader() {
  const styles = new Map<string | undefined, Style>([
    ['Title', { heading: 1 }],
    ['Strong_20_Emphasis', { isBold: true }],
    ['Table_20_Heading', { isBold: true }],
  ]);
  let style: Style = {};
  return {
    of: (attributes: Attributes): Style => styles.get(attributesOf(attributes)['style-name']) ?? {},
    open(name: string, attributes: Attributes): void {
      if (!/^(?:style|text-properties|table-properties)$/.test(name)) return;
      const given = attributesOf(attributes);
      if (name === 'style') {
        style = { ...styles.get(given['parent-style-name']) };
        styles.set(given.name, style);
      }
      if (given['font-weight']) style.isBold = given['font-weight'] === 'bold';
      if (given.display === 'false') style.isHidden = true;
      const position = given['text-position'] ?? '';
      if (/^(?:super|sub|-?[1-9])/.test(position))
        style.position = /^(?:sub|-)/.test(position) ? 'sub' : 'super';
    },
  };
}

const countOf = (value: string | undefined, most: number) => clamp(Number(value) || 1, 1, most);

/** The text of a LibreOffice Writer document. */
export function textOfOdt(xml: string): string {
  const document = new DocumentText();
  const styles = styleReader();
  const open: Style[] = [];
  let depth = -1;
  let isItemStart = false;
  let inHeader = false;
  function endLine(): void {
    document.endLine({ heading: open[0]?.heading, item: isItemStart ? depth : undefined });
    isItemStart = false;
  }
  walk(xml, {
    skips: UNSEEN,
    open(name, attributes) {
      if (name === 'p' || name === 'span') open.push({ ...open.at(-1), ...styles.of(attributes) });
      else if (name === 'h')
        open.push({ heading: countOf(attributesOf(attributes)['outline-level'], 6) });
      else if (name === 's') document.write(' '.repeat(countOf(attributesOf(attributes).c, 4)));
      else if (name === 'tab') document.write('\t');
      else if (name === 'line-break') endLine();
      else if (name === 'list') depth++;
      else if (name === 'list-item') isItemStart = true;
      else if (name === 'table') document.openTable();
      else if (name === 'table-header-rows') inHeader = true;
      else if (name === 'table-row') document.openRow(inHeader);
      else if (name === 'table-cell' || name === 'covered-table-cell') document.openCell();
      else styles.open(name, attributes);
    },
    text: (text) =>
      open.length > 0 && document.write(text.replace(/[\t\n\r ]+/g, ' '), open.at(-1)),
    close(name) {
      if (name === 'p' || name === 'h') endLine();
      if (name === 'p' || name === 'h' || name === 'span') open.pop();
      else if (name === 'list') depth--;
      else if (name === 'table-header-rows') inHeader = false;
      else if (name === 'table') document.closeTable();
    },
    isDone: () => document.isFull,
  });
  return document.toString();
}

/** The sheets of a LibreOffice Calc file, whose cells hold their text as it shows. */
export function sheetsOfOds(xml: string): Sheet[] {
  const sheets: Sheet[] = [];
  const styles = styleReader();
  const spans: Style[] = [];
  let rows: Row[] = [];
  let kept = 0;
  let row: Row = { line: 1, cells: new Map() };
  let [rowRepeats, column] = [1, 1];
  let cell: ReturnType<Attributes> = {};
  let text: string | null = null;

  function closeCell(): void {
    const face = faceOf(text || (cell['string-value'] ?? cell.value ?? ''));
    const repeats = countOf(cell['number-columns-repeated'], 2 ** 14);
    const isError =
      cell['value-type'] === 'error' ||
      (cell.formula !== undefined && /^(?:#\S+[!?]|#N\/[AD]|Err[o:]\S+)$/.test(face));
    for (
      let at = column;
      face && at < column + repeats && at <= 2 ** 14 && row.cells.size < MAX_CELLS;
      at++
    ) {
      row.cells.set(at, face);
      if (isError) markUnusable(row, at, 'cell-error');
    }
    column += repeats;
    text = null;
  }

  function closeRow(): void {
    const room =
      row.cells.size > 0
        ? Math.min(rowRepeats, MAX_ROWS + 1 - rows.length, 20 * MAX_ROWS - kept)
        : 0;
    for (let copy = 0; copy < room; copy++) rows.push({ ...row, line: row.line + copy });
    kept += room;
    row = { line: row.line + rowRepeats, cells: new Map() };
  }

  walk(xml, {
    skips: UNSEEN,
    open(name, attributes) {
      if (name === 'table-cell' || name === 'covered-table-cell')
        [cell, text] = [attributesOf(attributes), ''];
      else if (name === 'table-row')
        [rowRepeats, column] = [
          countOf(attributesOf(attributes)['number-rows-repeated'], 2 ** 20),
          1,
        ];
      else if (name === 'span') spans.push(styles.of(attributes));
      else if (text && /^(?:p|s|tab|line-break)$/.test(name)) text += ' ';
      else if (name === 'table') {
        const own: Row[] = [];
        [rows, row] = [own, { line: 1, cells: new Map() }];
        sheets.push({
          name: attributesOf(attributes).name ?? '',
          isHidden: styles.of(attributes).isHidden ?? false,
          rows: () => own,
        });
      } else styles.open(name, attributes);
    },
    text(more) {
      const position = spans.at(-1)?.position;
      if (text !== null)
        text += position ? { super: superscript, sub: subscript }[position](more) : more;
    },
    close(name) {
      if (name === 'table-cell' || name === 'covered-table-cell') closeCell();
      else if (name === 'table-row') closeRow();
      else if (name === 'span') spans.pop();
    },
  });
  return sheets;
}
