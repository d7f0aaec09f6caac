import { activityOf } from '../../activities/registry.ts';
import { writeText } from '../../activities/write/words.ts';
import {
  actionsOf,
  costOfHelp,
  isPartOfMore,
  resigners,
  resignWarning,
  sequelsOf,
} from '../../app/actions.ts';
import { duration, shownUnranked } from '../../app/labels.ts';
import {
  deliveryLine,
  foundAsOne,
  movesLine,
  pairLines,
  pairsShown,
  refusalLine,
  sequelLine,
  stateLine,
} from '../../app/narration.ts';
import { firstScene, NO_MESSAGE, Presenter, type Scene } from '../../app/presenter.ts';
import { hostOptions, isRoomClosed, roomNews } from '../../app/room.ts';
import { excerpt } from '../../core/clean-text.ts';
import type { Seat } from '../../core/game.ts';
import { type Cell, cellAt, hasNumpad, isOnBoard, neighbour, numpadCell } from '../../core/grid.ts';
import type { Lang } from '../../core/language.ts';
import { choiceCell } from '../../core/question.ts';
import type { Command, Frame, LiveMatch, MatchEvent } from '../../match/live-match.ts';
import { isOffline, untilTurn } from '../../match/live-match.ts';
import type { MatchRecord } from '../../match/record.ts';
import { commonText } from '../../text/common.ts';
import { lineText } from '../../text/lines.ts';
import { matchText } from '../../text/match.ts';
import { roomText } from '../../text/rooms.ts';
import { screenText } from '../../text/screen.ts';
import { writingOn } from '../ui.ts';
import { BoardScreen } from './board-screen.ts';
import { edited } from './field-scene.ts';
import { directionOf, isChar, isKey, type Key, KeyDecoder, type KeyName } from './keys.ts';
import { drawClosedRoom, drawLobby } from './lobby.ts';
import {
  answerKey,
  footerKeys,
  hasTenth,
  helpLines,
  means,
  TypedPlace,
  withNextAccent,
} from './match-keys.ts';
import { showMenu, showPage } from './menu-scene.ts';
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

function statusOf(frame: Frame, lang: Lang): string {
  const { view, unsaved, playedMs, room } = frame;
  const t = matchText[lang];
  const found = foundAsOne(frame);
  return [
    ...(room ? [roomText[lang].room(room.code)] : []),
    ...(unsaved ? [t.unsavedBadge] : []),
    ...(shownUnranked(frame) ? [commonText[lang].unrankedBadge] : []),
    ...(found ? [t.pairs(...found)] : []),
    movesLine(view, lang),
    ...(view.outcome ? [t.time(duration(playedMs))] : []),
  ].join('  ');
}

const PAINTS = {
  note: 'faint',
  mark: 'faint',
  hint: 'good',
  pair: 'good',
  miss: 'bad',
  'kind-miss': 'accent',
  refusal: 'bad',
  question: 'accent',
} as const;

function statePaint({ halted, view, room, awaiting }: Frame): 'bad' | 'accent' | 'bold' {
  if (halted) return 'bad';
  return view.outcome || (room && awaiting) ? 'accent' : 'bold';
}

/** A match on the full screen: it turns keys into commands, and draws the presenter's scene. */
export class MatchScene {
  private readonly board: BoardScreen;
  private typed: TypedPlace;
  private readonly presenter: Presenter;
  private scene: Scene;
  private cursor: Cell;
  /** None at first, so that the Enter which picked a cell cannot also answer. */
  private choice = -1;
  /** The last cell played stays in sight until the next key. */
  private focus: Cell | null = null;
  /** What the next key may confirm. */
  private asked: 'hint' | 'undo' | 'pass' | { resigner: Seat } | null = null;
  private justTyped = false;
  private written = '';
  private goesOn = false;
  private onLineDrop = (): void => {};

  constructor(
    private readonly stage: Stage,
    private readonly match: LiveMatch,
    private readonly review: (record: MatchRecord) => Promise<void>,
  ) {
    this.scene = firstScene(match.frame(), this.lang);
    const { view } = this.scene;
    this.board = new BoardScreen(stage);
    this.typed = new TypedPlace(view);
    this.cursor = activityOf(view).pace.firstCursor(view);
    this.presenter = new Presenter(match, {
      lang: () => this.lang,
      later(ms, act) {
        const timer = setTimeout(act, ms);
        return () => clearTimeout(timer);
      },
      show: (scene, events) => this.show(scene, events),
    });
  }

  /** True when the player left at the end, to go on. */
  async run(): Promise<boolean> {
    try {
      while (await this.press(await this.stage.next((area) => this.draw(area))));
      return this.goesOn;
    } finally {
      this.presenter.stop();
    }
  }

  private get frame(): Frame {
    return this.scene.frame;
  }

  private get lang() {
    return this.stage.display.lang;
  }

  private show(scene: Scene, events: MatchEvent[]): void {
    this.scene = scene;
    if (isOffline(scene.frame)) this.onLineDrop();
    if (events.length > 0) {
      // A round of practice may have a smaller board.
      this.cursor = scene.suggested[0] ?? (isOnBoard(this.cursor, scene.view) ? this.cursor : 0);
      if (events[0]?.type === 'start') this.typed = new TypedPlace(scene.view);
      this.focus = scene.played;
      this.choice = -1;
    }
    this.stage.repaint();
  }

  private draw(area: Area): string[] {
    const { frame, stage, cursor, lang } = this;
    const { view, suggested, message } = this.scene;
    const { theme } = stage;
    if (frame.room && isRoomClosed(frame)) return drawClosedRoom(frame, frame.room, area, stage);
    if (frame.room?.empty) return drawLobby(frame, frame.room, area, stage);
    this.match.shown?.(frame.id);
    const draft = this.typed.draft;
    const news = [roomNews, sequelLine, deliveryLine]
      .map((line) => line(frame, lang))
      .filter(Boolean)
      .join(' ');
    return this.board.draw(area, {
      view,
      players: frame.players,
      highlights: {
        cursor: view.outcome ? null : (view.asking?.cell ?? cursor),
        suggested,
        choice: this.choice,
        typed: this.written,
      },
      focus: this.focus ?? cursor,
      status: statusOf(frame, lang),
      messages: [
        draft
          ? { text: screenText[lang].typing(...draft), paint: theme.accent }
          : { text: message.text, paint: theme[PAINTS[message.kind]] },
        {
          text: this.scene.isHeld && view.correction ? '' : stateLine(frame, lang),
          paint: theme[statePaint(frame)],
        },
        ...(news ? [{ text: news, paint: theme.accent }] : []),
      ],
      messageLines: frame.room || frame.delivery ? 3 : 2,
      keys: footerKeys(this.scene, stage.display),
    });
  }

  /** False once the player leaves. */
  private async press(key: Key): Promise<boolean> {
    const t = screenText[this.lang];
    const { asked, justTyped } = this;
    const { view } = this.frame;
    if (this.scene.isHeld) {
      this.presenter.finishReading();
      return true;
    }
    this.asked = null;
    this.justTyped = false;
    this.focus = null;
    if (asked) this.presenter.say(NO_MESSAGE);
    if (asked && typeof asked === 'object') {
      if (means(key, 'yes')) await this.send({ type: 'withdraw', seat: asked.resigner });
      else if (means(key, 'resign')) this.askWhoResigns(asked.resigner);
      return true;
    }
    if (means(key, 'host') && actionsOf(this.frame).includes('host')) return this.host();
    if (this.frame.room?.empty || isRoomClosed(this.frame))
      return !isKey(key, 'escape') && !means(key, 'quit');
    if (view.writing) return this.write(key, asked === 'pass');
    if (await this.answer(key)) return true;
    if (!activityOf(view).isRound && (await this.typePlace(key))) return true;
    if (isKey(key, 'escape') || means(key, 'quit')) return false;

    this.goesOn =
      isKey(key, 'enter') && !justTyped && view.outcome !== null && isPartOfMore(this.frame);
    if (this.goesOn) return false;

    const direction = directionOf(key);
    const sequel = sequelsOf(this.frame).find((each) => means(key, each));
    if (direction) this.cursor = neighbour(this.cursor, direction, view);
    else if (isKey(key, 'enter') || isChar(key, ' ')) {
      // An Enter out of habit, after a place that needed none, would turn that card again.
      if (!justTyped) await this.pick(this.cursor);
    } else if (key.type === 'click') await this.pick(this.board.cellAt(key.x, key.y));
    else if (key.type === 'paste') this.paste(key.text);
    else if (means(key, 'hint')) await this.askForHelp('hint', asked);
    else if (means(key, 'undo')) await this.askForHelp('undo', asked);
    else if (means(key, 'resign') && !view.outcome) this.askWhoResigns(null);
    else if (means(key, 'rematch')) await this.afterTheComputer({ type: 'rematch' });
    else if (sequel) await this.send({ type: 'rematch', sequel });
    else if (means(key, 'claim') && this.frame.room) await this.send({ type: 'claim' });
    else if (means(key, 'review') && this.frame.record) await this.review(this.frame.record);
    else if (means(key, 'pairs') && activityOf(view).narrator.pairs) {
      await showPage(this.stage, matchText[this.lang].foundPairs, () =>
        pairLines(pairsShown(view), this.lang),
      );
    } else if (isChar(key, '?'))
      await showPage(this.stage, t.helpTitle, () => helpLines(this.frame, this.lang));
    else if (key.type === 'char') this.complain(t.unknownKey(excerpt(key.char)));
    return true;
  }

  /** Every letter is part of the answer, so only Esc leaves. An Enter out of habit must not pass a card. */
  private async write(key: Key, mayPass: boolean): Promise<boolean> {
    const { written, frame, stage } = this;
    if (isKey(key, 'tab')) await this.send({ type: 'hint' });
    else if (isKey(key, 'up')) this.written = withNextAccent(written);
    else if (!isKey(key, 'enter')) this.written = edited(written, key) ?? written;
    else if (!written.trim() && !mayPass) this.confirm('pass', writeText[this.lang].enterToPass);
    else if (await this.send(writingOn(frame.view, written, stage.display))) this.written = '';
    return !isKey(key, 'escape');
  }

  /** Whether the key was for the question in play. */
  private async answer(key: Key): Promise<boolean> {
    const { view } = this.frame;
    const question = view.asking;
    const meant = question && answerKey(key, question, this.choice);
    if (!meant) return false;
    if ('point' in meant) this.choice = meant.point;
    else if (question.choices[meant.answer] === undefined)
      this.complain(lineText[this.lang].answer(question.choices.length));
    else await this.pick(choiceCell(view, meant.answer));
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
    if (isOnBoard(cell, this.frame.view)) this.cursor = cell;
    const command: Command = { type: 'pick', cells: [cell] };
    await (this.frame.view.legal.includes(cell)
      ? this.afterTheComputer(command)
      : this.send(command));
  }

  /** A key typed while the computer chooses its mark waits for it, and so is not lost. */
  private async afterTheComputer(command: Command): Promise<void> {
    const { view, players } = this.frame;
    if (activityOf(view).alternates && players[view.turn]?.kind === 'computer')
      await untilTurn(this.match);
    await this.send(command);
  }

  /** Names each person in turn, and after the last lets the match go on. */
  private askWhoResigns(after: Seat | null): void {
    const { keys, confirmResign } = screenText[this.lang];
    const seats = resigners(this.frame);
    const [resigner, next] = seats.slice(after === null ? 0 : seats.indexOf(after) + 1);
    if (resigner === undefined) return;
    const how = confirmResign(keys.yes, next === undefined ? null : keys.resign);
    this.confirm({ resigner }, `${resignWarning(this.frame, resigner, this.lang)} ${how}`);
  }

  /** False once the room is cancelled. */
  private async host(): Promise<boolean> {
    const items = hostOptions(this.frame, this.lang);
    const { id } = this.frame;
    const chosen =
      items[(await showMenu(this.stage, { title: roomText[this.lang].options, items })) ?? -1];
    // After a new deal, the same seat may be someone else's.
    if (this.frame.id !== id) return true;
    return !chosen || !(await this.send(chosen.command)) || chosen.command.type !== 'cancel';
  }

  private async askForHelp(type: 'hint' | 'undo', asked: MatchScene['asked']): Promise<void> {
    const t = screenText[this.lang];
    const offered = type === 'hint' ? this.frame.canHint : this.frame.canUndo;
    const cost = costOfHelp(this.frame, this.lang);
    if (offered && cost && asked !== type) {
      this.confirm(type, `${cost} ${t.pressAgain(t.keys[type])}`);
    } else if (type === 'undo') await this.send({ type });
    // The coach may think for a second, and keys must go on answering.
    else void this.send({ type });
  }

  private confirm(what: MatchScene['asked'], text: string): void {
    this.asked = what;
    this.presenter.say({ text, kind: 'question' });
  }

  /** Whether it is known to be accepted. The keys must not freeze while a room is out of reach. */
  private send(command: Command): Promise<boolean> {
    const lineDrops = new Promise<boolean>((resolve) => {
      this.onLineDrop = () => resolve(false);
    });
    return Promise.race([this.presenter.send(command), lineDrops]);
  }

  private complain(text: string): void {
    this.presenter.say({ text, kind: 'refusal' });
  }
}
