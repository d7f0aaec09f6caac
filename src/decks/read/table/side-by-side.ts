import type { Row } from '../types.ts';

/** The column at which each copy of a header starts, when a row is one header several times over. */
function startsOf({ cells }: Row): number[] {
  const names = [...cells.values()];
  const period = names.indexOf(names[0] ?? '', 1);
  const repeats =
    period > 1 &&
    names.length % period === 0 &&
    names.every((name, at) => name === names[at % period]);
  return repeats && names.every((name) => /\p{L}/u.test(name))
    ? [...cells.keys()].filter((_, at) => at % period === 0)
    : [];
}

/** Tables that stand side by side under the same header, as one. */
export function stacked(rows: readonly Row[]): readonly Row[] {
  const top = rows.slice(0, 10).findIndex((row) => startsOf(row).length > 0);
  const header = rows[top];
  if (!header) return rows;
  const starts = startsOf(header);
  const [first = 1] = starts;
  return rows.flatMap((row, at) => {
    if (at < top && row.table === header.table) return { ...row, skip: row.skip ?? 'heading' };
    if (row.table !== header.table || row.isStray || row.unusable) return row;
    const parts = (at === top ? [first] : starts).map((start, index) => {
      const own = [...row.cells].filter(
        ([column]) => column >= start && column < (starts[index + 1] ?? Infinity),
      );
      return {
        ...row,
        cells: new Map(own.map(([column, cell]) => [column - start + first, cell])),
      };
    });
    return parts.filter(({ cells }) => cells.size > 0);
  });
}
