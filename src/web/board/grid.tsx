import type { ComponentChild } from 'preact';
import { type Cell, neighbour, type Size } from '../../core/grid.ts';
import { range } from '../../core/lists.ts';
import type { Written } from '../../core/question.ts';
import type { TextBox } from '../../core/text-box.ts';
import { setUpText } from '../../text/set-up.ts';
import { speechText } from '../../text/speech.ts';
import { useLang } from '../state/settings.ts';
import { directionOf } from '../ui/keys.ts';
import { sharedSize } from './face.tsx';

/** What a screen adds to a view. A board decides nothing: it reports the cell pressed. */
export interface BoardProps {
  cursor: Cell;
  /** A hint, or the better move in a review. */
  suggested: readonly Cell[];
  /** Picked by a finger on a dense board, and not yet confirmed. */
  chosen?: Cell | null;

  /** In a review, the move at fault. */
  faulted?: readonly Cell[];
  /** In a review, marks that could have been played, in order. */
  imagined?: readonly Cell[];
  /** Whether to number the rows and columns, because some text names them. */
  numbered: boolean;

  /** Whether each cell shows a number for a class to call out. */
  called?: boolean;
  onPress?(cell: Cell, event: MouseEvent): void;
  /** Whether the answer was taken. While a correction is up, anything takes that down. */
  onWrite?(written: Written): Promise<boolean>;
}

interface Props {
  kind: string;
  size: Size;
  textBox?: TextBox | undefined;
  cells: ComponentChild[];
  overlay?: ComponentChild;
  repeats?: boolean;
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
const Numbers = ({ of, size }: { of: 'row' | 'col'; size: Size }) => (
  <div class={`numbers ${of}s`} aria-hidden="true">
    {range(size[`${of}s`]).map((index) => (
      <span key={index}>{index + 1}</span>
    ))}
  </div>
);

/**
 * Either game's board, as large as its stage allows. As a toolbar, it gets a screen reader's arrows,
 * digits and letters. Orca keeps those from an application, and says each place of a grid twice.
 */
export function Grid({ kind, size, textBox, cells, overlay, repeats, numbered, onPress }: Props) {
  const lang = useLang();
  const t = speechText[lang];
  const press = (event: MouseEvent) => {
    const cell = cellOf(event.target);
    if (cell !== null) onPress?.(cell, event);
  };

  return (
    <div
      class={`board ${kind}`}
      style={{ '--rows': size.rows, '--cols': size.cols, ...sharedSize(textBox) }}
    >
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the buttons inside turn keys into clicks */}
      <div
        class="cells"
        role="toolbar"
        aria-roledescription={setUpText[lang].board}
        aria-label={t.board(size.rows, size.cols)}
        data-repeats={repeats || undefined}
        onClick={press}
      >
        {cells}
      </div>
      {overlay}
      {numbered && <Numbers of="row" size={size} />}
      {numbered && <Numbers of="col" size={size} />}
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
  <button
    type="button"
    class={look}
    data-cell={cell}
    data-tone={tone}
    tabIndex={cursor ? 0 : -1}
    data-first={cursor || undefined}
    aria-label={number ? `${label}, ${number}` : label}
    aria-disabled={off || undefined}
  >
    {children}
    {number && <span class="number">{number}</span>}
  </button>
);

/** Moves the focus a cell, or onto the board from elsewhere. Null when the key is no direction. */
export function steer(event: KeyboardEvent, cursor: Cell, size: Size): Cell | null {
  const direction = directionOf(event);
  if (!direction) return null;
  const from = cellOf(document.activeElement);
  const next = from === null ? cursor : neighbour(from, direction, size);
  // The last row may be short.
  const button =
    cellButton(next) ??
    (direction === 'down' ? document.querySelector<HTMLElement>('[data-cell]:last-child') : null);
  button?.focus();
  return cellOf(button) ?? cursor;
}
