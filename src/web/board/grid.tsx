import type { ComponentChild } from 'preact';
import type { Cell, Size } from '../../core/grid.ts';
import { neighbour } from '../../core/grid.ts';
import { chunks, range } from '../../core/lists.ts';
import { directionOf } from '../ui/keys.ts';

/** What a screen adds to a view. A board decides nothing: it reports the cell pressed. */
export interface BoardProps {
  cursor: Cell;
  /** A hint, or the better move in a review. */
  suggested: readonly Cell[];
  /** Picked by a finger on a dense board, and not yet confirmed. */
  chosen?: Cell | null;
  /** Sent to the table. It answers the finger at once, while the move is still being stored. */
  pressed?: Cell | null;
  /** In a review, the move at fault. */
  faulted?: readonly Cell[];
  /** Whether to number the rows and columns, because some text names them. */
  numbered: boolean;

  /** Whether each cell shows a number for a class to call out. */
  called?: boolean;
  /** Something lies over it, and takes the keys. */
  covered?: boolean;
  onPress?(cell: Cell, event: MouseEvent): void;
}

interface Props {
  kind: string;
  label: string;
  size: Size;
  cells: ComponentChild[];
  overlay?: ComponentChild;
  repeats?: boolean;
  covered?: boolean | undefined;
  numbered: boolean;
  onPress?: ((cell: Cell, event: MouseEvent) => void) | undefined;
}

export const cellButton = (cell: Cell) =>
  document.querySelector<HTMLElement>(`[data-cell="${cell}"]`);

export function cellOf(target: EventTarget | null): Cell | null {
  const button = target instanceof Element ? target.closest('[data-cell]') : null;
  return button ? Number(button.getAttribute('data-cell')) : null;
}

/** Each cell tells a screen reader its own place. */
const Numbers = ({ of, count }: { of: 'rows' | 'cols'; count: number }) => (
  <div class={`numbers ${of}`} aria-hidden="true">
    {range(count).map((index) => (
      <span key={index}>{index + 1}</span>
    ))}
  </div>
);

/** Either game's board, as large as its stage allows. */
export function Grid({
  kind,
  label,
  size,
  cells,
  overlay,
  repeats,
  numbered,
  covered,
  onPress,
}: Props) {
  const press = (event: MouseEvent) => {
    const cell = cellOf(event.target);
    if (cell !== null) onPress?.(cell, event);
  };
  return (
    <div
      class={`board ${kind}`}
      inert={covered}
      style={{ '--rows': size.rows, '--cols': size.cols }}
    >
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the buttons inside turn keys into clicks */}
      <div role="grid" aria-label={label} data-repeats={repeats || undefined} onClick={press}>
        {chunks(cells, size.cols).map((row, index) => (
          <div role="row" key={index}>
            {row}
          </div>
        ))}
      </div>
      {overlay}
      {numbered && <Numbers of="rows" count={size.rows} />}
      {numbered && <Numbers of="cols" count={size.cols} />}
    </div>
  );
}

interface CellProps {
  cell: Cell;
  label: string;
  look: string;
  cursor: boolean;
  off: boolean;
  tone?: number | undefined;
  number?: number | undefined;
  children: ComponentChild;
}

/** Only the cell under the cursor is a tab stop. The arrows reach the rest. */
export const GridCell = ({ cell, label, look, cursor, off, tone, number, children }: CellProps) => (
  <div role="gridcell" class={/chosen|suggested/.test(look) ? 'raised' : undefined}>
    <button
      type="button"
      class={look}
      data-cell={cell}
      data-tone={tone}
      tabIndex={cursor ? 0 : -1}
      aria-label={number ? `${number}, ${label}` : label}
      aria-disabled={off || undefined}
    >
      {children}
      {number && <span class="number">{number}</span>}
    </button>
  </div>
);

/** Moves the focus a cell, or onto the board from elsewhere. Null when the key is no direction. */
export function steer(event: KeyboardEvent, cursor: Cell, size: Size): Cell | null {
  const direction = directionOf(event);
  if (!direction) return null;
  const from = cellOf(document.activeElement);
  const next = from === null ? cursor : neighbour(from, direction, size);
  cellButton(next)?.focus();
  return next;
}
