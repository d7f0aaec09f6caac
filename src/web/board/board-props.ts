import type { Cell } from '../../core/grid.ts';

/** What a screen adds to a view. A board decides nothing: it reports the cell pressed. */
export interface BoardProps {
  cursor: Cell;
  /** A hint, or the better move in a review. */
  suggested: readonly Cell[];
  /** Picked by a finger on a dense board, and not yet confirmed. */
  chosen?: Cell | null;
  /** Sent to the table. It answers the finger at once, while the move is still being stored. */
  pressed?: Cell | null;
  /** The view keeps a missed pair until the next flip; the screen hides it sooner. */
  missTurnedDown?: boolean;
  onPress?(cell: Cell, event: MouseEvent): void;
}
