import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { excerpt } from '../../core/clean-text.ts';
import type { Lang } from '../../core/language.ts';
import { appFiles } from '../../online/server/app-files.ts';
import { qrLines } from '../../terminal/qr.ts';
import { serveText } from '../../text/catalog/serve.ts';
import type { Context } from '../context.ts';
import { Failure } from '../failure.ts';
import { writeLines } from '../output.ts';

export interface ServeFlags {
  port?: number;
  host?: string | true;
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

export async function serve(flags: ServeFlags, context: Context): Promise<void> {
  const port = flags.port ?? DEFAULT_PORT;
  const host = flags.host === true ? '0.0.0.0' : flags.host || '127.0.0.1';
  const server = createServer(appFiles(join(import.meta.dirname, 'web'))).listen(port, host);
  await once(server, 'listening').catch((error) => {
    throw listenFailure(error, host, port, context.display.lang);
  });
  await announce(server.address() as AddressInfo, context);
}
