import type { GameName } from '../../core/game.ts';
import type { Standing } from '../../match/ranking.ts';
import { readRanking } from '../../store/standings.ts';
import { rankingLines } from '../../terminal/ranking-lines.ts';
import type { Context } from '../context.ts';
import { outputWidth, writeLines } from '../output.ts';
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

export async function ranking(flags: { game?: GameName }, context: Context): Promise<void> {
  const standings = useStore(context, (db) => readRanking(db, flags.game));
  if (context.json) return writeLines([JSON.stringify(standings.map(jsonRow))]);
  return writeLines(rankingLines(standings, context.display.lang, outputWidth()));
}
