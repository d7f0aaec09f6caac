import { cliText } from '../../text/cli.ts';
import { orFail } from '../io/failure.ts';
import type { Context, Declare } from '../wiring/context.ts';
import { review } from '../wiring/host.ts';
import { storedMatch } from '../wiring/stored-match.ts';
import { withUi } from '../wiring/ui.ts';

async function replay(id: string | undefined, context: Context): Promise<void> {
  const { record } = orFail(await storedMatch(context, 'finished', id));
  await withUi(context, (ui) => ui.review(review(record)));
}

export const declare: Declare = (program, lang, context) =>
  program
    .command(`replay [${cliText[lang].values.id}]`)
    .description(cliText[lang].commands.replay)
    .action((id) => replay(id, context()));
