import { bestName } from '../app/labels.ts';
import { rankingTables } from '../app/ranking.ts';
import type { Lang } from '../core/language.ts';
import type { Standing } from '../library/ranking.ts';
import { rankingText } from '../text/ranking.ts';
import { alignColumns } from './layout.ts';

export function rankingLines(standings: readonly Standing[], lang: Lang, width: number): string[] {
  const t = rankingText[lang];
  if (standings.length === 0) return [t.empty];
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
  const cells = (row: Standing, index: number) => [
    index + 1,
    row.name,
    row.played,
    row.wins,
    row.draws,
    row.losses,
    row.points,
    bestName(row.best, lang),
    row.recent.map(({ result }) => short[result]).join(''),
  ];
  return [
    ...rankingTables(standings, lang).flatMap(({ title, rows }) => [
      title,
      ...alignColumns([header, ...rows.map(cells)], 1, width),
      '',
    ]),
    t.legend,
  ];
}
