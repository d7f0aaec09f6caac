import type { Clock } from '../../../core/game.ts';

/** What a modest machine searches in a millisecond, so that a repeatable search takes a like time. */
const NODES_PER_MS = 160;
const NODES_BETWEEN_CHECKS = 128;

/** Meters a search by the host's clock or, without one, by the nodes it has visited. */
export class Effort {
  nodes = 0;
  exhausted = false;
  private deadline = 0;

  constructor(private readonly clock: Clock) {}

  now(): number {
    return this.clock ? this.clock() : this.nodes / NODES_PER_MS;
  }

  allowUntil(deadline: number): void {
    this.deadline = deadline;
    this.exhausted = false;
  }

  /** Counts a node. True once the allowance is used up. */
  spend(): boolean {
    if (++this.nodes % NODES_BETWEEN_CHECKS === 0) this.exhausted = this.now() >= this.deadline;
    return this.exhausted;
  }
}
