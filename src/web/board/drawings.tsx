import type { ComponentChild, ComponentChildren } from 'preact';
import type { ActivityName } from '../../activities/list.ts';
import { cellsToRead } from '../../activities/memory/narrator.ts';
import type { View, ViewOf } from '../../activities/registry.ts';
import type { RoundView } from '../../activities/round/rules.ts';
import type { Cell, Size } from '../../core/grid.ts';
import type { MemoryView } from '../../games/memory/rules.ts';
import type { VelhaView } from '../../games/velha/rules.ts';
import type { Frame, LiveMatch } from '../../match/live-match.ts';
import type { Player } from '../../match/record.ts';
import type { CellChange } from './cell.ts';
import type { BoardProps } from './grid.tsx';
import { cardLayout } from './layout.ts';
import { cardAhead, MemoryBoard, Reader, readerSize } from './memory-board.tsx';
import { QuestionCard, type QuestionProps } from './question.tsx';
import { Pips, RoundBoard } from './round-board.tsx';
import { LineGoal, VelhaBoard } from './velha-board.tsx';
import { WriteBoard } from './write-board.tsx';

/** How the browser shows an activity. */
interface Drawing<V> {
  Board(props: BoardProps & { view: V; players: Player[] }): ComponentChild;
  /** Lies over the board while a question or its correction is up. */
  Cover?(props: QuestionProps & { view: V }): ComponentChild;
  /** Beside the count of moves. `isForChild` asks for pictures as well as words. */
  Goal?(props: { view: V; isForChild: boolean }): ComponentChild;
  /** The strip that spells out the cells in play, and the class for the room that it needs. */
  reader?: {
    cells(view: V, focus: Cell | null): Cell[];
    size(view: V): string;
    Strip(props: { view: V; cells: Cell[] }): ComponentChild;
  };
  /** The rows and columns that suit this screen, where they may differ from the deal's. */
  layout?(id: string, view: V): Size | null;
  /** A cell that has just been picked. `after` is the board as that leaves it, where the match can tell. */
  ahead?(cell: Cell, after: V | null, view: V): CellChange;
  /** A finger on a small cell only aims, since a slip would cost the move. */
  confirmsTaps?: true;
}

const cards: Drawing<MemoryView> = {
  Board: MemoryBoard,
  reader: { cells: cellsToRead, size: readerSize, Strip: Reader },
  layout: cardLayout,
  ahead: cardAhead,
};

const marks: Drawing<VelhaView> = {
  Board: VelhaBoard,
  Goal: LineGoal,
  confirmsTaps: true,
  ahead: (cell, after) =>
    after && after.marks[cell] !== null
      ? { look: 'square', seat: after.marks[cell] }
      : { look: 'square pressed' },
};

const round: Drawing<RoundView> = { Board: RoundBoard, Goal: Pips };

const DRAWINGS: { [A in ActivityName]: Drawing<ViewOf<A>> } = {
  memory: cards,
  open: cards,
  choose: { ...round, Cover: QuestionCard },
  write: { ...round, Board: WriteBoard },
  // A free cell is sure to get its mark, in a room too.
  velha: { ...marks, ahead: (_cell, _after, { turn }) => ({ look: 'square', seat: turn }) },
  quiz: { ...marks, Cover: QuestionCard },
  puzzle: { ...marks, Board: (props) => <VelhaBoard {...props} tried={props.view.puzzle.tried} /> },
};

export const drawingOf = ({ activity }: View): Drawing<View> => DRAWINGS[activity] as Drawing<View>;

export function Board({
  children,
  ...props
}: BoardProps & { view: View; players: Player[]; children?: ComponentChildren }) {
  const { Board: Drawn } = drawingOf(props.view);
  return (
    <div class="stage">
      <Drawn {...props} />
      {children}
    </div>
  );
}

/** All that is drawn or said of a place goes by this. */
export function laidOut(id: string, view: View): View {
  const layout = drawingOf(view).layout?.(id, view);
  return layout ? { ...view, ...layout } : view;
}

export function laidOutMatch(match: LiveMatch): LiveMatch {
  const shown = (frame: Frame): Frame => ({ ...frame, view: laidOut(frame.id, frame.view) });
  return {
    frame: () => shown(match.frame()),
    watch: (watcher) => match.watch((frame, events) => watcher(shown(frame), events)),
    send: (command) => match.send(command),
    foresee: (cell) => match.foresee?.(cell) ?? null,
    leave: () => match.leave(),
  };
}
