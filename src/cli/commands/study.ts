import { takesDeck } from '../../app/decks.ts';
import { problemLine } from '../../app/set-up.ts';
import { comeBackLine, countsLine, testLine, todayLine } from '../../app/study.ts';
import { excerpt, plainWord } from '../../core/clean-text.ts';
import { dayOf, isDay } from '../../core/dates.ts';
import type { Deck } from '../../core/deck.ts';
import type { Lang } from '../../core/language.ts';
import { valueIn } from '../../core/result.ts';
import type { Reading } from '../../decks/read/types.ts';
import { keepOptions } from '../../library/study.ts';
import type { LiveMatch } from '../../match/live-match.ts';
import type { StudyOptions } from '../../match/record.ts';
import { Referee } from '../../match/referee.ts';
import { canStudy } from '../../study/progress.ts';
import { nextRound, roundUnderWay, todayIn, writingRound } from '../../study/today.ts';
import { classHelp } from '../../text/class-commands.ts';
import { cliText } from '../../text/cli.ts';
import { studyText } from '../../text/study.ts';
import { valueFlag } from '../flags/parser.ts';
import { addReadingFlags } from '../flags/reading.ts';
import { orFail, usageError } from '../io/failure.ts';
import { writeLines } from '../io/output.ts';
import type { Context, Declare } from '../wiring/context.ts';
import { withUi } from '../wiring/context.ts';
import { runMatch } from '../wiring/host.ts';
import { writeOrFail } from '../wiring/library.ts';
import { deckNamed } from '../wiring/named-deck.ts';
import { servicesFor } from '../wiring/services.ts';
import { playerFrom, standingOf } from '../wiring/study.ts';

type StudyFlags = Reading & {
  deck?: string;
  player?: string;
  reverse?: boolean;
  both?: boolean;
  test?: string;
};

async function deckFrom(flags: StudyFlags, context: Context): Promise<Deck> {
  if (flags.deck === undefined) throw usageError(studyText[context.display.lang].help.needsDeck);
  return deckNamed(flags.deck, context, flags);
}

function optionsFrom({ reverse, both, test }: StudyFlags, lang: Lang): Partial<StudyOptions> {
  if (reverse && both) throw usageError(cliText[lang].conflict('--reverse', '--both'));
  const asks = both ? 'both' : reverse ? 'second' : 'first';
  const day = test?.trim();
  if (day === undefined) return { asks };
  if (['none', 'nenhuma'].includes(plainWord(day))) return { asks, test: undefined };
  if (isDay(day) && day >= dayOf(Date.now())) return { asks, test: day };
  throw usageError(`${studyText[lang].badTest(excerpt(day))} (--test ${dayOf(Date.now())})`);
}

/** In place of a round, which a script still waits to hear the end of. */
const sayNothingDue = (message: string, { json }: Context) =>
  writeLines(
    json
      ? [
          JSON.stringify({ type: 'info', message }),
          JSON.stringify({ type: 'over', result: 'win', winner: 0, moves: 0, board: [], id: null }),
        ]
      : [message],
  );

async function write(flags: StudyFlags, context: Context): Promise<void> {
  const { lang } = context.display;
  const [name, options] = [playerFrom(flags.player, context), optionsFrom(flags, lang)];
  const deck = await deckFrom(flags, context);
  if (!takesDeck('write', deck)) throw usageError(problemLine({ code: 'nothing-to-write' }, lang));
  const { progress } = await standingOf(deck, name, options, context);
  const plan = writingRound(progress, name);
  await (plan
    ? runMatch(context, (host) => valueIn(Referee.start(plan, host)))
    : sayNothingDue(`${studyText[lang].nothingToWrite} ${comeBackLine(progress, lang)}`, context));
}

async function study(flags: StudyFlags, context: Context): Promise<void> {
  const { lang } = context.display;
  const [name, options] = [playerFrom(flags.player, context), optionsFrom(flags, lang)];
  const deck = await deckFrom(flags, context);
  if (!canStudy(deck)) throw usageError(studyText[lang].cannot);
  const services = servicesFor(context);
  // The day stays the one that it began on, or midnight would bring another day's cards.
  const day = dayOf(Date.now());

  async function next(isAfterRound = false): Promise<{ match: LiveMatch | null; lines: string[] }> {
    const { progress, played } = await standingOf(deck, name, options, context);
    const [left, underWay] = [todayIn(progress), roundUnderWay(played, progress)];
    if ('test' in options && played.length > 0)
      await writeOrFail(context, (shelves) => keepOptions(shelves, played, progress.options));
    // The date is kept in a round's record, and a round with no move has none.
    const isTestLost = isAfterRound && options.test && !played.some(({ study }) => study);
    const lines = [
      countsLine(progress, lang),
      todayLine(progress, left, lang, underWay !== undefined),
      isTestLost ? studyText[lang].testNotKept : testLine(progress, lang),
    ].filter(Boolean);
    if (underWay) return { match: orFail(await services.resume(underWay.id)), lines };
    const plan = dayOf(Date.now()) === day && nextRound(progress, left, name);
    return { match: plan ? valueIn(services.start(plan)) : null, lines };
  }

  let { match, lines } = await next();
  if (!match) return sayNothingDue(lines.join('\n'), context);
  await withUi(context, async (ui) => {
    if (!context.json) ui.notify(lines.slice(1).join(' '));
    while (match) {
      const round: LiveMatch = match;
      const goesOn = await ui
        .match(round, { from: 'command', review: services.review })
        .finally(() => round.leave());
      const { ending, stored } = round.frame();
      ({ match, lines } = await next(true));
      // A round that was not stored would be dealt again and again.
      if (!goesOn || ending || !stored) break;
    }
    await match?.leave();
  });
  const message = lines.join('\n');
  await writeLines([context.json ? JSON.stringify({ type: 'info', message }) : message]);
}

export const declare: Declare = (program, lang, context) => {
  const { flags, values } = cliText[lang];
  const { help } = studyText[lang];
  const command = (name: string, alias: string, about: string) =>
    addReadingFlags(
      program
        .command(name)
        .alias(alias)
        .description(about)
        .addOption(valueFlag(`--deck <${values.deck}>`, classHelp[lang].deck, lang, String))
        .addOption(valueFlag(`--player <${values.name}>`, flags.yourName, lang, String))
        .option('--reverse', help.reverse)
        .option('--both', help.both),
      lang,
    );
  command('write', 'escrever', help.write).action((given) => write(given, context()));
  command('study', 'estudar', help.study)
    .addOption(valueFlag(`--test <${values.date}>`, help.test, lang, String))
    .action((given) => study(given, context()));
};
