import { refusalLine } from '../app/narration.ts';
import type { Host } from '../match/referee.ts';
import type { Table } from '../match/table.ts';
import type { Ui } from '../terminal/ui.ts';
import { matchText } from '../text/match.ts';
import type { Context } from './context.ts';
import { Failure } from './failure.ts';
import { localHost } from './local-host.ts';
import { review } from './thinker.ts';
import { withUi } from './with-ui.ts';

/** Plays one table from the command line. It is opened first, so a refusal never flashes a screen. */
export async function runMatch(
  context: Context,
  open: (host: Host) => Table | Promise<Table>,
): Promise<void> {
  const { lang } = context.display;
  let shown: Ui | undefined;
  const table = await open(localHost(context, (message) => shown?.notify(message)));
  try {
    await withUi(context, (ui) => {
      shown = ui;
      for (const note of context.notes) ui.notify(note);
      return ui.match(table, { from: 'command', review });
    });
  } finally {
    await table.leave();
  }
  const { halted, view, stored } = table.frame();
  if (halted) throw new Failure(refusalLine(halted, view, lang));
  if (stored && !view.outcome && !context.json) process.stdout.write(`${matchText[lang].kept}\n`);
}
