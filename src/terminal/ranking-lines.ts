import { bestName, personLabel, tableTitle } from '../app/labels.ts';
import type { Lang } from '../core/language.ts';
import type { RankingTable, Standing } from '../library/ranking.ts';
import { rankingText } from '../text/ranking.ts';
import { alignColumns } from './layout.ts';

export function rankingLines(tables: readonly RankingTable[], lang: Lang, width: number): string[] {
  const t = rankingText[lang];
  if (tables.length === 0) return [t.empty];
  const { short } = t;
  const header = [
    '#',
    t.name,
    short.played,
    short.win,
    short.draw,
    short.loss,
    t.points,
    t.best,
    t.form,
  ];
  const cells = (row: Standing) => [
    row.place,
    personLabel(row.person, lang),
    row.played,
    row.wins,
    row.draws,
    row.losses,
    row.points,
    bestName(row.best, lang),
    row.recent.map(({ result }) => short[result]).join(''),
  ];
  return [
    ...tables.flatMap((table) => [
      tableTitle(table, lang),
      ...(table.solo ? [t.soloOrder] : []),
      ...alignColumns([header, ...table.rows.map(cells)], 1, width),
      '',
    ]),
    t.legend,
  ];
}
