import type { View } from '../../activities/registry.ts';
import { playerName } from '../../app/labels.ts';
import { matchTitle } from '../../app/narration.ts';
import type { Cell } from '../../core/grid.ts';
import { range } from '../../core/lists.ts';
import { choiceCell } from '../../core/question.ts';
import type { Player } from '../../match/record.ts';
import { markOf } from '../../text/common.ts';
import { matchText } from '../../text/match.ts';
import { drawingOf } from '../drawings.ts';
import { clip, padEnd, widthOf } from '../layout.ts';
import { blankLines, centred, centredText, framed, type KeyHint } from './chrome.ts';
import type { DrawnGrid } from './grid.ts';
import { drawGrid, type Highlights, type Scroll } from './grid.ts';
import type { Stage } from './stage.ts';
import type { Paint } from './theme.ts';
import type { Area } from './tty.ts';
import { leastWidth } from './velha-grid.ts';

export interface PaintedText {
  text: string;
  paint?: Paint;
}

export interface BoardContent {
  view: View;
  players: Player[];
  highlights: Highlights;
  /** The cell to keep in sight. */
  focus: Cell;
  status: string;
  messages: PaintedText[];
  /** The lines kept free for them, so that the board stays still while they come and go. */
  messageLines: number;
  keys: KeyHint[];
  /** To the right of the board, where there is room for both. */
  aside?: { width: number; lines(height: number): string[] };
}

const sideBySide = (left: string[], width: number, right: string[]): string[] =>
  range(Math.max(left.length, right.length)).map(
    (y) => padEnd(left[y] ?? '', width) + (right[y] ?? ''),
  );

/** Draws the players, a board and messages, and remembers where the cells fell. */
export class BoardScreen {
  cellAt: (x: number, y: number) => Cell | null = () => null;
  private readonly scroll: Scroll = { row: 0, col: 0 };

  constructor(private readonly stage: Stage) {}

  draw(area: Area, content: BoardContent): string[] {
    const { view, status, keys } = content;
    const { lang } = this.stage.display;
    const title = matchTitle(view, lang);
    return framed(this.stage, area, { title, status, keys }, (room) => this.body(room, content));
  }

  private body(room: Area, content: BoardContent): string[] {
    const { view, highlights, messages, messageLines } = content;
    const { display, theme } = this.stage;
    const above =
      content.players.length > 1 ? [centred(this.scoreboard(content, room.width), room.width)] : [];
    const drawing = drawingOf(view);
    const { lines: reading = [], choices = [] } =
      drawing.panel?.(view, highlights, room.width - 2, this.stage) ?? {};
    const said = messages.flatMap(({ text, paint }) => centredText(text, room.width, paint));
    const below = [...reading.map((line) => centred(line, room.width)), ...said];
    const aside =
      content.aside && leastWidth(view) + content.aside.width <= room.width ? content.aside : null;
    const area = {
      width: room.width - (aside?.width ?? 0),
      height: Math.max(2, room.height - above.length - Math.max(messageLines, below.length)),
    };
    const grid = drawing.grid?.(view, highlights, area, display, theme);
    const drawn: DrawnGrid = grid
      ? drawGrid(grid, area, content.focus, this.scroll, theme)
      : { lines: [], cellAt: () => null };
    if (aside) drawn.lines = sideBySide(drawn.lines, area.width, aside.lines(area.height));
    const spare = room.height - above.length - reading.length - messageLines - drawn.lines.length;
    const top = [...above, ...blankLines(Math.min(spare / 2, area.height - drawn.lines.length))];

    const gap = blankLines(
      Math.min(
        1,
        room.height - top.length - drawn.lines.length - Math.max(messageLines, below.length),
      ),
    );
    const upper = [...top, ...drawn.lines, ...gap];
    this.cellAt = (x, y) => {
      const choice = view.asking ? (choices[y - 1 - upper.length] ?? null) : null;
      return choice === null ? drawn.cellAt(x, y - 1 - top.length) : choiceCell(view, choice);
    };
    return [...upper, ...below];
  }

  private scoreboard({ view, players }: BoardContent, width: number): string {
    const { display, theme } = this.stage;
    const share = Math.floor(width / players.length);
    const entries = players.map((player, seat) => {
      const left = view.out.includes(seat) ? ` (${matchText[display.lang].outBadge})` : '';
      const [before, after] = view.scores
        ? ['', view.together ? left : `: ${view.scores[seat]}${left}`]
        : [`${markOf(seat)}: `, ''];
      const name = clip(playerName(player, display.lang), share - 4 - widthOf(before + after));
      const text = theme.seat(seat)(before + name + after);
      return seat === view.turn && !view.outcome
        ? `${theme.accent(theme.pointer)} ${theme.bold(text)}`
        : `  ${text}`;
    });
    return entries.join('  ');
  }
}
