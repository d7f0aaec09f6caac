import { excerpt } from '../../core/clean-text.ts';
import type { GameName } from '../../core/game.ts';
import type { Lang } from '../../core/language.ts';
import { must } from '../../core/result.ts';
import { dealFor } from '../../match/plan.ts';
import { parseCode, parseLink, parseServer } from '../../online/protocol/address.ts';
import { cliText } from '../../text/cli.ts';
import { commonText } from '../../text/common.ts';
import { roomText } from '../../text/rooms.ts';
import { setUpProblems } from '../../text/set-up.ts';
import { word } from '../../text/translated.ts';
import type { Context } from '../context.ts';
import { orFail, usageError } from '../failure.ts';
import { boardFrom, namesFrom } from '../flags-to-plan.ts';
import type { MatchFlags } from '../match-flags.ts';
import { roomServices } from '../rooms.ts';
import { runMatch } from '../run-match.ts';

function serverFrom(typed: string, lang: Lang): string {
  const server = parseServer(typed);
  if (server) return server;
  throw usageError(roomText[lang].badServer(excerpt(typed)));
}

export async function open(game: GameName, flags: MatchFlags, context: Context): Promise<void> {
  const { lang } = context.display;
  if (flags.server === undefined) throw usageError(roomText[lang].seatsNeedServer);
  const server = serverFrom(flags.server, lang);
  const local = (['level', 'first', 'classic', 'seed'] as const).find(
    (flag) => flags[flag] !== undefined,
  );
  if (local) throw usageError(cliText[lang].conflict('--server', `--${local}`));
  const [name = '', ...others] = namesFrom(flags.player, lang);
  if (others.length > 0) throw usageError(cliText[lang].oneNameInRooms);
  const room = { board: await boardFrom(game, flags, context), seats: flags.seats ?? 2, name };

  await runMatch(context, async (host) => {
    // A board that cannot be dealt is the user's slip, and is told here with its cause.
    const trial = dealFor(room.board, room.seats, host.random);
    if (!trial.ok) throw usageError(word(setUpProblems[lang], trial.error));
    return orFail(await roomServices(context, host).open(server, room));
  });
}

export async function join(
  typed: string,
  flags: { server?: string; player?: string },
  context: Context,
): Promise<void> {
  const { lang } = context.display;
  const link = parseLink(typed);
  const code = link?.code ?? parseCode(typed);
  if (!code) throw usageError(roomText[lang].badCode(excerpt(typed)));
  const server = flags.server === undefined ? link?.server : serverFrom(flags.server, lang);
  if (!server) throw usageError(roomText[lang].needsServer);
  const name = must(namesFrom([flags.player ?? commonText[lang].player(2)], lang)[0]);
  await runMatch(context, async (host) =>
    orFail(await roomServices(context, host).join({ server, code }, name)),
  );
}
