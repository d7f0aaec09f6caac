import { range } from '../../src/core/lists.ts';

export const sigmoid = (logit) => 1 / (1 + Math.exp(-logit));

const NEWTON_STEPS = 6;
/** Pulls towards zero the weights that few positions speak for. */
const RIDGE = 30;
/** The curvature is costly and need only be roughly right, so it is taken from this many examples. */
const CURVATURE_SAMPLE = 40_000;

/** Gaussian elimination in place, after which each row involves only the later unknowns. */
function eliminate(matrix, vector) {
  for (const [pivot, row] of matrix.entries()) {
    for (let below = pivot + 1; below < matrix.length; below++) {
      const factor = row[below] / row[pivot];
      for (let at = below; at < row.length; at++) matrix[below][at] -= factor * row[at];
      vector[below] -= factor * vector[pivot];
    }
  }
}

/** The slope of the likelihood and, above the diagonal, its curvature. */
function derivatives(examples, weights) {
  const size = weights.length;
  const slope = weights.map((weight) => -RIDGE * weight);
  const curvature = range(size).map((row) => new Float64Array(size).fill(RIDGE, row, row + 1));
  const sampled = Math.min(examples.length, CURVATURE_SAMPLE);
  const present = new Int32Array(size);
  let error = 0;
  for (const [index, { counts, target }] of examples.entries()) {
    let logit = 0;
    let found = 0;
    for (let at = 0; at < size; at++) {
      logit += weights[at] * counts[at];
      if (counts[at] !== 0) present[found++] = at;
    }
    const chance = sigmoid(logit);
    error += (target - chance) ** 2 / examples.length;
    for (let at = 0; at < size; at++) slope[at] += (target - chance) * counts[at];
    if (index >= sampled) continue;
    const spread = (chance * (1 - chance) * examples.length) / sampled;
    for (let a = 0; a < found; a++) {
      const row = curvature[present[a]];
      const scaled = spread * counts[present[a]];
      for (let b = a; b < found; b++) row[present[b]] += scaled * counts[present[b]];
    }
  }
  return { slope, curvature, error };
}

/**
 * Logistic regression by Newton's method. The weights are whole numbers of `1 / unit`: each is
 * rounded as it is solved for, so that those still to come make up for the rounding.
 */
export function fitOutcomes(examples, unit) {
  const weights = new Float64Array(examples[0].counts.length);
  for (let step = 1; step <= NEWTON_STEPS; step++) {
    const { slope, curvature, error } = derivatives(examples, weights);
    eliminate(curvature, slope);
    for (let row = weights.length - 1; row >= 0; row--) {
      for (let at = row + 1; at < weights.length; at++)
        slope[row] -= curvature[row][at] * slope[at];
      const next = Math.round((weights[row] + slope[row] / curvature[row][row]) * unit) / unit;
      slope[row] = next - weights[row];
      weights[row] = next;
    }
    if (step === NEWTON_STEPS)
      console.log(`${examples.length} positions, mean squared error ${error}`);
  }
  return Array.from(weights, (weight) => Math.round(weight * unit));
}

const RATES = [0.03, 0.015, 0.005, 0.001];

/** Softmax regression by gradient descent. In each example, the first move is the one chosen. */
export function fitChoices(examples, size) {
  const weights = new Float64Array(size);
  const odds = new Float64Array(512);
  let surprise = 0;
  for (const rate of RATES) {
    surprise = 0;
    for (const { features, ends, firstSampled, each } of examples) {
      let total = 0;
      for (let move = 0, at = 0; move < ends.length; move++) {
        let logit = 0;
        for (; at < ends[move]; at++) logit += weights[features[at]];
        odds[move] = Math.exp(logit) * (move < firstSampled ? 1 : each);
        total += odds[move];
      }
      surprise -= Math.log(odds[0] / total);
      for (let move = 0, at = 0; move < ends.length; move++) {
        const change = rate * (Number(move === 0) - odds[move] / total);
        for (; at < ends[move]; at++) weights[features[at]] += change;
      }
    }
  }
  console.log(`${examples.length} choices, mean log loss ${surprise / examples.length}`);
  return weights;
}
