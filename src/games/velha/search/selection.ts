// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds

/**
 * Where alpha-beta spends its depth. No proof rests on these numbers, which come from
 * `node bench/tune.js spsa`. The functions below give their units, but for three:
 *
 * - `defence` is the depth that a defence against a fork costs. A forced block costs nothing.
 * - `horizon` is the depth, past 0, down to which a threatened fork is still answered.
 * - `widest` moves may all lose before the rest are tried only for a proof.
 */
export const SELECTION = {
  defence: 3,
  horizon: -8,
  widest: 30,
  cutByShortfall: 71,
  cutByPlace: 54,
  moves: 57,
  movesByDepth: 18,
  shortfall: 463,
  shortfallByDepth: 36,
  lead: -31,
  leadByDepth: 12,
  lag: 455,
  lagByDepth: 48,
  passCut: 30,
  unexploredCut: 5,
};

/** Depth counts fractions of a ply, so that a likely move can cost less than an unlikely one. */
export const PLY = 8;

const LOG = Float32Array.from({ length: 512 }, (_, n) => Math.log(1 + n));

/** Depth taken off a late move, by its place in the order and how far it falls short in appeal. */
export const reduction = (depth: number, tried: number, shortfall: number): number =>
  ((SELECTION.cutByShortfall * shortfall) >> 12) +
  ((SELECTION.cutByPlace * LOG[tried]! * LOG[depth >> 3]!) >> 4);

/** Whether to skip a move and all after it, given that one before it does not lose. */
export const isUnlikely = (depth: number, tried: number, shortfall: number): boolean =>
  tried >= (SELECTION.moves + SELECTION.movesByDepth * depth) >> 5 ||
  shortfall > SELECTION.shortfall + SELECTION.shortfallByDepth * depth;

/** Whether an estimate is so far from the window that a search this shallow would not bring it in. */
export const isFarAhead = (lead: number, depth: number): boolean =>
  lead >= Math.max(0, SELECTION.lead + ((SELECTION.leadByDepth * depth) >> 2));
export const isFarBehind = (lag: number, depth: number): boolean =>
  lag >= SELECTION.lag + SELECTION.lagByDepth * depth;

/** The depth at which a pass is tried. */
export const passDepth = (depth: number): number =>
  Math.max(0, depth - SELECTION.passCut - (depth >> 2));

/** With no best move on record the order is poor, so a deep search is made a little cheaper. */
export const unexploredDepth = (depth: number): number =>
  depth >= 4 * PLY ? depth - SELECTION.unexploredCut : depth;
