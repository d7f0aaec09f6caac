import { range } from '../../src/core/lists.ts';
import { seededRandom, shuffle } from '../../src/core/random.ts';
import { velha } from '../../src/games/velha/rules.ts';
import { weightIndex, weightsIn } from '../../src/games/velha/search/codes.ts';
import { Effort } from '../../src/games/velha/search/effort.ts';
import { Fours, plainEnd } from '../../src/games/velha/search/fours.ts';
import { Moves } from '../../src/games/velha/search/moves.ts';
import { NEAR, nearIndex } from '../../src/games/velha/search/nearness.ts';
import { OPEN_FOUR, WINS } from '../../src/games/velha/search/patterns.ts';
import { Position } from '../../src/games/velha/search/position.ts';
import { LOGIT, PROVEN } from '../../src/games/velha/search/scores.ts';
import { fitChoices, fitOutcomes, sigmoid } from './regression.ts';
import { GOMOKU } from './self-play.ts';

const PER_TABLE = weightIndex(OPEN_FOUR + 1, 0);
const PER_NEARNESS = weightIndex(NEAR + 1, 0);
/** How much of a position's target comes from what happened later, not from its own search. */
const HINDSIGHT = 0.6;
/** A choice is learnt against the likeliest moves, and a sample of the rest that stands for them. */
const LIKELIEST = 20;
const SAMPLED = 6;
const MAX_CHOICES = 120_000;

const FEATURES = range(1 << 16).map(weightsIn);

function countsOf(position, seat) {
  const counts = new Int16Array(2 * PER_TABLE + 1);
  for (let cell = 0; cell < position.size; cell++) {
    for (const index of FEATURES[position.code(cell, seat)]) counts[index]++;
    for (const index of FEATURES[position.code(cell, 1 - seat)]) counts[PER_TABLE + index]++;
  }
  counts[2 * PER_TABLE] = 1;
  return counts;
}

function choiceOf(position, moves, seat, best, random) {
  const cells = range(moves.list(0, seat)).map(() => moves.next(0));
  const others = cells.filter((cell) => cell !== best);
  if (others.length === 0 || others.length === cells.length) return null;
  const rest = others.splice(LIKELIEST);
  const sample = rest.length > 0 ? range(SAMPLED).map(() => rest[random(rest.length)]) : [];
  const features = [];
  const ends = [best, ...others, ...sample].map((cell) => {
    for (const [side, of] of [seat, 1 - seat].entries()) {
      for (const index of FEATURES[position.code(cell, of)])
        features.push(side * PER_TABLE + index);
      const last = position.latest(of);
      const near = nearIndex(
        Math.floor(cell / 15) - Math.floor(last / 15),
        (cell % 15) - (last % 15),
      );
      if (near >= 0) features.push(2 * PER_TABLE + side * PER_NEARNESS + near);
    }
    return features.length;
  });
  const firstSampled = 1 + others.length;
  return { features: Uint8Array.from(features), ends, firstSampled, each: rest.length / SAMPLED };
}

/** For each move, X's chance as the later searches and the result saw it: a TD(λ) return. */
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

function examplesOf(games, random) {
  const outcomes = [];
  const choices = [];
  const effort = new Effort(null);
  effort.allowUntil(Infinity);
  // The latest games are the best played, so they are the ones to learn moves from.
  for (const game of games.toReversed()) {
    const position = new Position(velha.start(GOMOKU).board);
    const moves = new Moves(position);
    const fours = new Fours(position, effort);
    const targets = targetsOf(game);
    for (const [ply, [played, best, score]] of game.moves.entries()) {
      const seat = ply % 2;
      const forced = plainEnd(position, seat) !== 0 || position.count(WINS, 1 - seat) > 0;
      if (best !== undefined && !forced && fours.winIn(seat) === 0) {
        outcomes.push({ counts: countsOf(position, seat), target: targets[ply] });
        const wanted = score > -PROVEN && choices.length < MAX_CHOICES;
        const choice = wanted && choiceOf(position, moves, seat, best, random);
        if (choice) choices.push(choice);
      }
      position.place(played, seat);
    }
  }
  return { outcomes: shuffle(outcomes, random), choices: shuffle(choices, random) };
}

const rowsOf = (weights, from, rows, unit) =>
  range(rows).map((row) =>
    range(row + 2).map((at) => Math.round(unit * weights[from + weightIndex(row + 1, at)])),
  );

export function fitWeights(games) {
  const { outcomes, choices } = examplesOf(games, seededRandom('fit'));
  const worth = fitOutcomes(outcomes, 2 * LOGIT);
  const appeal = fitChoices(choices, 2 * PER_TABLE + 2 * PER_NEARNESS);
  return {
    tempo: worth[2 * PER_TABLE],
    moving: rowsOf(worth, 0, OPEN_FOUR, 1),
    waiting: rowsOf(worth, PER_TABLE, OPEN_FOUR, 1),
    attack: rowsOf(appeal, 0, OPEN_FOUR, LOGIT),
    defence: rowsOf(appeal, PER_TABLE, OPEN_FOUR, LOGIT),
    nearOwn: rowsOf(appeal, 2 * PER_TABLE, NEAR, LOGIT),
    nearRival: rowsOf(appeal, 2 * PER_TABLE + PER_NEARNESS, NEAR, LOGIT),
  };
}
