import type { GameEvent, Hint, View } from '../activities/registry.ts';
import type { Illegal, Rung, Seat } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { Written } from '../core/question.ts';
import type { Result } from '../core/result.ts';
import type { Ending, MatchRecord, Player } from './record.ts';
import type { Attempt, Unranked } from './summary.ts';

/** What the opener of a room may ask for, and at times whoever is left waiting there. */
export type HostCommand = { type: 'start' | 'cancel' } | { type: 'free'; seat: Seat };

/** With `onlyIfRight`, a wrong answer is refused, as when the line may as well be a command. */
export type Writing = Written & { type: 'write'; onlyIfRight?: boolean };

/** A match that follows another: a pupil's next round of a deck, or one against the suggested opponent. */
export type Sequel = 'unseen' | 'missed' | 'step';

export type Command =
  | Writing
  /** Two cells are both cards of a memory move, accepted or refused whole. */
  | { type: 'pick'; cells: Cell[] }
  /** Whoever gives up leaves the others to play on, where there are two. */
  | { type: 'withdraw'; seat?: Seat | undefined }
  | { type: 'hint' | 'undo' | 'claim' }
  | { type: 'rematch'; sequel?: Sequel }
  | HostCommand;

export type Refusal =
  | Illegal
  | {
      code:
        | 'not-your-turn'
        | 'not-your-seat'
        | 'one-cell-only'
        | 'answer-too-long'
        | 'nothing-to-undo'
        | 'no-undo'
        | 'match-not-over'
        | 'no-rematch'
        | 'match-too-long'
        | 'taken-over'
        | 'deleted'
        | 'already-out'
        | 'cannot-host'
        | 'offline'
        | 'seat-freed'
        | 'room-cancelled'
        | 'nobody-away'
        | 'stale'
        | 'not-in-rooms'
        | 'room-not-full'
        | 'too-fast'
        | 'malformed'
        | 'too-large'
        | 'other-version'
        | 'no-such-room'
        | 'unreachable';
    };

export type MatchEvent = GameEvent | { type: 'hint'; hint: Hint } | { type: 'undo' | 'start' };

export interface RoomStatus {
  code: string;
  link: string;
  /** Whether the link opens only on this device. */
  loopback: boolean;
  /** The seat of this side of the screen. */
  seat: Seat;
  /** Seats still to be taken, which are the last ones. Play starts at 0. */
  empty: number;
  away: Seat[];
  /** Seats on whose screen the match has yet to be. Until then, nobody's absence counts. */
  unseen: Seat[];
  /** How long someone must be away before the others may go on without them, who has been, and whether this side may claim. */
  awayMs: number;
  overdue: Seat[];
  claimable: boolean;

  isOpener: boolean;
  /** What this side may ask for now. */
  hosting: HostCommand[];
  /** Seats that have asked for a rematch. */
  rematch: Seat[];
  connected: boolean;
  /** Still connected, but an answer is late. */
  stalled: boolean;
  /** Why this side has no seat any more, where its match is over and the result is still shown. */
  ended: Refusal | null;
}

/** Where a pupil's result is. `waiting`: the last try failed, and more will follow. `local`: the work came with no server. */
export type Delivery = 'local' | 'sent' | 'sending' | 'waiting' | 'removed' | 'closed' | 'refused';

/** The result has arrived or is on its way, so the pupil needs no warning. */
export const isGoingWell = (delivery: Delivery | undefined): boolean =>
  delivery === 'sent' || delivery === 'sending';

/** An opponent that should fit better. */
export interface NextStep {
  after: 'win' | 'loss';
  level: Rung | 'auto';
  /** The step of the ladder that is nearest to it. */
  strength: number;
}

/** All that a front end needs to draw a match. */
export interface Frame {
  id: string;
  view: View;
  players: Player[];
  /** Whether it waits for a pick from this side of the screen. */
  awaiting: boolean;
  playedMs: number;
  unranked: Unranked | null;
  /** The deck was too small for the board asked for, so this is practice on the largest it fills. */
  shrunk: boolean;
  canHint: boolean;
  canUndo: boolean;
  /** Whether leaving now leaves a match to resume. */
  stored: boolean;
  /** The last save failed, so the store lacks what has been played. */
  unsaved: boolean;
  ending: Ending | null;
  /** Seats that beat their personal best in this match. */
  bests: Seat[];
  /** Why the match cannot go on here, though it is not over. */
  halted: Refusal | null;
  /** Only once the match is over: it holds every card. */
  record: MatchRecord | null;
  /** Once a pupil's attempt is over: how many pairs each kind of round would be for, and how many the deck has. */
  sequels?: Record<'unseen' | 'missed' | 'total', number> | undefined;
  /** It is a round of Estudar. */
  isStudy?: true | undefined;
  /** Only once a match has shown that the computer is too easy or too hard. */
  nextStep?: NextStep | undefined;
  /** Only in a stage of the trail or a day's challenge. */
  attempt?: Attempt | undefined;
  delivery?: Delivery;
  room?: RoomStatus;
}

/** Whether it is in a room that is out of reach for now. */
export const isOffline = ({ room }: Frame): boolean => room?.connected === false;

export type Watcher = (frame: Frame, events: MatchEvent[]) => void;

/** A match's watchers. One that throws is reported, and keeps nothing from the others. */
export class Audience extends Set<Watcher> {
  constructor(private readonly report: (error: unknown) => void) {
    super();
  }

  tell(frame: Frame, events: MatchEvent[]): void {
    for (const watcher of this) {
      try {
        watcher(frame, events);
      } catch (error) {
        this.report(error);
      }
    }
  }
}

/** The whole of a front end's hold on a match, local or remote. */
export interface LiveMatch {
  frame(): Frame;
  /** Returns the way to stop watching. */
  watch(watcher: Watcher): () => void;
  send(command: Command): Promise<Result<void, Refusal>>;
  /** The board as a pick would leave it, for a screen that is about to send that pick. A room tells nothing ahead. */
  foresee?(cell: Cell): View | null;
  /** The match with this id is on the player's screen. Only a room cares. */
  shown?(id: string): void;
  leave(): Promise<void>;
  /** What is left to say once it has been left, besides what its frame tells. */
  farewell?: string;
  /** A pupil's result that no server took, as a message to send. */
  resultMessage?: string;
}

const settled = ({ awaiting, halted, view, room }: Frame) =>
  awaiting || halted || (view.outcome && !room?.rematch.includes(room.seat));

/** Waits until a pick is awaited from this side, or none will be: no rematch has been asked for. */
export function untilTurn(match: LiveMatch): Promise<Frame> {
  const now = match.frame();
  if (settled(now)) return Promise.resolve(now);
  return new Promise((resolve) => {
    const stop = match.watch((frame) => {
      if (!settled(frame)) return;
      stop();
      resolve(frame);
    });
  });
}
