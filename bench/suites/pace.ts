import { activityOf } from '../../src/activities/registry.ts';
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { builtInDeck } from '../../src/decks/built-in/decks.ts';
import { computer, memoryPlan, person, velhaPlan } from '../../test/support/matches.ts';
import { PLAYERS, season, simulate } from '../../test/support/pacers.ts';
import { report } from '../measure.ts';

const MATCHES = 25;
/** These are shown apart, as the time that it takes to settle. */
const FIRST = 5;

const memory = (rows, cols, mode = 'standard') =>
  memoryPlan({ rows, cols, mode, deck: builtInDeck('animals') });
const velha = (side, line) => velhaPlan({ rows: side, cols: side, line });
/** Each board with how many players of each kind play on it, and the kinds that are too slow there. */
const BOARDS = [
  [memory(2, 3, 'practice'), 30],
  [memory(4, 4), 30],
  [memory(6, 6), 15],
  [memory(10, 10), 10, ['at random', 'forgetful child', 'improving']],
  [velha(3, 3), 30],
  [velha(5, 4), 15],
  [velha(15, 5), 5, ['at random']],
];

/** Three matches alone in Memória, or one against each of the two lower levels and one more against Fácil. */
async function otherMatches(board, kind, random) {
  const mind = await activityOf(board).mind();
  return ['easy', 'medium', 'easy'].map((level) => {
    const players = [person('Ana'), ...(board.game === 'velha' ? [computer(level)] : [])];
    return simulate({ ...board, players }, mind, PLAYERS[board.game][kind], random);
  });
}

const percent = (matches, test = ({ won }) => won) =>
  (100 * matches.filter(test).length) / matches.length;

for (const [board, players, skipped = []] of BOARDS) {
  const name = `${board.game} ${board.rows}x${board.cols}`;
  for (const kind of Object.keys(PLAYERS[board.game]).filter((each) => !skipped.includes(each))) {
    const random = seededRandom(`pace ${name} ${kind}`);
    const [early, settled, known] = [[], [], []];
    for (const _ of range(players)) {
      const matches = await season(board, kind, MATCHES, random);
      early.push(...matches.slice(0, FIRST));
      settled.push(...matches.slice(FIRST));
      if (board.rows <= 4 && kind !== 'improving')
        known.push(
          ...(await season(board, kind, FIRST, random, await otherMatches(board, kind, random))),
        );
    }
    const notes = [
      'at least 40',
      `${percent(settled, ({ outcome }) => outcome.result === 'draw').toFixed(0)}% drawn`,
      `${percent(early).toFixed(0)}% of the first ${FIRST}`,
      ...(known.length > 0 ? [`${percent(known).toFixed(0)}% of those after 3 other matches`] : []),
    ];
    report(`${name}, ${kind}: wins of ${settled.length}`, percent(settled), '%', {
      atLeast: 40,
      atMost: 60,
      note: notes.join('; '),
    });
  }
}
