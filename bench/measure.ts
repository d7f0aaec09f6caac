import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const BINARY = resolve('dist/recreio.cjs');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'recreio-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Bare, because NODE_EXTRA_CA_CERTS and the like slow Node's start and flatter ratios. */
export const bareEnvironment = (home) => ({
  PATH: process.env.PATH,
  LANG: 'pt_BR.UTF-8',
  TERM: 'xterm-256color',
  RECREIO_HOME: home,
});

/** Node flags that make a process print its peak memory as it exits, for `peakIn` to read. */
export const REPORT_PEAK = [
  '--import',
  'data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))',
];
export const peakIn = (output) => Number(/peak\D+?(?:33m)?(\d{4,})/.exec(output)[1]) / 1024;

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => percentile(values, 0.5);

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Prints a figure beside its target, if it has one. A miss fails the run. */
export function report(what, value, unit, { atMost, atLeast, note = '' } = {}) {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bound = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  const target =
    atMost === undefined && atLeast === undefined ? '' : `${met ? 'met' : 'MISSED'}: ${bound}`;
  const figure = `${Number(value.toPrecision(3))} ${unit}`;
  console.log(
    `  ${what.padEnd(52)} ${figure.padEnd(14)} ${[target, note].filter(Boolean).join('; ')}`,
  );
  if (!met) process.exitCode = 1;
}
