import { dateLabel, gameLabel, playersLabel, resultLabel } from '../../app/history.ts';
import { playerName, tableTitle } from '../../app/labels.ts';
import { MAX_SEATS } from '../../core/game.ts';
import type { Lang } from '../../core/language.ts';
import { range } from '../../core/lists.ts';
import { roomSummaries } from '../../library/seats.ts';
import type { MatchFilter } from '../../match/record.ts';
import type { Summary } from '../../match/summary.ts';
import { historyAfter, historyPage } from '../../store/history.ts';
import { listTickets } from '../../store/tickets.ts';
import { alignColumns } from '../../terminal/layout.ts';
import { commonText } from '../../text/common.ts';
import { historyText } from '../../text/history.ts';
import type { Context } from '../context.ts';
import { asText, BOM, csvRows } from '../csv.ts';
import { outputWidth, write, writeLines } from '../output.ts';
import { useStore } from '../store-access.ts';

export interface HistoryFlags extends MatchFilter {
  page?: number;
  csv?: boolean;
}

const withRooms = (matches: Summary[], filter: MatchFilter, context: Context): Summary[] =>
  [...roomSummaries(useStore(context, listTickets), filter), ...matches].sort(
    (a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt),
  );

/** The first batch comes even when it is empty, so a store that fails does so before any output. */
function* batches(filter: MatchFilter, context: Context): Generator<Summary[]> {
  let last: Summary | undefined;
  do {
    const batch = useStore(context, (db) => historyAfter(db, filter, last));
    if (!last) yield withRooms(batch, filter, context);
    else if (batch.length > 0) yield batch;
    last = batch.at(-1);
  } while (last);
}

const jsonRow = (
  { id, game, table, players, outcome, moves, startedAt, playedMs, unranked }: Summary,
  lang: Lang,
) => ({
  id,
  game,
  players: players.map((player) => playerName(player, lang)),
  finished: outcome !== null,
  result: outcome?.result ?? null,
  winner: outcome?.winner ?? null,
  table,
  moves,
  startedAt,
  playedMs,
  ranked: unranked === null,
});

const csvRow = (match: Summary, lang: Lang) => [
  dateLabel(match.startedAt, 'year-first'),
  tableTitle(match, lang),
  ...range(MAX_SEATS).map((seat) =>
    match.players[seat] ? asText(playerName(match.players[seat], lang)) : '',
  ),
  resultLabel(match, lang),
  match.moves,
  Math.round(match.playedMs / 1000),
  asText(match.id),
];

function pageLines(flags: HistoryFlags, context: Context): string[] {
  const { lang } = context.display;
  const t = historyText[lang];
  const {
    matches: stored,
    page,
    pages,
  } = useStore(context, (db) => historyPage(db, flags, flags.page ?? 1));
  const matches = page === 1 ? withRooms(stored, flags, context) : stored;
  if (matches.length === 0) return [t.empty];
  const rows = matches.map((match) => [
    match.id,
    dateLabel(match.startedAt, lang),
    gameLabel(match, lang),
    playersLabel(match, lang),
    resultLabel(match, lang),
  ]);
  const footer = `${t.page(page, pages)}. ${page < pages ? t.more(page + 1) : ''}`.trim();
  return [
    ...alignColumns([[t.id, t.date, t.game, t.players, t.result], ...rows], 3, outputWidth()),
    ...(pages > 1 ? [footer] : []),
  ];
}

export async function history(flags: HistoryFlags, context: Context): Promise<void> {
  const { lang } = context.display;
  const t = historyText[lang];
  if (context.json) {
    let opening = '[';
    for (const batch of batches(flags, context)) {
      await write(opening + batch.map((match) => JSON.stringify(jsonRow(match, lang))).join(','));
      opening = ',';
    }
    await write(']\n');
  } else if (flags.csv) {
    const seats = range(MAX_SEATS).map((seat) => commonText[lang].player(seat + 1));
    let opening =
      BOM + csvRows([[t.date, t.game, ...seats, t.result, t.moves, t.seconds, t.id]], lang);
    for (const batch of batches(flags, context)) {
      await write(
        opening +
          csvRows(
            batch.map((match) => csvRow(match, lang)),
            lang,
          ),
      );
      opening = '';
    }
  } else await writeLines(pageLines(flags, context));
}
