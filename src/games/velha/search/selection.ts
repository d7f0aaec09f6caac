// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds

// Where alpha-beta spends its depth. The numbers were tuned by self-play; no proof rests on them.

/** Depth counts fractions of a ply, so that a likely move can cost less than an unlikely one. */
export const PLY = 8;
/** What a defence against a fork costs. A forced block costs nothing. */
export const DEFENCE = 3;
/** Past depth 0 a threatened fork is still answered, down to this depth. */
export const HORIZON = -10;
/** When this many moves have all lost, the rest are tried only for a proof. */
export const WIDEST = 24;

const LOG = Float32Array.from({ length: 512 }, (_, n) => Math.log(1 + n));

/** Depth taken off a late move, by its place in the order and how far it falls short in appeal. */
export const reduction = (depth: number, tried: number, shortfall: number): number =>
  ((5 * shortfall) >> 8) + ((3 * LOG[tried]! * LOG[depth >> 3]!) | 0);

/** Whether to skip a move and all after it, given that one before it does not lose. */
export const isUnlikely = (depth: number, tried: number, shortfall: number): boolean =>
  tried >= 3 + ((11 * depth) >> 5) || shortfall > 570 + 25 * depth;

/** Whether an estimate is so far from the window that a search this shallow would not bring it in. */
export const isFarAhead = (lead: number, depth: number): boolean => lead >= 48 + 8 * depth;
export const isFarBehind = (lag: number, depth: number): boolean => lag >= 350 + 40 * depth;

/** The depth at which a pass is tried. */
export const passDepth = (depth: number): number => Math.max(0, depth - 3 * PLY - (depth >> 2));

/** With no best move on record the order is poor, so a deep search is made a little cheaper. */
export const unexploredDepth = (depth: number): number =>
  depth >= 4 * PLY ? depth - PLY / 2 : depth;
