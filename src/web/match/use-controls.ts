import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { activityOf } from '../../activities/registry.ts';
import { type Action, actionOfKey, actionsOf, costOfHelp, isSequel } from '../../app/actions.ts';
import { endsOnWords } from '../../app/narration.ts';
import { type Cell, hasNumpad, isOnBoard, numpadCell } from '../../core/grid.ts';
import type { Written } from '../../core/question.ts';
import { choiceCell } from '../../core/question.ts';
import type { Command, Frame, LiveMatch, Sequel } from '../../match/live-match.ts';
import { afterPaint, showAhead } from '../board/cell.ts';
import { drawingOf } from '../board/drawings.tsx';
import { cellButton, cellOf, steer } from '../board/grid.tsx';
import { go, pathTo } from '../state/route.ts';
import { settings } from '../state/settings.ts';
import { usesTouch } from '../ui/focus.ts';
import { directionOf, keyOf, useKeys } from '../ui/keys.ts';
import { announce } from '../ui/notices.tsx';
import { Picker } from './picker.ts';
import { calledCell, endCall, useProjector } from './projector.tsx';
import type { Presented } from './use-scene.ts';

/** A room's options have a place of their own. */
export type Tool = Exclude<Action, 'host'>;

export type Asking = Exclude<Tool, Sequel | 'rematch' | 'review' | 'claim'> | 'help';

/** Below this a fingertip covers the neighbouring cells too. */
const FINGER_PX = 40;

/** The strip beside the board reads out found pairs, so their list is only for the end of a match of words. */
export const toolsOf = (frame: Frame): Tool[] =>
  actionsOf(frame)
    .filter((action) => action !== 'host')
    .filter((action) => action !== 'pairs' || endsOnWords(frame.view));

const needsConfirming = (cell: Cell, click: MouseEvent): boolean =>
  click.detail > 0 && usesTouch() && (cellButton(cell)?.offsetWidth ?? 0) < FINGER_PX;

interface BoardControls {
  frame: Frame;
  cursor: Cell;
  isCovered: boolean;
  setCursor(cell: Cell): void;
  press(cell: Cell): void;
  act(action: Tool | 'help'): void;
  /** Set while a cell is aimed at. */
  unchoose: (() => void) | null;
}

function useBoardKeys({
  frame,
  cursor,
  isCovered,
  setCursor,
  press,
  act,
  unchoose,
}: BoardControls) {
  const { view } = frame;
  const isCalled = useProjector() && !hasNumpad(view);
  useKeys((event) => {
    const key = keyOf(event);

    if (key === 'Escape' && unchoose) {
      unchoose();
      return true;
    }
    // A question has its own use for digits and arrows.
    if ((isCovered || activityOf(view).isRound) && (/^\d$/.test(key) || directionOf(event)))
      return false;
    if (isCalled && /^\d$/.test(key)) {
      const called = calledCell(Number(key), event.timeStamp, view);
      const button = called !== null && cellButton(called);
      if (button) {
        button.focus();
        setCursor(called);
      }
      return true;
    }
    const onBoard = cellOf(event.target) !== null;
    const typed = hasNumpad(view) ? numpadCell(Number(key)) : key === '5' ? cursor : null;
    // A key that is held down must not play on by itself.
    if (event.repeat && (typed !== null || key === 'Enter' || key === ' ')) return true;
    if (typed !== null && !view.outcome) {
      // The focus stays put, or a screen reader would say the cell before and after its mark.
      if (!onBoard) cellButton(typed)?.focus();
      press(typed);
      return true;
    }
    const isAdrift = event.target instanceof HTMLElement && event.target.tabIndex < 0 && !onBoard;
    if (isAdrift && (key === 'Enter' || key === ' ')) {
      cellButton(cursor)?.focus();
      return true;
    }
    const moved = view.outcome && !onBoard ? null : steer(event, cursor, view);
    if (moved !== null) setCursor(moved);
    const action = actionOfKey(key, toolsOf(frame));
    if (action || key === '?') act(action ?? 'help');
    return moved !== null || action !== undefined || key === '?';
  });
}

/** Turns taps and keys into commands. It decides nothing about the match. */
export function useControls(
  match: LiveMatch,
  { scene, send: sendToTable, goOn, lastMove }: Presented,
  isCovered: boolean,
) {
  const { frame } = scene;
  const { view } = frame;
  const { pace, narrator, rules } = activityOf(view);
  const [pointed, setPointed] = useState<{ cell: Cell; on?: Frame }>({
    cell: pace.firstCursor(view),
  });
  // A round of practice may have a smaller board.
  const cursor = pointed.cell < narrator.cells(view).length ? pointed.cell : 0;

  const setCursor = (cell: Cell) => setPointed({ cell, on: frame });
  const [choice, setChoice] = useState<{ cell: Cell; on: Frame } | null>(null);
  /** The cells that are on their way to the referee. */
  const underWay = useRef(new Set<Cell>()).current;
  const [asking, setAsking] = useState<Asking | null>(null);
  const [offered, setOffered] = useState<{ choice: number; on: Frame } | null>(null);
  const offer = offered?.on === frame ? offered.choice : null;
  const chosen = choice?.on === frame ? choice.cell : null;

  async function send(command: Command): Promise<void> {
    if (!(await sendToTable(command))) setChoice(null);
  }
  const picker = useMemo(() => new Picker(match, send), [match]);
  useLayoutEffect(() => match.watch(() => void picker.flush()), [match, picker]);

  useLayoutEffect(() => {
    if (chosen === null) return undefined;
    const cancel = ({ target }: Event) => {
      if (target instanceof Element && !target.closest('[data-cell], .status button'))
        setChoice(null);
    };
    addEventListener('pointerdown', cancel);
    return () => removeEventListener('pointerdown', cancel);
  }, [chosen]);

  function press(cell: Cell, click?: MouseEvent): void {
    if (isCovered && isOnBoard(cell, view)) {
      // The board has the focus, so its Enter is the question's.
      if (scene.view.correction) goOn();
      else if (offer !== null) press(choiceCell(view, offer));
      else announce(lastMove());
      return;
    }
    endCall();
    const point = () => isOnBoard(cell, view) && (click || !hasNumpad(view)) && setCursor(cell);
    // A press that only says "I have seen it" must not also play.
    if (view.outcome || scene.isHeld) {
      point();
      if (!view.outcome) goOn();
      return;
    }
    const { confirmsTaps, ahead } = drawingOf(view);
    // A card beyond this move would be dropped, and so must not show.
    const open =
      frame.awaiting &&
      view.legal.includes(cell) &&
      !underWay.has(cell) &&
      underWay.size < (rules.cellsLeft?.(view) ?? 1) &&
      match.frame().view.moves === view.moves;
    const aims = open && confirmsTaps && cell !== chosen && click && needsConfirming(cell, click);
    const change = aims
      ? { look: 'square chosen', seat: view.turn }
      : open && ahead?.(cell, match.foresee?.(cell) ?? null, view);
    const hide = change ? showAhead(cell, change) : () => {};
    if (open && !aims) underWay.add(cell);
    function onDone(): void {
      hide();
      if (open) underWay.delete(cell);
    }
    function carryOn(): void {
      point();
      setChoice(aims ? { cell, on: frame } : null);
      if (aims) hide();
      else picker.pick({ cell, seen: frame, typed: !click?.detail, onDone });
    }
    if (click?.detail || cell === chosen) afterPaint(carryOn);
    else carryOn();
  }

  async function write(written: Written): Promise<boolean> {
    if (!scene.isHeld) return sendToTable({ type: 'write', ...written });
    goOn();
    return false;
  }

  function perform(command: Command): void {
    picker.clear();
    void send(command);
  }

  function act(action: Tool | 'help'): void {
    const costs =
      (action === 'hint' || action === 'undo') && costOfHelp(frame, settings.get().lang);
    if (action === 'review') go(pathTo('review', frame.id), { record: frame.record });
    else if (action === 'resign' || action === 'pairs' || action === 'help' || costs)
      setAsking(action);
    else perform(isSequel(action) ? { type: 'rematch', sequel: action } : { type: action });
  }

  useBoardKeys({
    frame,
    cursor,
    isCovered,
    setCursor,
    press,
    act,
    unchoose: chosen === null ? null : () => setChoice(null),
  });

  // `looking`: the player has pointed at a cell since the last move.
  return {
    cursor,
    looking: pointed.on === frame,
    chosen,
    offer,
    setOffer: (choice: number) => setOffered({ choice, on: frame }),
    asking,
    press,
    write,
    act,
    perform,
    stopAsking: () => setAsking(null),
  };
}
