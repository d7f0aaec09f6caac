import type { Cell } from '../../core/grid.ts';

/** What the screen adds to a view. */
export interface Highlights {
  cursor: Cell | null;
  /** A hint, or the better move in a review. */
  suggested: Cell[];
  /** The view keeps a missed pair until the next flip; the screen hides it sooner. */
  missTurnedDown: boolean;
}
