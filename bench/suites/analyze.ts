import { spawnSync } from 'node:child_process';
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
  return { ms, value: JSON.parse(answers[0]).value, peak: peakIn(stderr) };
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

for (const [rows, cols, line, time] of [
  [4, 4, 4, 10_000],
  [5, 5, 4, 10_000],
  [6, 5, 4, 10_000],
  [7, 4, 4, 10_000],
  [15, 15, 5, 1000],
]) {
  const empty = Array(rows).fill('.'.repeat(cols)).join('/');
  const { ms, value, peak } = analyze(['--line', `${line}`, '--time', `${time}`], [empty]);
  report(`the empty board ${rows},${cols},${line} with --time ${time}`, ms, 'ms', {
    note: `${value ?? 'not proven'}, peak ${peak.toFixed(0)} MB`,
  });
}
