import type { AddressInfo } from 'node:net';
import { excerpt } from '../../core/clean-text.ts';
import type { Lang } from '../../core/language.ts';
import { DEFAULT_PORT } from '../../online/protocol/address.ts';
import { LIMITS } from '../../online/protocol/limits.ts';
import { addressesOf, sharedAddresses } from '../../online/server/addresses.ts';
import { appFiles } from '../../online/server/app-files.ts';
import { qrLines } from '../../terminal/qr.ts';
import { cliText } from '../../text/cli.ts';
import { serveText } from '../../text/serve.ts';
import { serverFrom } from '../flags/match.ts';
import { valueFlag, wholeFlag } from '../flags/parser.ts';
import { EXIT, Failure, usageError } from '../io/failure.ts';
import { warn, writeLines } from '../io/output.ts';
import type { Context, Declare } from '../wiring/context.ts';
import { appContents } from '../wiring/installation.ts';

export interface ServeFlags {
  port?: number;
  host?: string | true;
  redis?: string;
  trustProxy?: boolean;
  away?: number;
  address?: string;
  embed?: string[];
}

/** As `frame-ancestors` takes it. A path is dropped, since people paste the address of a page. */
function embedderFrom(typed: string, lang: Lang): string {
  const [, scheme = 'https://', host] =
    /^(https?:\/\/)?((?:\*\.)?[a-z\d][a-z\d.-]*(?::\d+)?)(?:[/?#]\S*)?$/i.exec(typed.trim()) ?? [];
  if (!host) throw usageError(serveText[lang].badEmbedder(excerpt(typed)));
  return scheme + host;
}

function listenFailure(
  { code }: NodeJS.ErrnoException,
  host: string,
  port: number,
  lang: Lang,
): Failure {
  const t = serveText[lang];
  if (code === 'EADDRINUSE') return new Failure(t.portInUse(port));
  return new Failure(code === 'EACCES' ? t.portForbidden(port) : t.badHost(excerpt(host)));
}

async function announce(
  listening: AddressInfo,
  named: string | undefined,
  { display, json, lineMode }: Context,
): Promise<void> {
  const t = serveText[display.lang];
  const own = addressesOf(listening).map(({ url }) => url);
  if (json) return writeLines([JSON.stringify({ type: 'listening', url: own[0] })]);
  const [url = '', ...others] = new Set([...(named ? [named] : []), ...own]);
  const loopback = !named && /^(127\.|::1$)/.test(listening.address);
  await writeLines([
    t.listening(url),
    ...others.map(t.alsoAt),
    ...qrLines(url, { ascii: display.ascii, colour: display.colour && !lineMode }),
    ...(loopback ? [t.loopbackOnly] : []),
    t.stop,
  ]);
}

/** A fault that every room meets is told once, not once for each. */
function reporter(lang: Lang): (error: unknown) => void {
  let last = '';
  return (error) => {
    const message = serveText[lang].roomFailed(excerpt(String(error), 200));
    if (message !== last) warn(message);
    last = message;
  };
}

async function serve(flags: ServeFlags, context: Context): Promise<void> {
  // Colyseus is slow to load, and `--help` loads this file.
  const { startServer } = await import('../../online/server/server.ts');
  const { clusterFor } = await import('../wiring/room-store.ts');
  const { lang } = context.display;
  const port = flags.port ?? DEFAULT_PORT;
  const host = flags.host === true ? '0.0.0.0' : flags.host || '127.0.0.1';
  const named = flags.address === undefined ? undefined : serverFrom(flags.address, lang);
  const embedders = (flags.embed ?? []).map((typed) => embedderFrom(typed, lang));
  const report = reporter(lang);
  let listening: AddressInfo | undefined;
  // Colyseus leaves some Redis calls unawaited, and an outage must not end the process.
  process.on('unhandledRejection', report);
  const server = await startServer({
    host,
    port,
    trustProxy: flags.trustProxy ?? false,
    app: appFiles(appContents(), embedders),
    // Asked each time, since a laptop moves between networks. Behind a proxy its own address is nobody's business.
    sharedAddress: () =>
      named ?? (listening && !flags.trustProxy ? sharedAddresses(listening)[0] : undefined),
    cluster: await clusterFor(flags.redis, context),
    limits: { ...LIMITS, ...(flags.away && { awayMs: flags.away * 1000 }) },
    report,
  }).catch((error) => {
    // Colyseus has timers and connections open by now, which would keep the process alive.
    setImmediate(() => process.exit());
    throw error.syscall ? listenFailure(error, host, port, lang) : error;
  });

  listening = server.address;

  process.removeAllListeners('SIGINT');
  for (const [signal, code] of [
    ['SIGTERM', 0],
    // The menu that started this server is gone.
    ['disconnect', 0],
    ['SIGINT', EXIT.interrupted],
  ] as const) {
    process.once(signal, () => server.stop().finally(() => process.exit(code)));
  }
  await announce(server.address, named, context);
}

export const declare: Declare = (program, lang, context) => {
  const { commands, flags } = cliText[lang];
  program
    .command('serve')
    .description(commands.serve)
    .addOption(wholeFlag('--port <N>', flags.port, [0, 65_535], lang))
    .option('--host [H]', flags.host)
    .addOption(valueFlag('--redis <URL>', flags.redis, lang, String))
    .addOption(valueFlag('--address <URL>', flags.address, lang, String))
    .option('--embed <SITE>', flags.embed, (site, sites: string[] = []) => [...sites, site])
    .option('--trust-proxy', flags.trustProxy)
    .addOption(wholeFlag('--away <S>', flags.away, [1, 3600], lang))
    .action((given) => serve(given, context()));
};
