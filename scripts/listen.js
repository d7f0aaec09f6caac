// Plays the browser app by keys in Firefox under Orca, and prints what was said, when, and what was cut short.
//   node scripts/listen.js '#/memory' Tab Return 'wait 5' Right
// Each step is an xdotool key, `type TEXT` or `wait SECONDS`. After a key it waits for Orca to finish; `KEY!` does not.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const QUIET_MS = 1500;
const LONGEST_SPEECH_MS = 20_000;
const [fragment = '', ...steps] = process.argv.slice(2);

if (!process.env.RECREIO_LISTENING) {
  // A display, a bus and a home of its own, so that no real desktop hears or changes.
  const home = mkdtempSync(join(tmpdir(), 'recreio-'));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: 'C.UTF-8',
    LANGUAGE: 'pt_BR',
    RECREIO_LISTENING: '1',
  };
  const session = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x800x24', 'dbus-run-session', ...process.argv],
    { env, stdio: ['ignore', 'inherit', 'ignore'], detached: true },
  );
  // As a group, so that an interruption leaves nothing behind.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => process.kill(-session.pid, 'SIGKILL'));
  const [status] = await once(session, 'exit');
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  process.exit(status ?? 1);
}

const home = process.env.HOME;
const children = [];
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
});
process.on('uncaughtException', (error) => {
  console.log(error);
  process.exit(1);
});

function start(command, args, env = {}) {
  const child = spawn(command, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  children.push(child);
  return child;
}

let [began, heardAt] = [Date.now(), Date.now()];
const print = (line) =>
  console.log(`${((Date.now() - began) / 1000).toFixed(1).padStart(6)}  ${line}`);
/** What has been queued and is not yet over, by its id. */
const speaking = new Map();

/** Stands between Orca and the speech server, whose protocol tells of each message's end or cancellation. */
function overhear(orca, path) {
  const server = connect(path);
  const texts = [];
  let [text, id] = [null, ''];
  for (const socket of [orca, server]) socket.on('error', () => {});
  orca.pipe(server).pipe(orca);
  createInterface(orca).on('line', (line) => {
    if (text === null && /^(char|key) /i.test(line)) texts.push('');
    else if (text === null) text = /^speak$/i.test(line) ? '' : null;
    else if (line !== '.') text += line;
    else {
      texts.push(text.replace(/<[^>]*>/g, '').trim());
      text = null;
    }
  });
  createInterface(server).on('line', (line) => {
    const [, code, more, value] = /^(225|702|703)([- ])(.*)/.exec(line) ?? [];
    if (!code) return;
    heardAt = Date.now();
    if (more === '-') id ||= value;
    else {
      if (code === '225') speaking.set(id, texts.shift());
      else if (speaking.get(id))
        print(code === '702' ? speaking.get(id) : `(cut) ${speaking.get(id)}`);
      if (code !== '225') speaking.delete(id);
      id = '';
    }
  });
}

async function untilQuiet() {
  heardAt = Date.now();
  while (Date.now() - heardAt < (speaking.size > 0 ? LONGEST_SPEECH_MS : QUIET_MS))
    await sleep(100);
}

const app = start(process.execPath, ['dist/recreio.cjs', 'serve', '--port', '0', '--json'], {
  RECREIO_HOME: home,
});
const { url } = JSON.parse((await once(app.stdout, 'data'))[0]);
start('openbox', []);
start('pulseaudio', [
  '-n',
  '--exit-idle-time=-1',
  '-L',
  'module-null-sink',
  '-L',
  'module-native-protocol-unix',
]);
start('/usr/libexec/at-spi-bus-launcher', [
  '--launch-immediately',
  '--a11y=1',
  '--screen-reader=1',
]);
await sleep(2000);
const [real, tapped] = ['speech', 'tapped'].map((name) => join(home, name));
start('speech-dispatcher', ['--run-single', '--timeout', '0', '--socket-path', real]);
await sleep(2000);
createServer((orca) => overhear(orca, real)).listen(tapped);
start('orca', [], { SPEECHD_ADDRESS: `unix_socket:${tapped}` });
await sleep(3000);

const profile = join(home, 'firefox');
const preferences = {
  'intl.accept_languages': 'pt-BR',
  'browser.aboutwelcome.enabled': false,
  'browser.preonboarding.enabled': false,
  'termsofuse.bypassNotification': true,
  'datareporting.policy.dataSubmissionEnabled': false,
  'browser.translations.enable': false,
  // Its own calls home go to the app, which is no proxy and drops them. Loopback bypasses it.
  'network.proxy.type': 1,
  'network.proxy.socks': '127.0.0.1',
  'network.proxy.socks_port': Number(new URL(url).port),
  'network.proxy.socks_remote_dns': true,
  'network.proxy.failover_direct': false,
};
mkdirSync(profile);
writeFileSync(
  join(profile, 'user.js'),
  Object.entries(preferences)
    .map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`)
    .join(''),
);
start('firefox-esr', ['--no-remote', '--kiosk', '--profile', profile, `${url}/${fragment}`], {
  SPEECHD_ADDRESS: `unix_socket:${real}`,
});
execFileSync('xdotool', ['search', '--sync', '--name', 'Recreio'], { timeout: 120_000 });
await sleep(6000);
execFileSync('xdotool', ['key', 'Control_L']);
await untilQuiet();

began = Date.now();
for (const step of steps) {
  const [word, ...rest] = step.split(' ');
  print(`> ${step}`);
  if (word === 'wait') await sleep(1000 * Number(rest[0]));
  else
    execFileSync(
      'xdotool',
      word === 'type'
        ? ['type', '--delay', '150', rest.join(' ')]
        : ['key', word.replace(/!$/, '')],
    );
  await (word.endsWith('!') ? sleep(400) : untilQuiet());
}
process.exit(0);
