const BATCH = 256;
const WARM_UP_STEPS = 50;
const MOMENTUM = 0.9;
const MEMORY = 0.995;
/** Keeps a weight that few examples speak for from taking full steps. */
const DAMPING = 1e-5;

export const sigmoid = (logit) => 1 / (1 + Math.exp(-logit));

/**
 * Minibatch gradient descent by AdamW, at a rate that falls to zero. `model.loss(example, slope)`
 * adds its gradient to `slope`. Each weight's steps are in proportion to its `model.scales`.
 */
export function descend(model, examples, { passes, rate, decay }, random) {
  const { weights, scales } = model;
  const [slope, mean, square] = [0, 1, 2].map(() => new Float64Array(weights.length));
  const steps = Math.ceil((passes * examples.length) / BATCH);
  for (let step = 1; step <= steps; step++) {
    for (let n = 0; n < BATCH; n++) model.loss(examples[random(examples.length)], slope);
    const now = rate * Math.min(1, step / WARM_UP_STEPS) * (1 - step / steps);
    const unbiased = 1 / (1 - MEMORY ** step);
    for (let at = 0; at < weights.length; at++) {
      // The tiny term keeps idle weights out of subnormal numbers, which are slow.
      const gradient = (scales[at] * slope[at]) / BATCH + 1e-20;
      mean[at] += (1 - MOMENTUM) * (gradient - mean[at]);
      square[at] += (1 - MEMORY) * (gradient * gradient - square[at]);
      const push = (scales[at] * mean[at]) / (Math.sqrt(square[at] * unbiased) + DAMPING);
      weights[at] -= now * (push + decay * weights[at]);
      slope[at] = 0;
    }
  }
}

export const meanLoss = (model, examples) =>
  examples.reduce((total, example) => total + model.loss(example, null), 0) / examples.length;
