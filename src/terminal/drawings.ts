import type { ActivityName } from '../activities/list.ts';
import type { View, ViewOf } from '../activities/registry.ts';
import type { RoundView } from '../activities/round/rules.ts';
import { type Cell, numpadKey, placeOf } from '../core/grid.ts';
import { chunks } from '../core/lists.ts';
import { finderOf, type MemoryView } from '../games/memory/rules.ts';
import type { VelhaView } from '../games/velha/rules.ts';
import { markOf } from '../text/common.ts';
import type { Grid, Highlights, Panel } from './screen/grid.ts';
import { memoryGrid } from './screen/memory-grid.ts';
import { questionPanel, readingPanel } from './screen/panels.ts';
import { roundPanel } from './screen/round-panel.ts';
import type { Stage } from './screen/stage.ts';
import type { Theme } from './screen/theme.ts';
import type { Area } from './screen/tty.ts';
import { velhaGrid } from './screen/velha-grid.ts';
import { type Display, shownFace } from './ui.ts';
/** How the terminal shows an activity, on the full screen and in lines. */
export interface Drawing<V> {
  /** A round of cards has only its panel. */
  grid?(view: V, highlights: Highlights, area: Area, display: Display, theme: Theme): Grid;
  /** Under the board. */
  panel?(view: V, highlights: Highlights, width: number, stage: Stage): Panel;
  /** What picking a cell is called. */
  verb: 'mark' | 'flip' | 'choose';
  /** Each cell in line mode. With `keyed`, a free one may show its key. */
  plain(view: V, display: Display, keyed: boolean): string[];
  /** What it adds to a `turn` in JSON. */
  turnFields?(view: V): object;
  /** A line may name a cell as `h8`, or two cells at once. */
  takes: 'names' | 'two-cells';
}

function plainMarks(view: VelhaView, keyed: boolean, tried: readonly Cell[] = []): string[] {
  return view.marks.map((seat, cell) => {
    if (seat !== null) return markOf(seat);
    if (tried.includes(cell)) return '-';
    return keyed && !view.outcome ? `${numpadKey(cell)}` : '.';
  });
}

const marks: Drawing<VelhaView> = {
  grid: velhaGrid,
  verb: 'mark',
  plain: (view, _, keyed) => plainMarks(view, keyed),
  takes: 'names',
};

const cards: Drawing<MemoryView> = {
  grid: memoryGrid,
  panel: (view, highlights, width, { display }) => ({
    lines: readingPanel(view, highlights, width, display),
  }),
  verb: 'flip',
  plain: ({ faces, sides, numeric }, display) =>
    faces.map((face, cell) =>
      face !== null ? shownFace(face, display) : sides?.[cell] ? '#' : numeric ? '0' : '?',
    ),
  turnFields: ({ sides, cols }) => ({ backs: sides && chunks(sides, cols) }),
  takes: 'two-cells',
};

const round: Drawing<RoundView> = {
  panel: roundPanel,
  verb: 'choose',
  plain: () => [],
  takes: 'names',
};

const DRAWINGS: { [A in ActivityName]: Drawing<ViewOf<A>> } = {
  memory: cards,
  open: {
    ...cards,
    verb: 'choose',
    plain: (view, display) =>
      cards
        .plain(view, display, false)
        .map((face, cell) => (finderOf(view, cell) === undefined ? face : `[${face}]`)),
    turnFields: (view) => ({
      found: view.found.flatMap(({ cells }) => cells.map((cell) => placeOf(cell, view))),
    }),
  },
  choose: round,
  write: round,
  velha: marks,
  quiz: { ...marks, panel: questionPanel },
  puzzle: {
    ...marks,
    grid: (view, highlights, ...rest) =>
      velhaGrid(view, { ...highlights, tried: view.puzzle.tried }, ...rest),
    plain: (view, _, keyed) => plainMarks(view, keyed, view.puzzle.tried),
    turnFields: ({ puzzle }) => ({ winIn: puzzle.left }),
  },
};

export const drawingOf = ({ activity }: View): Drawing<View> => DRAWINGS[activity] as Drawing<View>;
