import { readFileSync } from 'node:fs';
import { seededRandom } from '../../src/core/random.ts';
import { parseBoard, stageOf } from '../../src/games/velha/analysis.ts';
import { velha } from '../../src/games/velha/rules.ts';
import { Effort } from '../../src/games/velha/search/effort.ts';
import { search } from '../../src/games/velha/search/search.ts';
import { winningSequence } from '../../src/games/velha/sequence.ts';
import { Player } from '../match/player.ts';
import { BINARY, median, report, timed } from '../measure.ts';
import { GOMOKU, randomOpening } from '../tuning/self-play.ts';

const MB = 2 ** 20;
const random = seededRandom('engine');
const openings = Array.from({ length: 40 }, () => randomOpening(random));

const effort = new Effort(null);
const searchMs = timed(() => {
  for (const cells of openings.slice(0, 10)) {
    const state = cells.reduce((at, cell) => velha.play(at, cell).value.state, velha.start(GOMOKU));
    search(state.board, cells.length % 2, { effort, ms: 500, random });
  }
});
report('search speed on 15x15', effort.nodes / searchMs, 'nodes/ms');

const PROOF_MS = 1000;
const wins = readFileSync('bench/fixtures/announced-wins.txt', 'utf8').trim().split('\n');
const sequences = wins.flatMap((line) => {
  const board = parseBoard(line.split(' ')[1]).value;
  const { turn } = stageOf(board).value;
  const timer = new Effort(() => performance.now());
  const { move, value } = search(board, turn, { effort: timer, ms: PROOF_MS, random });
  if (value !== 'win') return [];
  const started = timer.now();
  return { cells: winningSequence(board, turn, move, timer, PROOF_MS), ms: timer.now() - started };
});
const missing = sequences.filter(({ cells }) => cells === null).length;
const spent = sequences.map(({ ms }) => ms);
report(`proven wins without a sequence, of ${sequences.length}`, missing, '', {
  atMost: 0,
  note: `median ${median(spent).toFixed(0)} ms, slowest ${Math.max(...spent).toFixed(0)} ms`,
});

for (const [ms, moves, limit] of [
  [100, 40, 80],
  [1000, 6, 80],
  [1000, 6, 200],
]) {
  const player = new Player([process.execPath, BINARY, 'engine']);
  await player.start(15, [`timeout_turn ${ms}`, `max_memory ${limit * MB}`]);
  const times = [];
  for (const cells of openings.slice(0, moves)) {
    const stones = cells.map(
      (cell, ply) => `${cell % 15},${Math.floor(cell / 15)},${1 + ((cells.length - ply) % 2)}`,
    );
    times.push((await player.ask(['BOARD', ...stones, 'DONE'], 10 * ms)).ms);
  }
  report(`slowest of ${moves} replies, timeout_turn ${ms}`, Math.max(...times), 'ms', {
    atMost: ms + ms / 10,
    note: `median ${median(times).toFixed(0)} ms`,
  });
  if (process.platform === 'linux') {
    const [, peak] = /VmHWM:\s*(\d+)/.exec(
      readFileSync(`/proc/${player.child.pid}/status`, 'utf8'),
    );
    report(`peak memory, max_memory ${limit} MB`, peak / 1024, 'MB', { atMost: limit });
  }
  await player.end();
}
