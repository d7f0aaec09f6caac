import { chunks, sum } from '../../src/core/lists.ts';

const Z_95 = 1.96;

export const mean = (values) => sum(values) / values.length;

/**
 * The share of the points, and its margin of error at 95%. The two games of an opening are not
 * independent, so the error comes from the spread of pairs. One pair has none.
 */
export function scoreOf(points) {
  const pairs = chunks(points, 2).map(mean);
  const share = mean(pairs);
  if (pairs.length < 2) return { share, margin: null };
  const variance = sum(pairs.map((pair) => (pair - share) ** 2)) / (pairs.length - 1);
  return { share, margin: Z_95 * Math.sqrt(variance / pairs.length) };
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;

export const scoreText = ({ share, margin }) =>
  percent(share) + (margin === null ? '' : ` ± ${percent(margin)} (95% confidence)`);
