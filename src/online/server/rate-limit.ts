import type { Rate } from '../protocol/limits.ts';

/** Counts by key in fixed windows, and forgets every key when a window ends. */
export class RateLimit {
  private readonly counts = new Map<string, number>();
  private windowEnds = 0;

  constructor(private readonly rate: Rate) {}

  isSpent(key: string): boolean {
    if (Date.now() >= this.windowEnds) {
      this.counts.clear();
      this.windowEnds = Date.now() + this.rate.ms;
    }
    return (this.counts.get(key) ?? 0) >= this.rate.count;
  }

  /** Whether this one was still within the limit. */
  spend(key: string): boolean {
    if (this.isSpent(key)) return false;
    this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    return true;
  }
}
