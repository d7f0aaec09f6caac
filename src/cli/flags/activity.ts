import type { Command } from 'commander';
import { activityBoard, problemLine, trialDeal } from '../../app/set-up.ts';
import type { Deck } from '../../core/deck.ts';
import type { Size } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import type { Activity } from '../../decks/activity.ts';
import type { Reading } from '../../decks/read/types.ts';
import { classHelp } from '../../text/class-commands.ts';
import { cliText } from '../../text/cli.ts';
import { usageError } from '../io/failure.ts';
import { sizeFlag } from './match.ts';
import { valueFlag } from './parser.ts';
import { addReadingFlags } from './reading.ts';

export interface ActivityFlags extends Reading {
  deck?: string;
  open?: boolean;
  quiz?: boolean;
  practice?: boolean;
  size?: Size;
}

export function addActivityFlags(command: Command, lang: Lang): Command {
  const [t, { flags, values }] = [classHelp[lang], cliText[lang]];
  command
    .addOption(valueFlag(`--deck <${values.deck}>`, t.deck, lang, String))
    .option('--open', flags.open)
    .option('--quiz', t.quiz)
    .option('--practice', t.practice)
    .addOption(sizeFlag(lang));
  return addReadingFlags(command, lang);
}

/** The activity as it will really be dealt: a short deck makes a smaller board, as it does for `memoria`. */
export function activityFrom(
  { open, quiz, practice, size }: ActivityFlags,
  deck: Deck,
  lang: Lang,
): Activity {
  if (open && quiz) throw usageError(cliText[lang].conflict('--open', '--quiz'));
  const kind = quiz ? 'quiz' : open ? 'open' : 'memory';
  const side = quiz ? 3 : 4;
  const asked: Activity = {
    kind,
    ...(size ?? { rows: side, cols: side }),
    hasLimit: !practice && !quiz,
    needsName: true,
  };
  const trial = trialDeal(activityBoard(asked, deck));
  if (!trial.ok) throw usageError(problemLine(trial.error, lang));
  const { setup } = trial.value;
  return {
    ...asked,
    rows: setup.rows,
    cols: setup.cols,
    hasLimit: 'mode' in setup && setup.mode === 'standard',
  };
}
