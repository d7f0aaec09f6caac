import { tableName } from '../../app/labels.ts';
import type { GameName } from '../../core/game.ts';
import type { Lang } from '../../core/language.ts';
import type { Standing } from '../../library/ranking.ts';
import { readRanking } from '../../store/standings.ts';
import { rankingLines } from '../../terminal/ranking-lines.ts';
import { commonText } from '../../text/common.ts';
import { rankingText } from '../../text/ranking.ts';
import type { Context } from '../context.ts';
import { outputWidth, write, writeLines } from '../output.ts';
import { useStore } from '../store-access.ts';

function jsonRow({
  game,
  table,
  name,
  played,
  wins,
  draws,
  losses,
  points,
  solo,
  best,
  recent,
}: Standing) {
  return {
    game,
    table,
    name,
    played,
    wins,
    draws,
    losses,
    points,
    ...(solo && { bestMoves: best?.moves ?? null, bestMs: best?.ms ?? null }),
    form: recent.map(({ result }) => result),
  };
}

async function asCsv(standings: Standing[], lang: Lang): Promise<string> {
  const { asText, BOM, csvRows } = await import('../csv.ts');
  const t = rankingText[lang];
  const header = [
    t.game,
    t.table,
    t.name,
    t.played,
    t.wins,
    t.draws,
    t.losses,
    t.points,
    t.bestMoves,
    t.bestSeconds,
  ];
  const rows = standings.map(
    ({ game, table, name, played, wins, draws, losses, points, solo, best }) => [
      commonText[lang].games[game],
      tableName(table, lang),
      asText(name),
      played,
      wins,
      draws,
      losses,
      points,
      best && best.pairs === null ? best.moves : null,
      solo && best ? Math.round((best.ms ?? 0) / 1000) : null,
    ],
  );
  return BOM + csvRows([header, ...rows], lang);
}

export async function ranking(
  flags: { game?: GameName; csv?: boolean },
  context: Context,
): Promise<void> {
  const standings = useStore(context, (db) => readRanking(db, flags.game));
  if (context.json) return writeLines([JSON.stringify(standings.map(jsonRow))]);
  if (flags.csv) return write(await asCsv(standings, context.display.lang));
  return writeLines(rankingLines(standings, context.display.lang, outputWidth()));
}
