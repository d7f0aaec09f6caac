import { shareOf } from '../rows.ts';

/** Traits by which terms can differ from their meanings, and how much each proves. */
const TRAITS: [RegExp, number][] = [
  [/[^\P{L}\p{sc=Latin}]/u, 0.75],
  [/[?？:]$/, 0.75],
  [/^\S+(?: \S+){4}/, 0.7],
  [/^[\d\s.,]+$/, 0.6],
  [/\.$/, 0.6],
  [/^\p{Lu}/u, 0.45],
  // Portuguese and Spanish words against English ones.
  [/[à-ü]|[aeo]s?$/, 0],
  [/[wky]|th|sh|oo|ee|[bcdfghnpt]$/, 0],
];

type Couples = readonly (readonly string[])[];

function contrasts(couples: Couples) {
  return TRAITS.map(([trait, weight]) => {
    const [left = 0, right = 0] = [0, 1].map((side) =>
      shareOf(couples, (couple) => trait.test(couple[side]?.trim() ?? '')),
    );
    const both = (left + right) / 2;
    const gap = Math.abs(left - right);
    // In standard errors: how unlikely the gap is between two halves of one list.
    return {
      weight,
      gap,
      surprise: gap / Math.sqrt((2 * both * (1 - both)) / couples.length || 1),
    };
  });
}

/** Whether the two sides look like different kinds of text, such as two languages. */
export const sidesDiffer = (couples: Couples): boolean =>
  contrasts(couples).some(({ gap }) => gap >= 0.55 || (gap > 0.3 && couples.length > 15));

/** Just short of a single item's weight: enough to ask, and not to decide. */
const SUSPECTED = 0.3;

/** How surely lines take turns as term and meaning, with nothing between one card and the next. */
export function weightOfTurns(couples: Couples): number {
  const weights = contrasts(couples).map(({ weight, gap, surprise }) => {
    const isPlain = gap > 0.7 && surprise > (weight > 0.7 ? 1.9 : 2.4);
    return Math.max(
      isPlain && (weight >= 0.7 || surprise > 3.3) ? weight * gap : 0,
      isPlain || (surprise > 2.8 && gap > 0.3) ? SUSPECTED : 0,
    );
  });
  return Math.max(0.01, ...weights);
}
