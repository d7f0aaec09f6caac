import { type Cell, type Place, placeOf, type Size } from '../../core/grid.ts';
import { clamp, range } from '../../core/lists.ts';
import { centre, padStart, spaces } from '../layout.ts';
import type { Theme } from './theme.ts';
import type { Area } from './tty.ts';

/** What the screen adds to a view. */
export interface Highlights {
  cursor: Cell | null;
  /** A hint, or the better move in a review. */
  suggested: Cell[];
  /** In a review, the move at fault. */
  faulted?: Cell[];
  /** In a review, marks that could have been played. */
  imagined?: Cell[];
  /** Cells that were tried in vain. */
  tried?: Cell[];
  /** The answer under the cursor, while one is awaited from this side. */
  choice?: number | null;
  /** The answer so far, where one is written. */
  typed?: string;
}

/** Lines under a board, each with the choice that a click on it picks, if any. */
export interface Panel {
  lines: string[];
  choices?: (number | null)[];
}

/** The size of one cell on screen, and what lies between two. */
export interface CellShape extends Area {
  between: 'nothing' | 'space' | 'rules';
}

export interface Grid {
  size: Size;
  shape: CellShape;
  /** Exactly `shape.height` lines of `shape.width` columns. */
  cell(cell: Cell): string[];
}

export interface DrawnGrid {
  lines: string[];
  /** The cell at a point, counted from the first of `lines`. */
  cellAt(x: number, y: number): Cell | null;
}

/** The first row and column in sight. It moves only as far as the focus needs. */
export interface Scroll {
  row: number;
  col: number;
}

const LABEL_WIDTH = 3;

function pitchOf({ width, height, between }: CellShape): Area {
  return {
    width: width + Number(between !== 'nothing'),
    height: height + Number(between === 'rules'),
  };
}

/** How many rows and columns of this shape the area holds, beside their labels. */
function capacity(shape: CellShape, area: Area): Size {
  const pitch = pitchOf(shape);
  return {
    rows: Math.floor((area.height - 1 + pitch.height - shape.height) / pitch.height),
    cols: Math.floor((area.width - LABEL_WIDTH - 2 + pitch.width - shape.width) / pitch.width),
  };
}

export function fits(size: Size, shape: CellShape, area: Area): boolean {
  const { rows, cols } = capacity(shape, area);
  return rows >= size.rows && cols >= size.cols;
}

/** A labelled board centred in the area, scrolled to keep `focus` in sight. */
export function drawGrid(
  grid: Grid,
  area: Area,
  focus: Cell,
  scroll: Scroll,
  theme: Theme,
): DrawnGrid {
  const { size, shape } = grid;
  const pitch = pitchOf(shape);
  const room = capacity(shape, area);
  const at = placeOf(focus, size);
  const window = (first: number, wanted: number, count: number, total: number) => {
    const shown = clamp(count, 1, total);
    const start = clamp(clamp(first, wanted - shown, wanted - 1), 0, total - shown);
    return range(shown).map((n) => n + start);
  };
  const rows = window(scroll.row, at.row, room.rows, size.rows);
  const cols = window(scroll.col, at.col, room.cols, size.cols);
  scroll.row = rows[0] ?? 0;
  scroll.col = cols[0] ?? 0;

  const width = cols.length * pitch.width - (pitch.width - shape.width);
  const left = Math.max(LABEL_WIDTH, Math.floor((area.width - width) / 2));
  const ruled = shape.between === 'rules';
  const gap = ruled ? theme.faint(theme.bar) : spaces(pitch.width - shape.width);
  const rule =
    spaces(left) + theme.faint(cols.map(() => theme.dash.repeat(shape.width)).join(theme.cross));
  const label = (of: keyof Place, index: number) =>
    (index + 1 === at[of] ? theme.accent : theme.faint)(`${index + 1}`);
  const arrow = (shown: boolean, way: keyof Theme['more']) =>
    shown ? theme.accent(theme.more[way]) : '';

  const header =
    padStart(`${arrow(scroll.col > 0, 'left')} `, left) +
    cols
      .map((col) => centre(label('col', col), shape.width))
      .join(spaces(pitch.width - shape.width)) +
    arrow(scroll.col + cols.length < size.cols, 'right');

  const body = rows.flatMap((row, index) => {
    const cells = cols.map((col) => grid.cell(row * size.cols + col));
    const more =
      arrow(index === 0 && row > 0, 'up') +
      arrow(index === rows.length - 1 && row < size.rows - 1, 'down');
    const lines = range(shape.height).map((y) => {
      const middle = y === Math.floor((shape.height - 1) / 2);
      const margin = padStart(middle ? `${label('row', row)} ` : '', left);
      return margin + cells.map((cell) => cell[y]).join(gap) + (middle ? more : '');
    });
    return ruled && index > 0 ? [rule, ...lines] : lines;
  });

  return {
    lines: [header, ...body],
    cellAt(x, y) {
      const row = rows[Math.floor((y - 1) / pitch.height)];
      const col = cols[Math.floor((x - left) / pitch.width)];
      return row === undefined || col === undefined ? null : row * size.cols + col;
    },
  };
}
