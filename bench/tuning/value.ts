import { chunks, range } from '../../src/core/lists.ts';
import {
  CODE_WEIGHTS,
  TRAIT_WEIGHT_UNIT,
  TRAITS,
  weightsIn,
} from '../../src/games/velha/search/codes.ts';
import { NEURON, NEURON_UNIT } from '../../src/games/velha/search/evaluation.ts';
import { sigmoid } from './descent.ts';

export const FEATURES = range(1 << 16).map(weightsIn);

const NEURONS = 16;
const INPUTS = 2 * TRAITS;
/** The weights of the traits come first, then those of the neurons, then the tempo. */
const HEAD = CODE_WEIGHTS * TRAITS;
const TEMPO = HEAD + NEURONS * NEURON;

function countsOf(position, seat) {
  const counts = new Int16Array(CODE_WEIGHTS);
  for (let cell = 0; cell < position.size; cell++) {
    for (const index of FEATURES[position.code(cell, seat)]) counts[index]++;
  }
  return counts;
}

/** Makes examples of how far each seat's counts are from those that `position` has now, when empty. */
export function valueExamples(position) {
  const usual = countsOf(position, 0);
  return (seat, { target }) => {
    const terms = [];
    for (const [side, of] of [seat, 1 - seat].entries()) {
      for (const [index, count] of countsOf(position, of).entries()) {
        if (count !== usual[index]) terms.push(side * TRAITS, index * TRAITS, count - usual[index]);
      }
    }
    return { terms: Int16Array.from(terms), target };
  };
}

const surprise = (share, chance) => (share > 0 ? share * Math.log(share / chance) : 0);

/** The network of evaluation.ts, in floats. Its loss is the divergence from the target. */
export class ValueModel {
  inputs = new Float64Array(INPUTS);
  blame = new Float64Array(INPUTS);
  outputs = new Float64Array(NEURONS);

  constructor(examples, random) {
    // Some counts vary by hundreds and some by one, so each moves at its own scale.
    const squares = new Float64Array(HEAD).fill(1);
    for (const { terms } of examples) {
      for (let at = 0; at < terms.length; at += 3) {
        squares[terms[at + 1]] += terms[at + 2] ** 2 / (2 * examples.length);
      }
    }
    this.scales = Float64Array.from(range(TEMPO + 1), (at) =>
      at < HEAD ? squares[at - (at % TRAITS)] ** -0.5 : 1,
    );
    this.weights = this.scales.map(
      (scale, at) => ((at < HEAD ? 0.1 : 0.3) * scale * (random(2001) - 1000)) / 1000,
    );
  }

  loss({ terms, target }, slope) {
    const { weights, inputs, outputs } = this;
    inputs.fill(0);
    for (let at = 0; at < terms.length; at += 3) {
      const side = terms[at];
      const row = terms[at + 1];
      const count = terms[at + 2];
      for (let n = 0; n < TRAITS; n++) inputs[side + n] += count * weights[row + n];
    }
    let logit = weights[TEMPO];
    for (let neuron = 0, row = HEAD; neuron < NEURONS; neuron++, row += NEURON) {
      let total = weights[row + INPUTS];
      for (let n = 0; n < INPUTS; n++) total += weights[row + n] * inputs[n];
      outputs[neuron] = Math.max(0, total);
      logit += outputs[neuron] * weights[row + INPUTS + 1];
    }
    const chance = sigmoid(logit);
    if (slope) this.propagate(terms, chance - target, slope);
    return surprise(target, chance) + surprise(1 - target, sigmoid(-logit));
  }

  propagate(terms, error, slope) {
    const { weights, inputs, outputs, blame } = this;
    slope[TEMPO] += error;
    blame.fill(0);
    for (let neuron = 0, row = HEAD; neuron < NEURONS; neuron++, row += NEURON) {
      if (outputs[neuron] === 0) continue;
      const share = error * weights[row + INPUTS + 1];
      slope[row + INPUTS] += share;
      slope[row + INPUTS + 1] += error * outputs[neuron];
      for (let n = 0; n < INPUTS; n++) {
        slope[row + n] += share * inputs[n];
        blame[n] += share * weights[row + n];
      }
    }
    for (let at = 0; at < terms.length; at += 3) {
      const side = terms[at];
      const row = terms[at + 1];
      const count = terms[at + 2];
      for (let n = 0; n < TRAITS; n++) slope[row + n] += count * blame[side + n];
    }
  }

  /** As weights.ts holds them. */
  get shipped() {
    const whole = (at, unit) => Math.round(unit * this.weights[at]);
    const head = range(TEMPO - HEAD).map((at) => whole(HEAD + at, NEURON_UNIT));
    return {
      traits: range(TRAITS).map((n) =>
        range(CODE_WEIGHTS).map((index) => whole(index * TRAITS + n, TRAIT_WEIGHT_UNIT)),
      ),
      neurons: chunks(head, NEURON),
      tempo: whole(TEMPO, NEURON_UNIT),
    };
  }
}
