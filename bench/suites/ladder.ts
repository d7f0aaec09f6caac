import { STRENGTHS } from '../../src/core/game.ts';
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { ladderMove } from '../../src/games/velha/ladder.ts';
import { playOut } from '../../test/support/velha.ts';
import { scoreOf } from '../match/score.ts';
import { report } from '../measure.ts';
import { GOMOKU, randomOpening } from '../tuning/self-play.ts';

/** By the upper step, from 2: pairs of games from openings. The top steps are slow, and get fewer. */
const PAIRS = [100, 100, 100, 100, 75, 40, 20];
/** The first mover is far ahead on the empty board, so those games have no target, and are fewer. */
const EMPTY_SHARE = 0.15;

function match(strength, openings, random) {
  const [upper, lower] = [strength, strength - 1].map(
    (step) => (board, seat) => ladderMove(board, seat, step, random),
  );
  return openings.flatMap((opening) =>
    [0, 1].map((seat) => {
      const { winner } = playOut(GOMOKU, seat === 0 ? [upper, lower] : [lower, upper], opening);
      return winner === null ? 0.5 : Number(winner === seat);
    }),
  );
}

for (let strength = 2; strength <= STRENGTHS; strength++) {
  const random = seededRandom(`ladder ${strength}`);
  const pairs = PAIRS[strength - 2];
  const openings = range(pairs).map(() => randomOpening(random));
  const { share, margin } = scoreOf(match(strength, openings, random));
  report(`step ${strength} against ${strength - 1}, ${2 * pairs} games`, 100 * share, '%', {
    atLeast: 65,
    atMost: 90,
    note: `at least 65; ± ${(100 * margin).toFixed(1)}`,
  });
  const points = match(strength, Array(Math.round(EMPTY_SHARE * pairs)).fill([]), random);
  report(`  from the empty board, ${points.length} games`, 100 * scoreOf(points).share, '%');
}
