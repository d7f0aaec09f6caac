/** Milliseconds, from the host. Without a clock a search is bounded by nodes, so it repeats exactly. */
export type Clock = (() => number) | null;
