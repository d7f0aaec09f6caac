import { firstCell, isWide, rowOf, sampleOf, shareOf } from '../rows.ts';
import { namesColumns } from '../table/names.ts';
import type { Row } from '../types.ts';
import type { Line, Outline } from './outline.ts';
import { markWorksheetTop } from './worksheet.ts';

/** `Unidade 3`, `Lesson 2: Food`, `Aula IV - Verbos`. */
const SECTION =
  /^(?:unidade|unidad|unité|unit|aula|lição|lección|leçon|lektion|lesson|cap[ií]tulo|chapitre|chapter|kapitel|módulo|module|parte|part|semana|week|seção|section|tema|topic|lista|list|bloco|nível|level|day)\.?(?: ?\d{1,3}| [IVX]{1,4})(?![\p{L}\d])/iu;

const styleOf = ({ style, lead }: Line) => (style === 'plain' && lead ? 'bold' : style);

const isSection = (row: Row) => SECTION.test(firstCell(row));

/** How most of a list's cards are written. */
function customOf(rows: readonly Row[], outline: Outline, lineAt: Map<number, Line>) {
  const tabled = outline.rows.filter((row) => !row.skip).length;
  const hasPairs = tabled > 0 || rows.some(isWide);
  const isCard = (row: Row) => !hasPairs || isWide(row);
  const counts = { table: tabled, item: 0, bold: 0, quote: 0, code: 0, heading: 0, plain: 0 };
  for (const row of rows) {
    const source = isCard(row) && lineAt.get(row.line);
    if (source) counts[styleOf(source)]++;
  }
  return {
    hasPairs,
    isCard,
    usual: Object.entries(counts).sort((a, b) => b[1] - a[1])[0]?.[0],
    hasSections: shareOf(sampleOf(rows), isSection) <= 0.34,
    hasNumbers: shareOf(sampleOf(rows), (row) => /^\d/.test(firstCell(row))) > 0.2,
  };
}

/** Marks the rows that stand among the cards but are written differently from them. */
function markProse(rows: readonly Row[], outline: Outline): void {
  const lineAt = new Map<number, Line>();
  for (const line of outline.lines) lineAt.set(line.line, line);
  const { hasPairs, isCard, usual, hasSections, hasNumbers } = customOf(rows, outline, lineAt);
  const isPair = (row: Row | undefined) => row !== undefined && isWide(row) && !row.isStray;
  let lastCard: Line | undefined;

  function isHeading(row: Row, source: Line, below: Row | undefined): boolean {
    const isTranslated = () => SECTION.test(row.cells.get(2) ?? '');
    if (hasSections && source.style !== 'item' && row.cells.size < 3 && isSection(row))
      return !isTranslated();
    if (isWide(row)) return false;
    const hasChildren =
      below && isWide(below) && (lineAt.get(below.line)?.depth ?? 0) > source.depth + 1;
    const opensSection =
      isPair(below) &&
      source.gap > 0 &&
      /^\p{Lu}.*:$|^[\p{Lu} ]{6,}$/u.test(firstCell(row)) &&
      /\p{Ll}/u.test(below?.text ?? '');
    return (
      hasChildren ||
      opensSection ||
      (source.lead === source.text.trim() && usual !== styleOf(source))
    );
  }

  function isProse(
    row: Row,
    source: Line,
    above: Row | undefined,
    below: Row | undefined,
  ): boolean {
    const style = styleOf(source);
    const isInstruction =
      row.isStray &&
      !hasNumbers &&
      /^\d+$/.test(firstCell(row)) &&
      / /.test(row.cells.get(2) ?? '');
    const isDetail =
      hasPairs &&
      lastCard &&
      source.depth > lastCard.depth + 1 &&
      (style === 'item' || usual === 'item');
    if (isInstruction || isDetail) return true;
    if (style === usual) return false;
    if (style === 'item') return !isCard(row) || (usual === 'bold' && !source.lead);
    if (style === 'quote' || style === 'code') return true;
    // A line without the list's bullet is still a card right after one, or among others like it.
    const next = below && lineAt.get(below.line);
    const followsCard = source.gap === 0 && above && isCard(above) && !above.skip;
    const opensRun = isPair(row) && isPair(below) && next?.gap === 0 && styleOf(next) === style;
    return usual !== 'plain' && !followsCard && !opensRun;
  }

  for (const [at, row] of rows.entries()) {
    const source = lineAt.get(row.line);
    if (!source || row.skip || row.isQuoted || row.lastLine) continue;
    if (source.style === 'item') row.isItem = true;
    if (at < 4 && source.style === 'plain' && namesColumns(row.cells.values())) continue;
    if (isHeading(row, source, rows[at + 1])) [row.skip, lastCard] = ['heading', undefined];
    else if (isProse(row, source, rows[at - 1], rows[at + 1])) row.skip = 'prose';
    else lastCard = isCard(row) ? source : undefined;
  }
}

/** A whole list in order: the rows that were cut from its lines, its tables and its headings. */
export function withOutline(rows: Row[], outline: Outline): Row[] {
  const cut = rows.filter(({ cells, unusable }) => cells.size > 0 || unusable);
  markProse(cut, outline);
  const starts = new Set(cut.map(({ line }) => line));
  const headings = outline.lines
    .filter(({ style, line }) => style === 'heading' && !starts.has(line))
    .map(({ line, text }) => rowOf(line, [text], { skip: 'heading' }));
  // The outline's rows serve every cut, and the first of them may be marked here.
  const own = outline.rows.map((row, at) => (at < 20 ? { ...row } : row));
  const all = [...cut, ...headings, ...own].sort((a, b) => a.line - b.line);
  markWorksheetTop(all);
  return all;
}
