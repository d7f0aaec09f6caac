import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { cleanText } from '../../core/clean-text.ts';
import { fail, must, ok } from '../../core/result.ts';
import { DEFAULT_PORT } from '../../online/protocol/address.ts';
import { sharedAddresses } from '../../online/server/addresses.ts';
import type { School, Told } from '../../terminal/flows/services.ts';
import { readLines } from '../../terminal/lines/input.ts';
import { serveText } from '../../text/serve.ts';
import type { Context } from './context.ts';
import { ownArguments } from './installation.ts';

const EVERYWHERE = '0.0.0.0';
const PORTS_TO_TRY = 20;

async function canListen(port: number, host: string): Promise<boolean> {
  const probe = createServer();
  try {
    await once(probe.listen(port, host), 'listening');
    await once(probe.close(), 'close');
    return true;
  } catch {
    return false;
  }
}

/** In order, so that the address stays the same from one day to the next. 0 leaves it to the system. */
async function freePort(): Promise<number> {
  for (let port = DEFAULT_PORT; port < DEFAULT_PORT + PORTS_TO_TRY; port++) {
    // Windows and macOS allow both at once, and this computer's browser would then reach the other program.
    if ((await canListen(port, '127.0.0.1')) && (await canListen(port, EVERYWHERE))) return port;
  }
  return 0;
}

function openBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    win32: ['rundll32', 'url.dll,FileProtocolHandler'],
    darwin: ['open'],
  };
  const [command = '', ...args] = openers[process.platform] ?? ['xdg-open'];
  // The screen gives the address too, for a machine that has no such program.
  spawn(command, [...args, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

/** Serves the local network from a process of its own, since one process can run Colyseus only once. */
export async function openToSchool({ display: { lang } }: Context): Told<School> {
  const flags = ['--host', EVERYWHERE, '--port', `${await freePort()}`, '--lang', lang, '--json'];
  // The channel closes however this process ends, and the server then stops.
  const server = spawn(process.execPath, [...ownArguments(), 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    windowsHide: true,
  });
  let complaint = '';
  must(server.stderr)
    .setEncoding('utf8')
    .on('data', (text) => {
      complaint = text;
    });
  const ended = new Promise<string>((resolve) => {
    const tell = () => resolve(`${serveText[lang].school.stopped} ${cleanText(complaint)}`.trim());
    server.on('error', tell).on('exit', tell);
  });

  for await (const line of readLines(must(server.stdout))) {
    const port = Number(new URL(JSON.parse(line).url).port);
    const here = `http://localhost:${port}`;
    openBrowser(`${here}/#/school`);
    return ok({
      addresses: sharedAddresses({ address: EVERYWHERE, port }),
      here,
      hasMoved: port !== DEFAULT_PORT,
      ended,
      async stop() {
        server.kill();
        await ended;
      },
    });
  }
  return fail(await ended);
}
