import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { findProgram } from '../../support/programs.ts';

export const findChromium = () => findProgram('browser', 'chromium', 'chromium-browser');

/** A name that is not loopback as far as a page can tell, and so is no secure context. */
export const SCHOOL_HOST = 'escola.test';

const launchOptions = (executablePath) => ({
  executablePath,
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
  ],
});

export const launch = (executablePath) => chromium.launch(launchOptions(executablePath));

/** The real `recreio serve`, on a free port of loopback. */
export async function serve(home, ...flags) {
  const child = spawn(process.execPath, ['dist/recreio.cjs', 'serve', '--port', '0', ...flags], {
    env: { PATH: process.env.PATH, RECREIO_HOME: home },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (!address) continue;
    child.stdout.resume();
    return { url: `${address}/`, stop: () => child.kill() && once(child, 'exit') };
  }
  throw new Error('recreio serve printed no address');
}

export const DEVICES = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 720 } },
  projector: { viewport: { width: 1920, height: 1080 } },
};
