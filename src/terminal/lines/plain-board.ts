import { hasNumpad, numpadKey } from '../../core/grid.ts';
import { chunks, range } from '../../core/lists.ts';
import type { View } from '../../match/position.ts';
import { markOf } from '../../text/labels.ts';
import { alignColumns } from '../columns.ts';
import { shownFace } from '../face.ts';
import type { Display } from '../ui.ts';

function cellsOf(view: View, display: Display): string[] {
  if (view.game === 'velha') {
    return view.marks.map((seat, cell) => {
      if (seat !== null) return markOf(seat);
      return hasNumpad(view) && !view.outcome ? `${numpadKey(cell)}` : '.';
    });
  }
  const back = view.numeric ? '0' : '?';
  return view.faces.map((face, cell) =>
    face === null || (!view.outcome && view.missed.includes(cell))
      ? back
      : shownFace(face, display),
  );
}

/** The board as text, with its rows and columns numbered unless the numpad names the cells. */
export function plainBoard(view: View, display: Display): string[] {
  const rows = chunks(cellsOf(view, display), view.cols);
  if (hasNumpad(view)) return rows.map((row) => ` ${row.join(' | ')}`);
  const header = ['', ...range(view.cols).map((col) => `${col + 1}:`)];
  const body = rows.map((row, index) => [`${index + 1}:`, ...row]);
  return alignColumns([header, ...body], 0, Number.POSITIVE_INFINITY);
}
