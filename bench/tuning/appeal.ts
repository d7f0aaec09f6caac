import { range } from '../../src/core/lists.ts';
import { CODE_WEIGHTS, weightIndex } from '../../src/games/velha/search/codes.ts';
import { Moves } from '../../src/games/velha/search/moves.ts';
import { NEAR, nearIndex } from '../../src/games/velha/search/nearness.ts';
import { LOGIT, PROVEN } from '../../src/games/velha/search/scores.ts';
import { FEATURES } from './value.ts';

const NEAR_WEIGHTS = weightIndex(NEAR + 1, 0);
/** The weights of the mover's code and last move come first, then the same for the rival. */
const PER_SIDE = CODE_WEIGHTS + NEAR_WEIGHTS;
/** A choice is learnt against the likeliest moves, and a sample of the rest that stands for them. */
const LIKELIEST = 16;
const SAMPLED = 6;

function featuresOf(position, cell, seat) {
  const { cols } = position.board;
  return [seat, 1 - seat].flatMap((of, side) => {
    const last = position.latest(of);
    const down = Math.floor(cell / cols) - Math.floor(last / cols);
    const near = nearIndex(down, (cell % cols) - (last % cols));
    const ofCode = FEATURES[position.code(cell, of)];
    return (near < 0 ? ofCode : [...ofCode, CODE_WEIGHTS + near]).map((at) => side * PER_SIDE + at);
  });
}

/** Makes examples of the moves open in `position`, with the one that the search chose first. */
export function appealExamples(position, random) {
  const moves = new Moves(position);
  return (seat, { best, score }) => {
    const cells = range(moves.list(0, seat)).map(() => moves.next(0));
    const others = cells.filter((cell) => cell !== best);
    if (score < -PROVEN || others.length === 0 || others.length === cells.length) return null;
    const rest = others.splice(LIKELIEST);
    const sample = rest.length > 0 ? range(SAMPLED).map(() => rest[random(rest.length)]) : [];
    const features = [];
    const ends = [best, ...others, ...sample].map((cell) =>
      features.push(...featuresOf(position, cell, seat)),
    );
    const firstSampled = 1 + others.length;
    return { features: Uint8Array.from(features), ends, firstSampled, each: rest.length / SAMPLED };
  };
}

/** Softmax regression. Its loss is the surprise at the move chosen. */
export class AppealModel {
  weights = new Float64Array(2 * PER_SIDE);
  scales = this.weights.map(() => 1);
  odds = new Float64Array(1 + LIKELIEST + SAMPLED);

  loss({ features, ends, firstSampled, each }, slope) {
    const { weights, odds } = this;
    let total = 0;
    for (let move = 0, at = 0; move < ends.length; move++) {
      let logit = 0;
      for (; at < ends[move]; at++) logit += weights[features[at]];
      odds[move] = Math.exp(logit) * (move < firstSampled ? 1 : each);
      total += odds[move];
    }
    for (let move = 0, at = 0; slope && move < ends.length; move++) {
      const error = odds[move] / total - Number(move === 0);
      for (; at < ends[move]; at++) slope[features[at]] += error;
    }
    return -Math.log(odds[0] / total);
  }

  /** As weights.ts holds them. */
  get shipped() {
    const whole = (from, length) =>
      range(length).map((at) => Math.round(LOGIT * this.weights[from + at]));
    return {
      attack: whole(0, CODE_WEIGHTS),
      defence: whole(PER_SIDE, CODE_WEIGHTS),
      nearOwn: whole(CODE_WEIGHTS, NEAR_WEIGHTS),
      nearRival: whole(PER_SIDE + CODE_WEIGHTS, NEAR_WEIGHTS),
    };
  }
}
