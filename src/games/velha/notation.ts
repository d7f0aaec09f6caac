import { excerpt } from '../../core/clean-text.ts';
import type { Seat } from '../../core/game.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Board } from './lines.ts';
import { checkShape, type InvalidShape } from './shape.ts';

export type Unreadable =
  | InvalidShape
  | { code: 'no-position' }
  | { code: 'bad-character'; character: string; codePoint: number }
  | { code: 'ragged-rows'; row: number; cells: number; expected: number };

const MARKS: Record<string, Seat | null> = { x: 0, X: 0, o: 1, O: 1, '.': null };

/** Slashes part the rows. Without any, spaces do. */
function rowsOf(typed: string): string[] {
  // Phones and word processors turn three dots into an ellipsis.
  const text = typed.replaceAll('…', '...').trim();
  if (!text.includes('/')) return text.split(/\s+/);
  return text.replace(/\s+/g, '').replace(/\/$/, '').split('/');
}

/** Reads a board from its rows, top first, such as `x.o/.x./...`. */
export function parseBoard(typed: string, line?: number): Result<Board, Unreadable> {
  const rows = rowsOf(typed);
  const cells = rows.join('');
  if (cells === '') return fail({ code: 'no-position' });
  const stray = /[^xoXO.]/u.exec(cells)?.[0];
  if (stray) {
    const codePoint = stray.codePointAt(0) ?? 0;
    return fail({ code: 'bad-character', character: excerpt(stray), codePoint });
  }
  const cols = rows[0]?.length ?? 0;
  for (const [index, { length }] of rows.entries()) {
    if (length !== cols) {
      return fail({ code: 'ragged-rows', row: index + 1, cells: length, expected: cols });
    }
  }
  const shape = checkShape({ rows: rows.length, cols }, line);
  if (!shape.ok) return shape;
  const marks = cells.split('').map((mark) => MARKS[mark] ?? null);
  return ok({ rows: rows.length, cols, line: shape.value.line, marks });
}
