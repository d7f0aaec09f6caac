import { pictureName } from '../../app/faces.ts';
import { drawnName } from '../../core/faces.ts';
import type { Cell } from '../../core/grid.ts';
import { clamp, range } from '../../core/lists.ts';
import { finderOf, type MemoryView } from '../../games/memory/rules.ts';
import { centre, clip, widthOf, wrap } from '../layout.ts';
import { type Display, shownFace } from '../ui.ts';
import { type CellShape, fits, type Grid, type Highlights } from './grid.ts';
import type { Border, Paint, Theme } from './theme.ts';
import type { Area } from './tty.ts';

const BOX = 3;
const LONGEST_PICTURE_NAME = 11;

/** The tallest cards that fit, as wide as the faces need. Too many for boxes share their edges, or have none. */
function cardShape(view: MemoryView, area: Area, display: Display): CellShape {
  const widest = Math.floor((area.width - 4) / view.cols) - 1;
  // A picture is two code units long, and its name may be shown under it or in its place.
  const mayBePictures = view.longestFace === 2 && !view.numeric;
  const isNamed = (mayBePictures || view.hidesNames) && !display.emoji;
  const longest = Math.max(isNamed ? LONGEST_PICTURE_NAME : 0, view.longestFace);
  for (const height of [7, 5, 4, BOX]) {
    const named = mayBePictures && height > BOX ? LONGEST_PICTURE_NAME + 2 : 0;
    const width = clamp(Math.max(2 * height + 1, longest + 4, named), 4, widest);
    const shape: CellShape = { width, height, between: 'space' };
    if (fits(view, shape, area)) return shape;
  }
  const width = clamp(Math.max(longest, 2) + 4, 4, widest);
  const heights = longest > width - 2 ? [2, 1] : [1];
  const ruled = heights.map((height): CellShape => ({ width, height, between: 'rules' }));
  return ruled.find((shape) => fits(view, shape, area)) ?? { width, height: 1, between: 'nothing' };
}

function faceLines(
  face: string,
  view: MemoryView,
  width: number,
  height: number,
  display: Display,
): string[] {
  const lines = wrap(shownFace(face, display), width);
  const isCaptioned = display.emoji && !view.hidesNames && !drawnName(face);
  const name = isCaptioned ? pictureName(face, display.lang) : null;
  if (name && widthOf(name) <= width) lines.push(name);
  if (lines.length <= height || name) return lines.slice(0, height);
  return [...lines.slice(0, height - 1), clip(`${lines.slice(height - 1).join(' ')}...`, width)];
}

/** The two cards of a found pair of different faces carry one number, so that they read together. */
function pairTag({ found, faces, open }: MemoryView, cell: Cell): string {
  const index = found.findIndex(({ cells }) => cells.includes(cell));
  const [a = 0, b = 0] = found[index]?.cells ?? [];
  return index < 0 || (faces[a] === faces[b] && !open) ? '' : `#${index + 1}`;
}

export function memoryGrid(
  view: MemoryView,
  marks: Highlights,
  area: Area,
  display: Display,
  theme: Theme,
): Grid {
  const shape = cardShape(view, area, display);
  const width = shape.width - 2;
  const height = shape.height < BOX ? shape.height : shape.height - 2;

  const look = (cell: Cell, up: boolean): { border: Border; ends: string; paint: Paint } => {
    const { borders } = theme;
    const finder = finderOf(view, cell);
    if (cell === marks.cursor) return { border: borders.cursor, ends: '[]', paint: theme.accent };
    if (marks.faulted?.includes(cell))
      return { border: borders.strong, ends: '()', paint: theme.bad };
    if (view.open && marks.suggested.includes(cell))
      return { border: borders.strong, ends: '!!', paint: theme.good };
    if (finder !== undefined) {
      return {
        border: borders.plain,
        ends: '  ',
        paint: view.scores.length > 1 ? theme.seat(finder) : theme.good,
      };
    }
    if (up)
      return { border: borders.strong, ends: '()', paint: view.outcome ? theme.faint : theme.bold };
    return { border: borders.plain, ends: '  ', paint: theme.cardBack };
  };

  return {
    size: view,
    shape,
    cell(cell) {
      const face = view.faces[cell] ?? null;
      const { border, ends, paint } = look(
        cell,
        view.open ? cell === view.first || view.missed.includes(cell) : face !== null,
      );
      const text = face === null ? [] : faceLines(face, view, width, height, display);
      const above = Math.floor((height - text.length) / 2);
      const back = marks.suggested.includes(cell)
        ? theme.good('!'.repeat(width))
        : view.sides?.[cell]
          ? theme.secondBack(theme.otherBack.repeat(width))
          : theme.cardBack(theme.back.repeat(width));
      // Among cards that are all face up, those still to pair must stand out.
      const ink = view.open && finderOf(view, cell) !== undefined ? theme.faint : theme.bold;
      const inside = range(height).map((y) =>
        face === null ? back : centre(ink(text[y - above] ?? ''), width),
      );
      if (shape.height < BOX)
        return inside.map((line) => paint(ends.charAt(0)) + line + paint(ends.charAt(1)));

      const [a, b, c, d, edge = '', side = ''] = border;
      return [
        paint(`${a}${pairTag(view, cell).padEnd(width, edge)}${b}`),
        ...inside.map((line) => paint(side) + line + paint(side)),
        paint(`${c}${edge.repeat(width)}${d}`),
      ];
    },
  };
}
