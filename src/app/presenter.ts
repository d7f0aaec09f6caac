import { UNTIL_DISMISSED } from '../activities/activity.ts';
import { activityOf, type View } from '../activities/registry.ts';
import { isEmptyHanded, type Seat } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { fail, must } from '../core/result.ts';
import type { Command, Frame, LiveMatch, MatchEvent, Refusal } from '../match/live-match.ts';
import { isOffline } from '../match/live-match.ts';
import { MOST_STARS, starsOf } from '../quests/stars.ts';
import { matchText } from '../text/match.ts';
import { isGentle, shownUnranked } from './labels.ts';
import { narrate, openingLines, pairVerdict, refusalLine } from './narration.ts';

export interface Message {
  text: string;
  /** A `mark` says what the board already shows. */
  kind: 'note' | 'mark' | 'hint' | 'pair' | 'miss' | 'kind-miss' | 'refusal' | 'question';
  /** Whether it names a row and a column. */
  placed?: boolean;
}

/** What a match screen shows: a frame, and what is remembered of how it came about. */
export interface Scene {
  frame: Frame;
  /** The board to draw. The frame's keeps a missed pair until the next flip, and this one only while it is read. */
  view: View;
  message: Message;
  suggested: Cell[];
  /** The cell played last, by anyone. */
  played: Cell | null;
  /** What is showing stays until the player goes on, and the computer waits with it. */
  isHeld: boolean;
  /** The pair or the answer that was just tried, and whether by someone on this side of the screen. */
  tried: { seat: Seat; ok: boolean; cells: Cell[]; isOwn: boolean } | null;
  /** A person won, or earned every star, just now and not before a reload. */
  celebrating: 'win' | 'stars' | null;
}

/** What a front end does for the presenter. */
export interface Screen {
  lang(): Lang;
  /** Whether the player takes each miss, and each pair of the computer's, off the screen themselves. */
  waits?(): boolean;
  /** Returns the way to cancel. */
  later(ms: number, act: () => void): () => void;
  show(scene: Scene, events: MatchEvent[]): void;
}

export const NO_MESSAGE: Message = { text: '', kind: 'note' };

export const withMissDown = (view: View): View =>
  activityOf(view).pace.withMissDown?.(view) ?? view;

const isPeeking = (view: View): boolean => view.isPeeking === true;

export const firstScene = (frame: Frame, lang: Lang): Scene => ({
  frame,
  view: isPeeking(frame.view) ? frame.view : withMissDown(frame.view),
  message: {
    text: isPeeking(frame.view)
      ? matchText[lang].peek
      : openingLines({ ...frame, unranked: shownUnranked(frame) }, lang).join(' '),
    kind: 'note',
  },
  suggested: [],
  played: null,
  isHeld: isPeeking(frame.view),
  tried: null,
  celebrating: null,
});

function messageOf(event: MatchEvent, frame: Frame, lang: Lang): Message {
  const text =
    event.type === 'pair' ? pairVerdict(event, frame, lang) : narrate(event, frame, lang);
  const caption = 'seat' in event && activityOf(frame.view).narrator.caption?.(event, lang);
  if (event.type === 'pair' || event.type === 'answer')
    return {
      text: caption || text,
      kind: event.ok ? 'pair' : isGentle(frame) ? 'kind-miss' : 'miss',
    };
  if (event.type === 'hint') return { text, kind: 'hint', placed: true };
  if (event.type === 'miss') return { text: caption || text, kind: 'kind-miss' };
  if (event.type === 'mark') return { text, kind: 'mark' };
  // The card itself shows its face, and the question its choices.
  return event.type === 'flip' || event.type === 'ask' ? NO_MESSAGE : { text, kind: 'note' };
}

/** What is said as a match opens stays through the computer's first mark, which comes at once. */
function messageAfter(event: MatchEvent, before: Message, frame: Frame, lang: Lang): Message {
  const message = messageOf(event, frame, lang);
  if (event.type === 'start') return { ...message, text: `${message.text} ${before.text}`.trim() };
  const isOpening =
    event.type === 'mark' &&
    frame.view.moves === 1 &&
    frame.players[event.seat]?.kind === 'computer';
  return isOpening && before.kind === 'note' && before.text ? before : message;
}

/** In a room, only the person on this side of the screen. */
const personWon = ({ view, players, room }: Frame): boolean =>
  room
    ? view.outcome?.winner === room.seat
    : (view.together && view.outcome?.result === 'win') ||
      players[view.outcome?.winner ?? -1]?.kind === 'person';

export const isOwnSeat = (seat: Seat, { room, players }: Frame): boolean =>
  room ? seat === room.seat : players[seat]?.kind === 'person';

function celebrationOf(frame: Frame): Scene['celebrating'] {
  if (frame.attempt && starsOf(frame.attempt) === MOST_STARS) return 'stars';
  return personWon(frame) && !isEmptyHanded(frame.view) ? 'win' : null;
}

function triedIn(event: MatchEvent, frame: Frame): Scene['tried'] {
  if (event.type !== 'pair' && event.type !== 'answer') return null;
  const { seat, ok } = event;
  return { seat, ok, cells: 'cells' in event ? event.cells : [], isOwn: isOwnSeat(seat, frame) };
}

/** Follows a match, and tells a screen what to show. */
export class Presenter {
  scene: Scene;
  private readonly unwatch: () => void;
  /** Set while a missed pair is being read. */
  private cancelMiss: (() => void) | null = null;
  /** What others in a room have played meanwhile, or the result that follows the miss. */
  private readonly held: [Frame, MatchEvent[]][] = [];

  constructor(
    private readonly match: LiveMatch,
    private readonly screen: Screen,
  ) {
    this.scene = firstScene(match.frame(), screen.lang());
    this.unwatch = match.watch((frame, events) => this.receive(frame, events));
  }

  stop(): void {
    this.unwatch();
    this.cancelMiss?.();
  }

  say(message: Message): void {
    this.change({ message });
  }

  /** Whether the match accepted it. A refusal is shown, unless the screen already says why. */
  async send(command: Command): Promise<boolean> {
    const early = this.refusalHere(command);
    const reply = early ? fail(early) : await this.match.send(command);
    const { halted, view } = this.match.frame();
    if (!reply.ok && !halted && (!view.outcome || reply.error.code === 'offline')) {
      const text = refusalLine(reply.error, view, this.screen.lang());
      this.say({ text, kind: 'refusal', placed: 'cell' in reply.error });
    }
    return reply.ok;
  }

  /** A room would take these later, or on a board that the player has yet to see. */
  private refusalHere({ type }: Command): Refusal | null {
    if (isOffline(this.match.frame())) return { code: 'offline' };
    return type === 'pick' && this.held.length > 0 ? { code: 'not-your-turn' } : null;
  }

  /** Only a player's own flip cuts short their reading of a miss. */
  private receive(frame: Frame, events: MatchEvent[]): void {
    const { room, halted } = frame;
    const isOthers = room && events.some((event) => 'cell' in event && event.seat !== room.seat);
    const last = events.at(-1);
    if (this.held.length > 0 || (this.cancelMiss && isOthers)) {
      this.held.push([frame, events]);
      this.change({ frame: { ...this.scene.frame, room, halted } });
    } else if (frame.view.outcome && last?.type === 'answer' && !last.ok) {
      // A miss that ends the round is corrected like any other, before the result.
      const before = this.scene.frame;
      this.update({ ...before, view: { ...before.view, correction: last } }, events);
      this.held.push([frame, []]);
    } else this.update(frame, events);
  }

  /** Takes a miss down, when its time is up or the player has seen enough. */
  finishReading(): void {
    this.cancelMiss?.();
    this.cancelMiss = null;
    const { view, message } = this.scene;
    this.change({
      view: withMissDown(view),
      isHeld: false,
      // What was said of a card must not stand over the next one.
      message: isPeeking(view) || activityOf(view).isRound ? NO_MESSAGE : message,
    });
    const { room, halted } = this.match.frame();
    while (!this.cancelMiss && this.held.length > 0) {
      const [frame, events] = must(this.held.shift());
      this.update({ ...frame, ...(room && { room }), halted }, events);
    }
  }

  private change(part: Partial<Scene>, events: MatchEvent[] = []): void {
    this.scene = { ...this.scene, ...part };
    this.screen.show(this.scene, events);
  }

  private update(frame: Frame, events: MatchEvent[]): void {
    const lang = this.screen.lang();
    const { view } = frame;
    const isNew = frame.id !== this.scene.frame.id;
    const before = isNew ? firstScene(frame, lang) : this.scene;
    const endedNow = view.outcome !== null && before.frame.view.outcome === null;
    const scene = {
      ...before,
      frame,
      celebrating: endedNow ? celebrationOf(frame) : before.celebrating,
    };
    const last = events.at(-1);
    if (isOffline(before.frame) && !isOffline(frame)) scene.message = NO_MESSAGE;
    if (last || isNew || endedNow) {
      this.cancelMiss?.();
      this.cancelMiss = null;
    }
    if (!last) {
      this.change(
        endedNow ? { ...scene, view, message: NO_MESSAGE, suggested: [], isHeld: false } : scene,
      );
      return;
    }
    const reading = 'seat' in last ? activityOf(view).pace.missTime?.(last, view) : null;
    const mover = 'seat' in last ? frame.players[last.seat] : undefined;
    const isComputersPair = last.type === 'pair' && mover?.kind === 'computer';
    const isHeld =
      !view.outcome &&
      (reading === UNTIL_DISMISSED ||
        (Boolean(reading || isComputersPair) && Boolean(this.screen.waits?.())));
    if (isHeld) this.cancelMiss = () => {};
    else if (reading && reading !== UNTIL_DISMISSED)
      this.cancelMiss = this.screen.later(reading, () => this.finishReading());
    // A right answer says more than the mark that follows it.
    const told = events.find(({ type }) => type === 'answer') ?? last;
    this.change(
      {
        ...scene,
        view: reading || last.type === 'pair' || last.type === 'start' ? view : withMissDown(view),
        isHeld: isHeld || (last.type === 'start' && isPeeking(view)),
        message: messageAfter(told, scene.message, frame, lang),
        suggested: last.type === 'hint' ? [last.hint.cell] : [],
        tried: triedIn(told, frame),
        played: events.findLast((event) => 'cell' in event)?.cell ?? null,
      },
      events,
    );
  }
}
