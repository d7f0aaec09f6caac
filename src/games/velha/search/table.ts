// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds

const WORDS = 4;
const MIN_ENTRIES = 2 ** 10;
const MAX_ENTRIES = 2 ** 20;
const ENTRIES_PER_MS = 512;

export const MISSING = -1;

/** A transposition table: two words of data under a 64-bit key. The newest entry takes the slot. */
export class Table {
  private readonly words: Int32Array;
  private readonly mask: number;

  /** Sized for the time that it will be in use, so that a short search stays cheap. */
  constructor(ms: number, maxBytes = Infinity) {
    const most = Math.min(MAX_ENTRIES, maxBytes / (WORDS * Int32Array.BYTES_PER_ELEMENT));
    let entries = MIN_ENTRIES;
    while (2 * entries <= most && entries < ms * ENTRIES_PER_MS) entries *= 2;
    this.words = new Int32Array(WORDS * entries);
    this.mask = entries - 1;
  }

  /** The entry with this key, or `MISSING`. */
  find(low: number, high: number): number {
    const { words } = this;
    const at = this.slot(low, high);
    return words[at] === low && words[at + 1] === high && words[at + 3] !== 0 ? at : MISSING;
  }

  value(entry: number): number {
    return this.words[entry + 2]!;
  }

  details(entry: number): number {
    return this.words[entry + 3]!;
  }

  /** `details` is never 0, which marks an empty slot. */
  store(low: number, high: number, value: number, details: number): void {
    const { words } = this;
    const at = this.slot(low, high);
    words[at] = low;
    words[at + 1] = high;
    words[at + 2] = value;
    words[at + 3] = details;
  }

  /** The key is mixed, since the solver's keys are plain sets of cells. */
  private slot(low: number, high: number): number {
    const mixed = Math.imul(low, 0x9e3779b1) ^ Math.imul(high ^ (high >>> 15), 0x85ebca6b);
    return WORDS * ((mixed ^ (mixed >>> 14)) & this.mask);
  }
}
