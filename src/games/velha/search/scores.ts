/** A win `n` plies from the root scores `WON - n`. */
export const WON = 30_000;
/** Beyond this, either way, a score is a proof. */
export const PROVEN = 29_000;
/** A win against every reply that was tried, when not all were. */
export const ALL_BUT_WON = 20_000;
/** Beyond this, either way, a score comes from lines played to their end, not from an evaluation. */
export const DECISIVE = 19_000;

export const MAX_PLY = 80;

/** An estimate is the log-odds of winning, times this. So is a move's appeal, of being the best. */
export const LOGIT = 256;
export const MAX_ESTIMATE = 20 * LOGIT;
