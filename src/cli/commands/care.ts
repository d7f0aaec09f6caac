import { excerpt, plainWord } from '../../core/clean-text.ts';
import { must, type Result } from '../../core/result.ts';
import type { KnownPlayer } from '../../library/players.ts';
import { listPlayers } from '../../store/players.ts';
import { readLines } from '../../terminal/lines/input.ts';
import { careText } from '../../text/history.ts';
import { changePlayer, deleteEverything } from '../care.ts';
import type { Context } from '../context.ts';
import { Failure, orFail, usageError } from '../failure.ts';
import { namesFrom } from '../flags-to-plan.ts';
import { writeLines } from '../output.ts';
import { useStore } from '../store-access.ts';

export interface CareFlags {
  yes?: boolean;
}

async function agrees(question: string, context: Context): Promise<boolean> {
  const t = careText[context.display.lang];
  process.stderr.write(`${question} ${t.yesOrNo}${process.stdin.isTTY ? ' ' : '\n'}`);
  for await (const line of readLines(process.stdin))
    return ['s', 'sim', 'y', 'yes'].includes(plainWord(line));
  throw usageError(t.noAnswer);
}

async function confirmThen(
  question: string,
  flags: CareFlags,
  context: Context,
  change: () => Result<string, string>,
) {
  const t = careText[context.display.lang];
  const backup = flags.yes || (await agrees(question, context)) ? orFail(change()) : null;
  const message = backup === null ? t.nothingChanged : `${t.done(backup)}\n${t.howToUndo}`;
  await writeLines([context.json ? JSON.stringify({ type: 'info', message, backup }) : message]);
}

const findPlayer = (name: string, context: Context): KnownPlayer | undefined =>
  useStore(context, (db) => listPlayers(db, name))[0];

function knownPlayer(name: string, context: Context): KnownPlayer {
  const player = findPlayer(name, context);
  if (player) return player;
  throw new Failure(careText[context.display.lang].unknownPlayer(excerpt(name)));
}

export async function rename(
  old: string,
  typed: string,
  flags: CareFlags,
  context: Context,
): Promise<void> {
  const t = careText[context.display.lang];
  const to = must(namesFrom([typed], context.display.lang)[0]);
  const { name } = knownPlayer(old, context);
  const merges = (findPlayer(to, context)?.name ?? name) !== name;
  await confirmThen((merges ? t.askMerge : t.askRename)(name, to), flags, context, () =>
    changePlayer(context, name, to),
  );
}

export async function remove(typed: string, flags: CareFlags, context: Context): Promise<void> {
  const { name, matches } = knownPlayer(typed, context);
  await confirmThen(careText[context.display.lang].askRemove(name, matches), flags, context, () =>
    changePlayer(context, name, null),
  );
}

export const reset = (flags: CareFlags, context: Context): Promise<void> =>
  confirmThen(careText[context.display.lang].askReset, flags, context, () =>
    deleteEverything(context),
  );
