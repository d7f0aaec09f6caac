import { type Cell, neighbour, type Size } from '../../core/grid.ts';
import { directionOf } from '../ui/keys.ts';
import { cellButton, cellOf } from './grid.tsx';

/** Moves the focus a cell, or onto the board from elsewhere. Null when the key is no direction. */
export function steer(event: KeyboardEvent, cursor: Cell, size: Size): Cell | null {
  const direction = directionOf(event);
  if (!direction) return null;
  const from = cellOf(document.activeElement);
  const next = from === null ? cursor : neighbour(from, direction, size);
  cellButton(next)?.focus();
  return next;
}
