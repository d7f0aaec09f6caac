import { plainWord } from '../../../core/clean-text.ts';
import { firstCell, isWide } from '../rows.ts';
import type { Row } from '../types.ts';

const FIELDS = `turma escola colegio professora? prof\\.? alun[oa] nome data disciplina materia serie ano bimestre tema
  assunto titulo autora? fonte class school teacher student name date subject grade topic title author source`;
const FIELD = `(?:${FIELDS.split(/\s+/).join('|')})(?: ?\\(a\\))?`;
const [ALONE, FILLED] = [new RegExp(`^${FIELD}:?$`), new RegExp(`^${FIELD}:`)];

/** Whether a row opens with what a worksheet asks or says before its list. */
export const isField = (row: Row): boolean => ALONE.test(plainWord(firstCell(row).slice(0, 40)));

const TOP_ROWS = 10;

/** Marks a worksheet's top, such as `Turma: 5º A`. A date or a blank to fill tells it from a list of school words. */
export function markWorksheetTop(rows: readonly Row[]): void {
  const cellsOf = (row: Row) =>
    [...row.cells.values()].slice(0, 6).map((cell) => cell.slice(0, 200));
  const isForm = (row: Row) =>
    /^\p{Lu}/u.test(firstCell(row)) &&
    !row.isQuoted &&
    ((isField(row) && /^[^,;\t|]*:/.test(row.text ?? '')) ||
      cellsOf(row).some((cell) => FILLED.test(plainWord(cell))));
  const top = rows.slice(0, TOP_ROWS);
  const end = top.findIndex((row) => isWide(row) && !row.skip && !isForm(row));
  const fields = top.slice(0, Math.max(0, end)).filter(isForm);
  if (!fields.some((row) => /\d|___/.test(cellsOf(row).join()))) return;
  for (const row of fields) row.skip = 'above-list';
}

/** `( ) Sapo`: the columns of an exercise are out of order on purpose. */
export const isToBeMatched = (face: string): boolean => /^\( ?\w{0,2} ?\) \S/.test(face);
