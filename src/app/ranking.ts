import type { Lang } from '../core/language.ts';
import type { Standing } from '../library/ranking.ts';
import { tableTitle } from './labels.ts';

/** Ranked standings, split into their tables. */
export function rankingTables(
  standings: readonly Standing[],
  lang: Lang,
): { title: string; rows: Standing[] }[] {
  const tables = new Map<string, Standing[]>();
  for (const standing of standings) {
    const title = tableTitle(standing, lang);
    const rows = tables.get(title) ?? [];
    rows.push(standing);
    tables.set(title, rows);
  }
  return Array.from(tables, ([title, rows]) => ({ title, rows }));
}
