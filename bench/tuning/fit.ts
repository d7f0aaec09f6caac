import { seededRandom } from '../../src/core/random.ts';
import { emptyBoard } from '../../src/games/velha/board.ts';
import { Effort } from '../../src/games/velha/search/effort.ts';
import { Fours, plainEnd } from '../../src/games/velha/search/fours.ts';
import { WINS } from '../../src/games/velha/search/patterns.ts';
import { Position } from '../../src/games/velha/search/position.ts';
import { LOGIT } from '../../src/games/velha/search/scores.ts';
import { AppealModel, appealExamples } from './appeal.ts';
import { descend, meanLoss, sigmoid } from './descent.ts';
import { GOMOKU } from './self-play.ts';
import { ValueModel, valueExamples } from './value.ts';

/** How much of a position's target comes from what happened later, not from its own search. */
const HINDSIGHT = 0.75;
/** One game in this many is kept out of the fit, to measure it. */
const HELD_OUT = 20;
/** The latest games are the best played, so they are the ones to learn moves from. */
const APPEAL_GAMES = 8000;

/** For each move, the mover's chance as the later searches and the result saw it: a TD(λ) return. */
function targetsOf({ moves, result }) {
  const targets = [];
  let later = result;
  for (let ply = moves.length - 1; moves[ply].length > 1; ply--) {
    const [played, best, score] = moves[ply];
    const own = sigmoid((ply % 2 === 0 ? score : -score) / LOGIT);
    later = played === best ? HINDSIGHT * later + (1 - HINDSIGHT) * own : own;
    targets[ply] = ply % 2 === 0 ? later : 1 - later;
  }
  return targets;
}

/** An example for each position that was searched, and that forced moves do not settle. */
function examplesIn(games, examplesOf, random) {
  const effort = new Effort(null);
  effort.allowUntil(Infinity);
  const position = new Position(emptyBoard(GOMOKU));
  const fours = new Fours(position, effort);
  const exampleOf = examplesOf(position, random);
  return games.flatMap((game) => {
    const examples = [];
    const targets = targetsOf(game);
    for (const [ply, [played, best, score]] of game.moves.entries()) {
      const seat = ply % 2;
      const forced = plainEnd(position, seat) !== 0 || position.count(WINS, 1 - seat) > 0;
      if (best !== undefined && !forced && fours.winIn(seat) === 0) {
        examples.push(exampleOf(seat, { best, score, target: targets[ply] }));
      }
      position.place(played, seat);
    }
    for (let ply = game.moves.length - 1; ply >= 0; ply--)
      position.lift(game.moves[ply][0], ply % 2);
    return examples.filter(Boolean);
  });
}

function fit(games, examplesOf, Model, schedule) {
  const random = seededRandom('fit');
  const [held, taught] = [true, false].map((out) =>
    examplesIn(
      games.filter((_, index) => (index % HELD_OUT === 0) === out),
      examplesOf,
      random,
    ),
  );
  const model = new Model(taught, random);
  descend(model, taught, schedule, random);
  console.log(`${taught.length} positions, held-out loss ${meanLoss(model, held).toFixed(4)}`);
  return model.shipped;
}

export const fitValue = (games) =>
  fit(games, valueExamples, ValueModel, { passes: 30, rate: 0.02, decay: 0.02 });

export const fitAppeal = (games) =>
  fit(games.slice(-APPEAL_GAMES), appealExamples, AppealModel, {
    passes: 5,
    rate: 0.03,
    decay: 0.02,
  });
