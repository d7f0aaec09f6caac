import pty from '@lydell/node-pty';
import {
  BINARY,
  bareEnvironment,
  median,
  peakIn,
  percentile,
  REPORT_PEAK,
  report,
  scratchFolder,
} from '../measure.ts';

const FRAME_END = '\x1b[?2026l';
const env = bareEnvironment(scratchFolder());

function open(args) {
  const started = performance.now();
  const child = pty.spawn(process.execPath, args, { cols: 80, rows: 24, env });
  let output = '';
  let painted = () => {};
  child.onData((data) => {
    output += data;
    if (data.includes(FRAME_END)) painted(performance.now());
  });
  const frame = () =>
    new Promise((done) => {
      painted = done;
    });
  const exited = new Promise((done) => child.onExit(() => done(performance.now())));
  return { child, started, frame, exited, output: () => output };
}

async function firstFrame(args) {
  const { child, started, frame, exited } = open([BINARY, ...args]);
  const ms = (await frame()) - started;
  child.kill();
  await exited;
  return ms;
}

const SCREENS = [[], ['velha', '--level', 'hard'], ['memoria', '--player', 'Ana']];
const bare = [];
const times = SCREENS.map(() => []);
for (let round = 0; round < 25; round++) {
  const node = open(['-e', '0']);
  bare.push((await node.exited) - node.started);
  for (const [index, args] of SCREENS.entries()) times[index].push(await firstFrame(args));
}
for (const [index, args] of SCREENS.entries()) {
  const note = `${median(times[index]).toFixed(0)} ms against ${median(bare).toFixed(0)} ms`;
  report(
    `first frame of ${args[0] ?? 'the home screen'} / node -e 0`,
    median(times[index]) / median(bare),
    'x',
    { atMost: args.length === 0 ? 2 : 2.5, note },
  );
}

const CELLS = ['11', '12', '13', '14', '21', '22', '23', '24'];
for (const [args, moves] of [
  [SCREENS[1], [...'123456789']],
  [SCREENS[2], CELLS],
]) {
  const { child, frame, exited, output } = open([...REPORT_PEAK, BINARY, ...args]);
  await frame();
  const delays = [];
  for (let press = 0; press < 400; press++) {
    const sent = performance.now();
    child.write(press % 2 ? '\x1b[D' : '\x1b[C');
    delays.push((await frame()) - sent);
  }
  child.write(`${moves.join('')}q`);
  await exited;
  report(`${args[0]}: cursor key to frame, p95`, percentile(delays, 0.95), 'ms', { atMost: 5 });
  report(`${args[0]}: peak memory`, peakIn(output()), 'MB', { atMost: 80 });
}
