import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { reachableStates } from '../../test/support/velha.ts';
import { BINARY, bareEnvironment, peakIn, REPORT_PEAK, report, scratchFolder } from '../measure.ts';

const env = bareEnvironment(scratchFolder());

/** Timed from start to exit. */
function analyze(flags, positions) {
  const started = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [...REPORT_PEAK, BINARY, 'analyze', '--json', ...flags],
    { input: positions.join('\n'), env, encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  const ms = performance.now() - started;
  const answers = stdout.trimEnd().split('\n');
  if (answers.length !== positions.length) throw new Error(`Answers are missing: ${stderr}`);
  return { ms, values: answers.map((answer) => JSON.parse(answer).value), peak: peakIn(stderr) };
}

const all = [...reachableStates().keys()];
for (const [flags, times] of [
  [[], 1],
  [[], 20],
  [['--level', 'medium'], 20],
]) {
  const positions = Array(times).fill(all).flat();
  const perSecond = (1000 * positions.length) / analyze(flags, positions).ms;
  report(`${positions.length} positions of 3x3 ${flags.join(' ')}`, perSecond, '/s', {
    atLeast: 10_000,
  });
}

const emptyBoard = (rows, cols) => Array(rows).fill('.'.repeat(cols)).join('/');
const peaks = [];

for (const [long, short, expected, time] of [
  [4, 4, 'draw', 1000],
  [5, 4, 'draw', 1000],
  [6, 4, 'draw', 1000],
  [5, 5, 'draw', 1000],
  [6, 5, 'win', 1000],
  [7, 4, 'draw', 5000],
]) {
  for (const rows of new Set([long, short])) {
    const cols = long + short - rows;
    const flags = ['--line', '4', '--time', `${time}`];
    const { ms, values, peak } = analyze(flags, [emptyBoard(rows, cols)]);
    peaks.push(peak);
    report(`the empty board ${rows},${cols},4`, values[0] === expected ? ms : Infinity, 'ms', {
      atMost: time,
      note: values[0] ?? 'not proven',
    });
  }
}

for (const [side, line, time, times] of [
  [15, 5, 1000, 1],
  [20, 6, 1000, 1],
  [7, 5, 1000, 1],
  [15, 5, 100, 30],
  [20, 5, 2500, 4],
]) {
  const flags = ['--line', `${line}`, '--time', `${time}`];
  const { ms, peak } = analyze(flags, Array(times).fill(emptyBoard(side, side)));
  peaks.push(peak);
  const what = `time used, ${times} of ${side},${side},${line} with --time ${time}`;
  report(what, (100 * ms) / (time * times), '%', { atMost: 110 });
}

// Each line is the plies of a win that another engine announced in a game, and the position.
const wins = readFileSync('bench/fixtures/announced-wins.txt', 'utf8').trim().split('\n');
const { ms, values, peak } = analyze(
  ['--time', '1000'],
  wins.map((line) => line.split(' ')[1]),
);
const count = (value) => values.filter((given) => given === value).length;
report(
  `wins proven in ${wins.length} positions of 15x15`,
  (100 * count('win')) / wins.length,
  '%',
  {
    atLeast: 90,
    note: `${(ms / wins.length).toFixed(0)} ms each`,
  },
);
report('of those, proven to be anything else', count('draw') + count('loss'), '', { atMost: 0 });
report('peak memory', Math.max(peak, ...peaks), 'MB', { atMost: 200 });
