import { seededRandom } from '../../src/core/random.ts';
import { velhaMove } from '../../src/games/velha/opponents.ts';
import { reviewVelha } from '../../src/games/velha/review.ts';
import { playOut, shareOfPoints } from '../../test/support/velha.ts';
import { median, report, timed } from '../measure.ts';

const GOMOKU = { rows: 15, cols: 15, line: 5 };
const random = seededRandom('levels');
const now = () => performance.now();
const level = (name, clock) => (board, seat) => velhaMove(board, seat, name, random, clock);

const percent = (player, rival, games) => 100 * shareOfPoints(GOMOKU, player, rival, games);
report('medium against easy, 200 games', percent(level('medium'), level('easy'), 200), '%', {
  atLeast: 75,
});
// A clock that runs 16 times too fast leaves hard 50 ms a move, and the suite short.
const hurried = level('hard', () => 16 * now());
report('hard at 50 ms against medium, 40 games', percent(hurried, level('medium'), 40), '%', {
  atLeast: 75,
});

for (const [name, shape, clock] of [
  ['5x5, four', { rows: 5, cols: 5, line: 4 }, now],
  ['15x15, five', GOMOKU, now],
  ['15x15, five, by nodes', GOMOKU, null],
]) {
  const times = [];
  const hard = (board, seat) => {
    const started = now();
    const cell = level('hard', clock)(board, seat);
    times.push(now() - started);
    return cell;
  };
  playOut(shape, [level('medium'), hard]);
  report(`${name}: slowest reply`, Math.max(...times), 'ms', {
    atMost: 1000,
    note: `median ${median(times).toFixed(0)} ms`,
  });
}

const { cells } = playOut(GOMOKU, [hurried, hurried]);
report(
  `review of a 15x15 game of ${cells.length} moves`,
  timed(() => reviewVelha(GOMOKU, cells, now)) / 1000,
  's',
  { atMost: 5 },
);
