import { excerpt } from '../../core/clean-text.ts';
import { must } from '../../core/result.ts';
import { parseCode, parseLink } from '../../online/protocol/address.ts';
import { cliText } from '../../text/cli.ts';
import { commonText } from '../../text/common.ts';
import { roomText } from '../../text/rooms.ts';
import { namesFrom, serverFrom } from '../flags/match.ts';
import { valueFlag } from '../flags/parser.ts';
import { orFail, usageError } from '../io/failure.ts';
import type { Context, Declare } from '../wiring/context.ts';
import { runMatch } from '../wiring/host.ts';
import { roomServices } from '../wiring/rooms.ts';

async function join(
  typed: string,
  flags: { server?: string; player?: string },
  context: Context,
): Promise<void> {
  const { lang } = context.display;
  const link = parseLink(typed);
  const code = link ?? parseCode(typed);
  if (!code) throw usageError(roomText[lang].badCode(excerpt(typed)));
  const server = flags.server === undefined ? link?.server : serverFrom(flags.server, lang);
  if (!server) throw usageError(roomText[lang].needsServer);
  const name = must(namesFrom([flags.player ?? commonText[lang].player(2)], lang)[0]);
  await runMatch(context, async () =>
    orFail(await roomServices(context).join({ ...code, server }, name)),
  );
}

export const declare: Declare = (program, lang, context) => {
  const { commands, flags, values } = cliText[lang];
  program
    .command(`join <${values.id}|LINK>`)
    .description(commands.join)
    .addOption(valueFlag('--server <URL>', flags.roomServer, lang, String))
    .addOption(valueFlag(`--player <${values.name}>`, flags.yourName, lang, String))
    .action((room, given) => join(room, given, context()));
};
