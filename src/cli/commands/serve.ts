import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { excerpt } from '../../core/clean-text.ts';
import type { Lang } from '../../core/language.ts';
import { LIMITS } from '../../online/protocol/limits.ts';
import { appFiles } from '../../online/server/app-files.ts';
import { qrLines } from '../../terminal/qr.ts';
import { cliText } from '../../text/cli.ts';
import { serveText } from '../../text/serve.ts';
import { valueFlag, wholeFlag } from '../flags/parser.ts';
import { EXIT, Failure } from '../io/failure.ts';
import { warn, writeLines } from '../io/output.ts';
import type { Context, Declare } from '../wiring/context.ts';

export interface ServeFlags {
  port?: number;
  host?: string | true;
  redis?: string;
  trustProxy?: boolean;
  away?: number;
}

const DEFAULT_PORT = 7373;

/** What others can type. A server on every interface is reached at the machine's own addresses. */
function addressesOf({ address, port }: AddressInfo): string[] {
  const everywhere = address === '0.0.0.0' || address === '::';
  const own = () =>
    Object.values(networkInterfaces()).flatMap((list = []) =>
      list.filter(({ family, internal }) => family === 'IPv4' && !internal),
    );
  const hosts = everywhere ? [...own().map((entry) => entry.address), '127.0.0.1'] : [address];
  return hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`);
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
  { display, json, lineMode }: Context,
): Promise<void> {
  const t = serveText[display.lang];
  const [url = '', ...others] = addressesOf(listening);
  if (json) return writeLines([JSON.stringify({ type: 'listening', url })]);
  const loopback = /^(127\.|::1$)/.test(listening.address);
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
  const report = reporter(lang);
  // Colyseus leaves some Redis calls unawaited, and an outage must not end the process.
  process.on('unhandledRejection', report);
  const server = await startServer({
    host,
    port,
    trustProxy: flags.trustProxy ?? false,
    app: appFiles(join(import.meta.dirname, 'web')),
    cluster: await clusterFor(flags.redis, context),
    limits: { ...LIMITS, ...(flags.away && { awayMs: flags.away * 1000 }) },
    report,
  }).catch((error) => {
    // Colyseus has timers and connections open by now, which would keep the process alive.
    setImmediate(() => process.exit());
    throw error.syscall ? listenFailure(error, host, port, lang) : error;
  });

  process.removeAllListeners('SIGINT');
  for (const [signal, code] of [
    ['SIGTERM', 0],
    ['SIGINT', EXIT.interrupted],
  ] as const) {
    process.once(signal, () => server.stop().finally(() => process.exit(code)));
  }
  await announce(server.address, context);
}

export const declare: Declare = (program, lang, context) => {
  const { commands, flags } = cliText[lang];
  program
    .command('serve')
    .description(commands.serve)
    .addOption(wholeFlag('--port <N>', flags.port, [0, 65_535], lang))
    .option('--host [H]', flags.host)
    .addOption(valueFlag('--redis <URL>', flags.redis, lang, String))
    .option('--trust-proxy', flags.trustProxy)
    .addOption(wholeFlag('--away <S>', flags.away, [1, 3600], lang))
    .action((given) => serve(given, context()));
};
