/** A value for each state of a match with perfect recall: pairs left, and single cards known. */
function table(compute: (pairs: number, known: number) => number) {
  const values = new Map<number, number>();
  return (pairs: number, known: number): number => {
    if (pairs === 0 || known < 0 || known > pairs) return 0;
    const key = pairs * 100 + known;
    const value = values.get(key) ?? compute(pairs, known);
    values.set(key, value);
    return value;
  };
}

/** Weighs what a new first card leads to: it matches a known one, or it does not. */
function byFirstCard(
  pairs: number,
  known: number,
  ifMatch: number,
  otherwise: () => number,
): number {
  const chance = known / (2 * pairs - known);
  return chance * ifMatch + (chance < 1 ? (1 - chance) * otherwise() : 0);
}

/** Weighs what a new second card is: the first one's mate, the mate of a known card, or neither. */
function bySecondCard(
  pairs: number,
  known: number,
  mate: number,
  knownMate: number,
  neither: number,
): number {
  const unseen = 2 * pairs - known - 1;
  return (mate + known * knownMate + (unseen - 1 - known) * neither) / unseen;
}

const movesLeft = table((pairs, known) =>
  byFirstCard(pairs, known, 1 + movesLeft(pairs - 1, known - 1), () => {
    const rest = movesLeft(pairs - 1, known);
    return 1 + bySecondCard(pairs, known, rest, 1 + rest, movesLeft(pairs, known + 2));
  }),
);

/** The mean number of moves that perfect recall needs, alone. */
export const perfectRecallMean = (pairs: number): number => movesLeft(pairs, 0);

function leadByNewCard(pairs: number, known: number): number {
  const taken = 1 + lead(pairs - 1, known);
  return bySecondCard(pairs, known, taken, -taken, -lead(pairs, known + 2));
}

const leadByKnownCard = (pairs: number, known: number): number =>
  known > 0 ? -lead(pairs, known + 1) : Number.NEGATIVE_INFINITY;

/** How many pairs the player to move ends ahead by, when both play their best. */
const lead = table((pairs, known) =>
  byFirstCard(pairs, known, 1 + lead(pairs - 1, known - 1), () =>
    Math.max(leadByNewCard(pairs, known), leadByKnownCard(pairs, known)),
  ),
);

/**
 * After a new first card that matches nothing known, whether it is better to turn a known card, and
 * so show the opponent nothing more (Zwick and Paterson). `known` leaves the first card out.
 */
export const shouldWaste = (pairs: number, known: number): boolean =>
  known < pairs && leadByKnownCard(pairs, known) > leadByNewCard(pairs, known) + 1e-9;
