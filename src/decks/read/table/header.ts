import { firstCell, mean, shareOf } from '../rows.ts';
import type { Row } from '../types.ts';
import { nameOf, namesColumns } from './names.ts';

export interface Verdict {
  is: boolean;
  isSure: boolean;
}

const verdict = (is: boolean, isSure: boolean): Verdict => ({ is, isSure });

/** Enough rows to tell what a column usually holds. */
const BELOW = 40;

const isCapitalised = (cell: string) => /^\p{Lu}/u.test(cell);
const isShouted = (cell: string) => /\p{Lu}{3}/u.test(cell) && !/\p{Ll}/u.test(cell);

/** Traits that a whole column has and a name would lack, or the other way round. */
const KINDS: ((cell: string) => boolean)[] = [
  (cell) => /\d/.test(cell) && !/\p{L}{3}/u.test(cell),
  (cell) => /[^\P{L}\p{sc=Latin}]/u.test(cell),
  (cell) => !/^[a-z]+_[a-z_\d]+$/i.test(cell),
];

/** Whether the first row names the columns: by its words, and by how it differs from what is under it. */
export function judgeHeader(first: Row, rest: readonly Row[]): Verdict {
  const below = rest.slice(0, BELOW);
  const columns = [...first.cells].map(([column, cell]) => {
    const cells = below.flatMap((row) => row.cells.get(column) ?? []);
    const standsOut = (trait: (cell: string) => boolean) =>
      cells.length > 1 && trait(cell) && shareOf(cells, trait) <= 0.15;
    const name = nameOf(cell);
    const isLong = mean(cells.map(({ length }) => length)) > 40;
    const isWordy = /^[\p{L}#][\p{L}\p{M} _.()/º°-]{0,30}\d?$/u.test(cell);
    return {
      // In a list of languages, a language is no column's name.
      name: name && shareOf(cells, (each) => nameOf(each)?.role === name.role) <= 0.5 ? name : null,
      isOtherKind:
        cells.length > 2 &&
        isWordy &&
        KINDS.some((kind) => !kind(cell) && shareOf(cells, kind) >= 0.95),
      standsOut:
        isWordy &&
        (standsOut(isCapitalised) || standsOut(isShouted) || (isLong && cell.length < 16)),
      isWordy,
      isKnown: name !== null,
    };
  });
  const names = columns.flatMap(({ name }) => name ?? []);
  const outstanding = columns.filter(({ standsOut }) => standsOut).length;
  const roles = new Set(names.map(({ role }) => role));
  const isRepeated =
    shareOf(below, ({ cells }) => namesColumns(cells.values())) > 0.5 &&
    (below.length > 1 || columns.length > 3);

  if (namesColumns(first.cells.values()) && !isRepeated && (names.length > 0 || below.length < 3)) {
    // `esquerda;direita` may open a list of opposites.
    const mayBeCard =
      columns.length === 2 &&
      /^(?:esquerda|masculino|presente|singular)/.test(names[0]?.meaning ?? '');
    return verdict(true, !mayBeCard || outstanding > 0);
  }
  if (first.isItem) return verdict(false, true);
  if (!columns.every(({ isWordy, isKnown }) => isWordy || isKnown) && columns.length < 3)
    return verdict(false, true);
  if (roles.has('numbering') && columns[0]?.isOtherKind) return verdict(true, true);
  if (columns.some(({ isOtherKind }) => isOtherKind)) {
    return verdict(true, names.length + outstanding > 0 || columns.length > 2 || below.length > 8);
  }
  if (names.length > 1) return verdict(false, outstanding < 2);
  if (names.length === 1) {
    const isPlain = /^(?:definicao|traducao|significado|descricao)/.test(names[0]?.meaning ?? '');
    if (
      isPlain ||
      roles.has('numbering') ||
      outstanding > 1 ||
      (outstanding > 0 && !roles.has('other'))
    )
      return verdict(true, true);
    return verdict(false, (roles.has('other') || roles.has('aside')) && outstanding === 0);
  }
  if (outstanding > 1) return verdict(below.length > 3, outstanding > 2 || below.length < 3);
  return verdict(
    false,
    !(
      columns.slice(1).some(({ standsOut }) => standsOut) &&
      isCapitalised(firstCell(first)) &&
      below.length > 3
    ),
  );
}
