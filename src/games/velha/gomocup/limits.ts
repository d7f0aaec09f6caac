/** A move takes this fraction of the time left in the match. */
const MOVES_TO_GO = 15;
const MARGIN_MS = 5;
const MARGIN_SHARE = 0.05;
/** The match's table, a move's own, and room for those that wait to be collected. */
const TABLES_AT_ONCE = 6;
/** The lowest bit of `rule`. The others ask for a continuous game, renju and caro. */
const EXACT_FIVE = 1;

/** What a manager has said with INFO. It may say none of it, and may change it between moves. */
export class Limits {
  private turnMs = 1000;
  private matchMs = 0;
  private leftMs: number | undefined;
  private memory = 0;
  private rule = 0;

  /** `baseBytes` is the memory that the process needs apart from its tables. */
  constructor(private readonly baseBytes: number) {}

  /** The protocol gives INFO no reply, so an unknown key or an unreadable value is ignored. */
  set(key: string, typed: string): void {
    if (!/^-?\d+$/.test(typed)) return;
    const value = Number(typed);
    if (key === 'time_left') this.leftMs = value;
    if (value < 0) return;
    if (key === 'timeout_turn') this.turnMs = value;
    if (key === 'timeout_match') this.matchMs = value;
    if (key === 'max_memory') this.memory = value;
    if (key === 'rule') this.rule = value;
  }

  /** Why no move can be played within these limits, if that is so. */
  get obstacle(): string | null {
    if (this.rule > EXACT_FIVE) {
      return `rule ${this.rule} is not supported, only freestyle (0) and exactly five (1)`;
    }
    if (this.tableBytes > 0) return null;
    return `max_memory must be more than ${this.baseBytes} bytes`;
  }

  get exact(): boolean {
    return this.rule === EXACT_FIVE;
  }

  get tableBytes(): number {
    return this.memory === 0 ? Infinity : (this.memory - this.baseBytes) / TABLES_AT_ONCE;
  }

  /** The time to think, which leaves a margin for the reply to reach the manager. */
  get thinkingMs(): number {
    const left = this.leftMs ?? (this.matchMs || Infinity);
    const allowed = Math.min(this.turnMs, left / MOVES_TO_GO);
    return Math.max(0, allowed - MARGIN_MS - MARGIN_SHARE * allowed);
  }

  /** Keeps the match clock, for a manager that does not send `time_left`. */
  charge(ms: number): void {
    if (this.matchMs > 0) this.leftMs = (this.leftMs ?? this.matchMs) - ms;
  }

  newMatch(): void {
    this.leftMs = undefined;
  }
}
