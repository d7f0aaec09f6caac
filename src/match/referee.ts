import type { View } from '../activities/registry.ts';
import { activityOf, deckOf, type InvalidPlan } from '../activities/registry.ts';
import type { Deck } from '../core/deck.ts';
import type { Rating, Seat } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import { clamp, same } from '../core/lists.ts';
import { type Random, randomId } from '../core/random.ts';
import { FIRST_RATING } from '../core/rating.ts';
import { fail, ok, type Result } from '../core/result.ts';
import {
  judgeEnding,
  judgeHint,
  judgePick,
  judgeUndo,
  judgeWriting,
  type Ruling,
} from './judge.ts';
import type {
  Command,
  Frame,
  LiveMatch,
  MatchEvent,
  NextStep,
  Refusal,
  Watcher,
} from './live-match.ts';
import { Audience } from './live-match.ts';
import { composed, newRecord, type Plan, planOf, rematchOf } from './plan.ts';
import { eventsUpTo, hasPicked, lastPosition, type Match, sightOf } from './position.ts';
import type { MatchRecord, Player } from './record.ts';
import { computerIn, isComputer, progressOf, wasHelped, withComputer } from './record.ts';
import { attemptIn, type Summary, summarize, unrankedBecause } from './summary.ts';
import type { Think, Thought } from './think.ts';

export type Saved =
  /** `players` are as the library knows them now. */
  | { status: 'saved'; bests: Seat[]; players: Player[]; nextStep?: NextStep | undefined }
  /** The host has warned the player. Play goes on, and the next save carries every step. */
  | { status: 'failed' }
  /** Another process extended the match first, or deleted one of its players. */
  | { status: 'taken-over' | 'deleted' };

export interface Save {
  record: MatchRecord;
  summary: Summary;
  /** Where the stored copy, if there is one, must still be. */
  storedProgress: number;
  /** The whole deck, which a rematch after a resume will need. */
  deck: Deck | null;
}

/** What the referee needs from the world. */
export interface Host {
  /** Unpredictable. */
  random: Random;
  /** Milliseconds since 1970. */
  now(): number;
  /** The players as the library knows them now, so that a later rename or deletion finds them. Null once one is deleted. */
  identify(players: Player[]): Promise<Player[] | null>;
  /** The rating for No meu ritmo in a new match, where the host keeps the player's past. */
  rating?(record: MatchRecord): Promise<Rating>;
  save(save: Save): Promise<Saved>;
  think: Think;
  /** Hears of a bug that play can outlive. */
  report(error: unknown): void;
  /** Lets a person follow the computer. A host without animation returns at once. */
  pause(ms: number): Promise<void>;
  /** Shows where the computer is about to play. It is told the cell, and nothing of what is there. */
  glance?(cell: Cell): Promise<void>;
}

/** Time played stops counting once the player has plainly walked away. */
const LONGEST_TURN_MS = 5 * 60_000;

type Reply = Result<void, Refusal>;

const dealNow = (plan: Plan, host: Host) =>
  newRecord(plan, host.random, new Date(host.now()).toISOString());

/** A match is stored once a person has picked a cell or resigned. A hint counts too where it costs stars, or shows an answer. */
const isWorthStoring = ({ record, position }: Match): boolean =>
  record.ending !== null ||
  (Boolean(record.quest ?? record.study ?? activityOf(record).isRound) && wasHelped(record)) ||
  eventsUpTo(position).some(({ seat }) => !isComputer(record, seat));

function lacksRating({ players }: MatchRecord): boolean {
  const computer = computerIn(players);
  return computer?.level === 'auto' && computer.rating === undefined;
}

/** Runs every match, new or resumed, local or in a room: validate, store, publish, let the computer play. */
export class Referee implements LiveMatch {
  private readonly watchers: Audience;
  private match: Match;
  private bests: Seat[] = [];
  private nextStep: NextStep | undefined;
  private halted: Refusal | null = null;
  private lastStepAt: number;
  private queue: Promise<unknown> = Promise.resolve();
  /** Abandons whatever the computer or the coach is working on. */
  private interrupt: (() => void) | null = null;
  private left = false;
  private unsaved = false;

  static start(plan: Plan, host: Host): Result<Referee, InvalidPlan> {
    const record = dealNow(plan, host);
    return record.ok ? ok(new Referee(host, plan, record.value, 0)) : record;
  }

  static resume(
    record: MatchRecord,
    host: Host,
    plan = planOf(record),
    storedProgress = progressOf(record),
  ): Referee {
    return new Referee(host, plan, record, storedProgress);
  }

  private constructor(
    private readonly host: Host,
    /** It changes with each rematch. */
    public plan: Plan,
    record: MatchRecord,
    private storedProgress: number,
  ) {
    this.match = { record, position: lastPosition(record) };
    this.watchers = new Audience(host.report);
    this.lastStepAt = host.now();
    this.unsaved = progressOf(record) > storedProgress && isWorthStoring(this.match);
    if (storedProgress === 0) this.queue = this.open();
  }

  /** Secret until the match is over. */
  get record(): MatchRecord {
    return this.match.record;
  }

  frame(): Frame {
    const { record, position } = this.match;
    const view = position.view();
    const { teaching, rules } = activityOf(view);
    const awaiting = !view.outcome && !this.halted && !isComputer(record, view.turn);
    return {
      id: record.id,
      view,
      players: record.players,
      awaiting,
      playedMs: record.playedMs,
      unranked: unrankedBecause(this.match),
      shrunk: Boolean(teaching?.isShrunk?.(this.plan, record.setup)),
      canHint: !view.outcome && !rules.hasNoHints,
      canUndo: judgeUndo(this.match).ok,
      stored: this.storedProgress > 0 && !this.unsaved,
      unsaved: this.unsaved,
      ending: record.ending,
      bests: this.bests,
      halted: this.halted,
      record: view.outcome ? record : null,
      isStudy: record.study && true,
      nextStep: this.nextStep,
      ...attemptIn(this.match),
    };
  }

  /** The computer waits for the first watcher, so that its opening move is seen. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    if (!this.interrupt) void this.letComputerPlay();
    return () => this.watchers.delete(watcher);
  }

  /** Without a seat, the command is from the person whose turn it is, or the only one. */
  async send(command: Command, seat?: Seat): Promise<Reply> {
    const from = () => seat ?? this.personToPlay();
    switch (command.type) {
      case 'pick':
        return this.rule(() => judgePick(this.match, from(), command.cells));
      case 'write':
        return this.rule(() => judgeWriting(this.match, command));
      case 'undo':
        return this.rule(() => judgeUndo(this.match));

      case 'withdraw':
        return this.rule(() =>
          judgeEnding(this.match, { kind: 'resign', seats: [seat ?? command.seat ?? from()] }),
        );
      case 'start':
      case 'cancel':
      case 'free':
        return fail({ code: 'cannot-host' });
      case 'rematch':
        return this.inTurn(() => this.rematch(command.sequel === 'step'));
      case 'claim':
        return fail({ code: 'nobody-away' });
      case 'hint': {
        const reply = await this.rule(() => judgeHint(this.match, from()));
        const hint = reply.ok
          ? await this.unlessInterrupted(this.host.think('hint', this.sight()))
          : null;
        if (hint) this.publish([{ type: 'hint', hint }]);
        return reply;
      }
    }
  }

  foresee(cell: Cell): View | null {
    const played = this.halted ? null : this.match.position.play(cell);
    return played?.ok ? played.value.view() : null;
  }

  /** A rematch whose deal alone is on other terms. */
  followWith(adapt: (plan: Plan) => Plan): Promise<Reply> {
    return this.inTurn(() => this.rematch(false, adapt));
  }

  /** Against players who left a room and did not come back. */
  claimAgainst(seats: Seat[]): Promise<Reply> {
    return this.rule(() => judgeEnding(this.match, { kind: 'claim', seats }));
  }

  hasPicked(seat: Seat): boolean {
    return hasPicked(this.match.position, seat);
  }

  async leave(): Promise<void> {
    this.left = true;
    this.interrupt?.();
    await this.queue;
    if (this.unsaved && !this.halted) await this.store(this.match);
  }

  private async open(): Promise<void> {
    await this.identify();
    if (!lacksRating(this.record)) return;
    this.seat((await this.rated(this.record)).players);
    this.publish([]);
  }

  private async rated(record: MatchRecord): Promise<MatchRecord> {
    if (!lacksRating(record)) return record;
    const rating = (await this.host.rating?.(record)) ?? FIRST_RATING;
    return {
      ...record,
      players: withComputer(record.players, { kind: 'computer', level: 'auto', rating }),
    };
  }

  private async identify(): Promise<void> {
    const players = await this.host.identify(this.record.players);
    if (same(players, this.record.players)) return;
    if (players) this.seat(players);
    else this.halted = { code: 'deleted' };
    this.publish([]);
  }

  private seat(players: Player[]): void {
    this.match = { ...this.match, record: { ...this.record, players } };
  }

  private personToPlay(): Seat {
    const { turn } = this.match.position.view();
    return isComputer(this.record, turn) ? 1 - turn : turn;
  }

  private sight() {
    return { ...sightOf(this.match.position), repeatable: this.record.seed !== null };
  }

  private inTurn(task: () => Promise<Reply>): Promise<Reply> {
    const done = this.queue.then(() => (this.halted ? fail(this.halted) : task()));
    this.queue = done.catch(() => {});
    return done;
  }

  private rule(judge: () => Ruling): Promise<Reply> {
    return this.inTurn(async () => {
      const ruling = judge();
      if (!ruling.ok) return ruling;
      const now = this.host.now();
      const playedMs =
        this.record.playedMs + Math.round(clamp(now - this.lastStepAt, 0, LONGEST_TURN_MS));
      const { record, position } = ruling.value;
      const endedAt = position.view().outcome && new Date(now).toISOString();
      this.lastStepAt = now;
      this.interrupt?.();

      await this.store({ record: { ...record, playedMs, endedAt }, position });
      this.publish(this.halted ? [] : ruling.value.events);
      void this.letComputerPlay();
      return this.halted ? fail(this.halted) : ok(undefined);
    });
  }

  /** Stores a match, and makes it the current one unless the store halts it. */
  private async store(match: Match): Promise<void> {
    const { record } = match;
    const { storedProgress, plan } = this;
    if (storedProgress === 0 && !isWorthStoring(match)) {
      this.match = match;
      return;
    }
    const summary = summarize(match);
    const deck = deckOf(plan);
    const saved = await this.host.save({ record, summary, storedProgress, deck });
    this.unsaved = saved.status === 'failed';
    if (saved.status === 'taken-over' || saved.status === 'deleted')
      this.halted = { code: saved.status };
    else this.match = match;
    if (saved.status !== 'saved') return;
    this.storedProgress = progressOf(record);
    this.bests = saved.bests;
    this.nextStep = saved.nextStep;
    this.seat(saved.players);
  }

  private async rematch(takesStep: boolean, adapt = (plan: Plan) => plan): Promise<Reply> {
    if (!this.match.position.view().outcome) return fail({ code: 'match-not-over' });
    if (this.record.quest || this.record.study) return fail({ code: 'no-rematch' });
    if (this.unsaved) await this.store(this.match);
    await this.identify();
    if (this.halted) return fail(this.halted);
    const step = takesStep && this.nextStep;
    this.plan = await composed(
      rematchOf({ ...this.plan, players: this.record.players }),
      this.host.random,
    );
    if (step)
      this.plan = {
        ...this.plan,
        players: withComputer(this.plan.players, { kind: 'computer', level: step.level }),
      };
    let dealt = dealNow(adapt(this.plan), this.host);
    // A tangled deck can come short on a new deal. The pairs just played always fill the board.
    if (!dealt.ok) dealt = dealNow({ ...this.plan, ...rematchOf(planOf(this.record)) }, this.host);
    if (!dealt.ok) return fail({ code: 'no-rematch' });
    const record = await this.rated(dealt.value);
    this.match = { record, position: lastPosition(record) };
    this.storedProgress = 0;
    this.unsaved = false;
    this.bests = [];
    this.nextStep = undefined;
    this.lastStepAt = this.host.now();
    this.publish([{ type: 'start' }]);
    void this.letComputerPlay();
    return ok(undefined);
  }

  private publish(events: MatchEvent[]): void {
    this.watchers.tell(this.frame(), events);
  }

  /** Null when the match moved on before the answer came. */
  private unlessInterrupted<T>(thought: Thought<T>): Promise<T | null> {
    this.interrupt?.();
    return new Promise((resolve, reject) => {
      this.interrupt = () => {
        thought.cancel();
        resolve(null);
      };
      thought.answer.then(resolve, reject);
    });
  }

  private async letComputerPlay(): Promise<void> {
    if (lacksRating(this.record)) await this.queue;
    const { match, host } = this;
    const { record, position } = match;
    const { turn, outcome } = position.view();
    const player = record.players[turn];
    if (player?.kind !== 'computer' || outcome || this.halted || this.left) return;

    const sight = this.sight();
    const seed =
      record.seed === null ? randomId(host.random) : `${record.seed}/${sight.events.length}`;
    const level = player.level === 'auto' ? (player.rating ?? FIRST_RATING) : player.level;
    const { answer, cancel } = host.think('move', { ...sight, level, seed });
    const pause = host.pause(activityOf(record).pace.pauseBefore?.(sight.view) ?? 0);
    const paced = Promise.all([answer, pause]).then(async ([cell]) => {
      if (this.match.position === position && !this.left) await host.glance?.(cell);
      return cell;
    });
    const cell = await this.unlessInterrupted({ answer: paced, cancel });
    if (cell === null) return;
    const reply = await this.rule(() =>
      this.match.position === position
        ? judgePick(this.match, turn, [cell])
        : fail({ code: 'not-your-turn' }),
    );
    // Only a match at its limit of steps refuses the computer's move.
    if (!reply.ok && reply.error.code === 'match-too-long') await this.send({ type: 'withdraw' });
  }
}
