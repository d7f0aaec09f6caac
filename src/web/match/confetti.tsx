import { range } from '../../core/lists.ts';

/** Multiples of an irrational number scatter evenly, with no need for chance. */
const scatter = (index: number, step: number) => ((index * step) % 1).toFixed(3);

const PIECES = range(44).map((index) => (
  <i
    key={index}
    data-tone={index % 5}
    style={{ '--x': scatter(index, 0.618), '--y': scatter(index, Math.SQRT2) }}
  />
));

export const Confetti = () => <div class="confetti">{PIECES}</div>;
