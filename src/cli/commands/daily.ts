import { excerpt } from '../../core/clean-text.ts';
import { must } from '../../core/result.ts';
import { hasCome, isDone } from '../../quests/daily.ts';
import { faultsIn, starsOf } from '../../quests/stars.ts';
import { Daily } from '../../terminal/flows/daily.ts';
import { cliText } from '../../text/cli.ts';
import { questText } from '../../text/quests.ts';
import { valueFlag } from '../flags/parser.ts';
import { usageError } from '../io/failure.ts';
import { writeLines } from '../io/output.ts';
import { type Context, type Declare, withUi } from '../wiring/context.ts';
import { servicesFor } from '../wiring/services.ts';
import { playerFrom } from '../wiring/study.ts';

async function daily(
  { player, date }: { player?: string; date?: string },
  context: Context,
): Promise<void> {
  const { lang } = context.display;
  const services = servicesFor(context);
  const day = date?.trim() ?? services.today();
  if (!hasCome(day, Date.now())) throw usageError(questText[lang].daily.badDay(excerpt(day)));
  const name = playerFrom(player, context);
  const { parts, result } = await withUi(context, async (ui) => {
    const challenge = new Daily(day, name, ui, services);
    await (context.lineMode ? challenge.playThrough() : challenge.showMenu());
    return challenge;
  });
  const done = parts.filter(isDone).map(({ attempt }) => must(attempt));
  const told = done.map((attempt) => ({
    game: attempt.game,
    id: attempt.match,
    stars: starsOf(attempt),
    faults: faultsIn(attempt),
  }));
  // After the full screen has closed, so that it can be copied from the scrollback.
  if (done.length > 0)
    await writeLines([
      context.json
        ? JSON.stringify({ type: 'daily', date: day, parts: told, text: result })
        : result,
    ]);
}

export const declare: Declare = (program, lang, context) => {
  const { commands, flags, values } = cliText[lang];
  program
    .command('daily')
    .alias('desafio')
    .description(commands.daily)
    .addOption(valueFlag(`--player <${values.name}>`, flags.yourName, lang, String))
    .addOption(valueFlag(`--date <${values.date}>`, flags.date, lang, String))
    .action((asked) => daily(asked, context()));
};
