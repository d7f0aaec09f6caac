import { dayName } from '../../app/history.ts';
import { deckLabel, shownName } from '../../app/labels.ts';
import { countsLine, progressRows, testLine, todayLine } from '../../app/study.ts';
import { canStudy } from '../../study/progress.ts';
import { todayIn } from '../../study/today.ts';
import { alignColumns } from '../../terminal/layout.ts';
import { shownFace } from '../../terminal/ui.ts';
import { studyText } from '../../text/study.ts';
import { usageError } from '../io/failure.ts';
import { outputWidth, writeLines } from '../io/output.ts';
import type { Context } from '../wiring/context.ts';
import { deckNamed } from '../wiring/named-deck.ts';
import { playerFrom, standingOf } from '../wiring/study.ts';

export async function showProgress(
  typed: string,
  player: string | undefined,
  context: Context,
): Promise<void> {
  const { lang } = context.display;
  const name = playerFrom(player, context);
  const deck = await deckNamed(typed, context, {});
  const { progress } = await standingOf(deck, name, {}, context);
  const rows = progressRows(progress);
  if (context.json) return writeLines([JSON.stringify(rows)]);
  if (!canStudy(deck)) throw usageError(studyText[lang].cannot);
  const table = rows.map(({ pair, state, due }) => [
    pair.map((face) => shownFace(face, context.display)).join(' = '),
    studyText[lang].state[state],
    due ? dayName(due, lang) : '',
  ]);
  await writeLines([
    `${deckLabel(deck, lang)} - ${shownName(name, lang)}`,
    ...alignColumns(table, 3, outputWidth() - 2).map((line) => `  ${line}`),
    '',
    ...[
      countsLine(progress, lang),
      todayLine(progress, todayIn(progress), lang),
      testLine(progress, lang),
    ].filter(Boolean),
  ]);
}
