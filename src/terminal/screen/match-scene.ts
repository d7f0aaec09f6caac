import { openingLines, pairLines, refusalLine } from '../../app/narration.ts';
import { excerpt } from '../../core/clean-text.ts';
import { type Cell, cellAt, centreOf, hasNumpad, neighbour, numpadCell } from '../../core/grid.ts';
import { readingTime } from '../../games/memory/rules.ts';
import type { MatchRecord } from '../../match/record.ts';
import type { Command, Frame, MatchEvent, Table } from '../../match/table.ts';
import { untilTurn } from '../../match/table.ts';
import { lineText } from '../../text/lines.ts';
import { matchText } from '../../text/match.ts';
import { screenText } from '../../text/screen.ts';
import { BoardScreen, type Message } from './board-screen.ts';
import { directionOf, isChar, isKey, type Key, KeyDecoder, type KeyName } from './keys.ts';
import { drawLobby } from './lobby.ts';
import { footerKeys, hasTenth, helpLines, means, TypedPlace } from './match-keys.ts';
import { eventMessage, roomMessages, stateMessage, statusOf } from './match-messages.ts';
import { showPage } from './page-scene.ts';
import type { Stage } from './stage.ts';
import type { Area } from './tty.ts';

const LONGEST_PASTED_MOVES = 80;

/** The keypad's corners and centre with NumLock off. Its other four keys are the arrows. */
const KEYPAD_WITHOUT_NUMLOCK: Partial<Record<KeyName, number>> = {
  home: 7,
  'page-up': 9,
  centre: 5,
  end: 1,
  'page-down': 3,
};

/** A match on the full screen: it turns keys into commands, and draws what the table publishes. */
export class MatchScene {
  private readonly board: BoardScreen;
  private readonly typed: TypedPlace;
  private frame: Frame;
  private cursor: Cell;
  /** The last cell played stays in sight until the next key. */
  private focus: Cell | null = null;
  private message: Message;
  private suggested: Cell[] = [];
  private missTurnedDown = true;
  private missTimer: NodeJS.Timeout | undefined;
  /** What the next key may confirm. */
  private asked: 'hint' | 'undo' | 'resign' | null = null;
  private justTyped = false;
  private onLineDrop = (): void => {};

  constructor(
    private readonly stage: Stage,
    private readonly table: Table,
    private readonly review: (record: MatchRecord) => Promise<void>,
  ) {
    this.frame = table.frame();
    const { view } = this.frame;
    this.board = new BoardScreen(stage);
    this.typed = new TypedPlace(view);
    this.cursor = view.game === 'velha' ? centreOf(view) : (view.first ?? 0);
    this.message = {
      text: openingLines(this.frame, this.lang).join(' '),
      paint: stage.theme.faint,
    };
  }

  async run(): Promise<void> {
    const stop = this.table.watch((frame, events) => this.update(frame, events));
    try {
      while (await this.press(await this.stage.next((area) => this.draw(area))));
    } finally {
      stop();
      clearTimeout(this.missTimer);
    }
  }

  private get lang() {
    return this.stage.display.lang;
  }

  private update(frame: Frame, events: MatchEvent[]): void {
    this.frame = frame;
    if (frame.room?.connected === false) this.onLineDrop();
    const last = events.at(-1);
    if (last) {
      const { view } = frame;
      this.message = eventMessage(last, frame, this.stage);
      this.suggested = last.type === 'hint' ? [last.hint.cell] : [];
      this.cursor = this.suggested[0] ?? this.cursor;
      clearTimeout(this.missTimer);
      this.missTurnedDown = last.type !== 'pair';
      if (last.type === 'pair' && view.game === 'memory' && !last.ok) {
        const turnDown = () => {
          this.missTurnedDown = true;
          this.stage.repaint();
        };
        this.missTimer = setTimeout(
          turnDown,
          readingTime(last.cells.map((cell) => view.faces[cell])),
        );
      }
      this.focus = 'cell' in last ? last.cell : 'cells' in last ? last.cells[1] : null;
    }
    this.stage.repaint();
  }

  private draw(area: Area): string[] {
    const { frame, stage, cursor, suggested, missTurnedDown } = this;
    if (frame.room?.empty && !frame.halted) return drawLobby(frame, frame.room, area, stage);
    const draft = this.typed.draft;
    return this.board.draw(area, {
      view: frame.view,
      players: frame.players,
      highlights: { cursor: frame.view.outcome ? null : cursor, suggested, missTurnedDown },
      focus: this.focus ?? cursor,
      status: statusOf(frame, stage),
      messages: [
        draft
          ? { text: screenText[this.lang].typing(...draft), paint: stage.theme.accent }
          : this.message,
        stateMessage(frame, stage),
        ...roomMessages(frame, stage),
      ],
      keys: footerKeys(frame, this.lang),
    });
  }

  /** False once the player leaves. */
  private async press(key: Key): Promise<boolean> {
    const t = screenText[this.lang];
    const { asked, justTyped } = this;
    const { view } = this.frame;
    this.asked = null;
    this.justTyped = false;
    this.focus = null;
    if (asked) this.message = { text: '' };
    if (asked === 'resign') {
      if (means(key, 'yes')) await this.send({ type: 'resign' });
      return true;
    }
    if (this.frame.room?.empty) return !isKey(key, 'escape') && !means(key, 'quit');
    if (await this.typePlace(key)) return true;
    if (isKey(key, 'escape') || means(key, 'quit')) return false;

    const direction = directionOf(key);
    if (direction) this.cursor = neighbour(this.cursor, direction, view);
    else if (isKey(key, 'enter') || isChar(key, ' ')) {
      // An Enter out of habit, after a place that needed none, would turn that card again.
      if (!justTyped) await this.pick(this.cursor);
    } else if (key.type === 'click') await this.pick(this.board.cellAt(key.x, key.y));
    else if (key.type === 'paste') this.paste(key.text);
    else if (means(key, 'hint')) await this.askForHelp('hint', asked);
    else if (means(key, 'undo')) await this.askForHelp('undo', asked);
    else if (means(key, 'resign') && !view.outcome)
      this.confirm('resign', t.confirmResign(t.keys.yes));
    else if (means(key, 'rematch')) await this.afterTheComputer({ type: 'rematch' });
    else if (means(key, 'claim') && this.frame.room) await this.send({ type: 'claim' });
    else if (means(key, 'review') && this.frame.record) await this.review(this.frame.record);
    else if (means(key, 'pairs') && view.game === 'memory') {
      await showPage(this.stage, matchText[this.lang].foundPairs, () => pairLines(view, this.lang));
    } else if (isChar(key, '?'))
      await showPage(this.stage, t.helpTitle, () => helpLines(this.frame, this.lang));
    else if (key.type === 'char') this.complain(t.unknownKey(excerpt(key.char)));
    return true;
  }

  /** Whether the key was part of naming a cell by numbers. */
  private async typePlace(key: Key): Promise<boolean> {
    const { view } = this.frame;
    if (hasNumpad(view)) {
      const typed = key.type === 'char' && /\d/.test(key.char) ? Number(key.char) : undefined;
      const digit = key.type === 'key' ? KEYPAD_WITHOUT_NUMLOCK[key.name] : typed;
      if (digit === undefined) return false;
      if (digit === 0) this.complain(lineText[this.lang].noSuchKey);
      await this.pick(numpadCell(digit));
    } else {
      const place = this.typed.take(key);
      if (place === null || place === 'typing') return place !== null;
      const cell = cellAt(place, view);
      if (cell === null) this.complain(refusalLine({ code: 'off-board' }, view, this.lang));
      await this.pick(cell);
    }
    this.justTyped = !hasTenth(view);
    return true;
  }

  private paste(text: string): void {
    const isMoves = text.length <= LONGEST_PASTED_MOVES && /^[\d\s,;x]*$/.test(text);
    if (isMoves) this.stage.unread(new KeyDecoder().feed(text, true));
    else if (text.length > LONGEST_PASTED_MOVES) this.complain(screenText[this.lang].pasteTooLong);
    else this.complain(lineText[this.lang].unreadable(excerpt(text)));
  }

  private async pick(cell: Cell | null): Promise<void> {
    if (cell === null) return;
    this.cursor = cell;
    const command: Command = { type: 'pick', cells: [cell] };
    await (this.frame.view.legal.includes(cell)
      ? this.afterTheComputer(command)
      : this.send(command));
  }

  /** A key typed while the computer chooses its mark waits for it, and so is not lost. */
  private async afterTheComputer(command: Command): Promise<void> {
    const { view, players } = this.frame;
    if (view.game === 'velha' && players[view.turn]?.kind === 'computer')
      await untilTurn(this.table);
    await this.send(command);
  }

  private async askForHelp(type: 'hint' | 'undo', asked: string | null): Promise<void> {
    const t = screenText[this.lang];
    const offered = type === 'hint' ? this.frame.canHint : this.frame.canUndo;
    if (offered && !this.frame.unranked && asked !== type) {
      this.confirm(type, `${matchText[this.lang].helpUnranks} ${t.pressAgain(t.keys[type])}`);
    } else if (type === 'undo') await this.send({ type });
    // The coach may think for a second, and keys must go on answering.
    else void this.send({ type }).then(() => this.stage.repaint());
  }

  private confirm(what: 'hint' | 'undo' | 'resign', text: string): void {
    this.asked = what;
    this.message = { text, paint: this.stage.theme.accent };
  }

  private async send(command: Command): Promise<void> {
    // A room answers only once it is reached again, and the keys must not freeze until then.
    if (this.frame.room?.connected === false) return;
    const reply = await Promise.race([this.table.send(command), this.lineDrops()]);
    // The last line already says why a match is over or halted.
    if (reply && !reply.ok && !this.frame.halted && !this.frame.view.outcome)
      this.complain(refusalLine(reply.error, this.frame.view, this.lang));
  }

  private lineDrops(): Promise<void> {
    return new Promise((resolve) => {
      this.onLineDrop = resolve;
    });
  }

  private complain(text: string): void {
    this.message = { text, paint: this.stage.theme.bad };
  }
}
