// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their bounds
import type { Seat } from '../../../core/game.ts';
import { codeTables, TRAIT_UNIT, TRAITS } from './codes.ts';
import { LOGIT, MAX_ESTIMATE } from './scores.ts';
import { WEIGHTS } from './weights.ts';

/** A neuron has a weight for each trait of the seat to move and of the other, a bias, and its say. */
export const NEURON = 2 * TRAITS + 2;
/** Those weights are whole numbers of this fraction. */
export const NEURON_UNIT = 1024;

const NEURONS = Float64Array.from(WEIGHTS.neurons.flat(), (weight, at) =>
  at % NEURON < 2 * TRAITS ? weight / NEURON_UNIT / TRAIT_UNIT : weight / NEURON_UNIT,
);

/** Traits are added two to a word. */
const WORDS = TRAITS / 2;
const low = (word: number): number => (word << 16) >> 16;
const high = (word: number): number => (word + 0x8000) >> 16;

/**
 * A small network. Each seat's traits are summed over the free cells, counting from the empty board
 * so that its size does not matter, and one layer of neurons weighs the two sums.
 */
export class Evaluation {
  private readonly kinds = codeTables().kind;
  private readonly traits = codeTables().traits;
  /** By level, which is a count of marks placed: X's words, then O's. */
  private readonly sums: Int32Array;

  constructor(levels: number) {
    this.sums = new Int32Array((levels + 1) * 2 * WORDS);
  }

  /** Makes the sums of level `to` from those of `from`, and `changes`: a cell, its old word, its new. */
  follow(from: number, to: number, changes: Int32Array, start: number, end: number): void {
    const { sums, kinds, traits } = this;
    for (let seat = 0; seat < 2; seat++) {
      const source = WORDS * (2 * from + seat);
      const shift = seat << 4;
      let a = sums[source]!;
      let b = sums[source + 1]!;
      let c = sums[source + 2]!;
      for (let at = start; at < end; at += 3) {
        const before = kinds[(changes[at + 1]! >> shift) & 0xffff]!;
        const after = kinds[(changes[at + 2]! >> shift) & 0xffff]!;
        a = (a + traits[after]! - traits[before]!) | 0;
        b = (b + traits[after + 1]! - traits[before + 1]!) | 0;
        c = (c + traits[after + 2]! - traits[before + 2]!) | 0;
      }
      const target = WORDS * (2 * to + seat);
      sums[target] = a;
      sums[target + 1] = b;
      sums[target + 2] = c;
    }
  }

  /** For the seat to move. The sum is written out because a loop takes twice as long. */
  estimate(level: number, seat: Seat): number {
    const { sums } = this;
    const own = WORDS * (2 * level + seat);
    const rival = WORDS * (2 * level + 1 - seat);
    const a = sums[own]!;
    const b = sums[own + 1]!;
    const c = sums[own + 2]!;
    const d = sums[rival]!;
    const e = sums[rival + 1]!;
    const f = sums[rival + 2]!;
    let logit = WEIGHTS.tempo / NEURON_UNIT;
    for (let at = 0; at < NEURONS.length; at += NEURON) {
      const input =
        NEURONS[at]! * low(a) +
        NEURONS[at + 1]! * high(a) +
        (NEURONS[at + 2]! * low(b) + NEURONS[at + 3]! * high(b)) +
        (NEURONS[at + 4]! * low(c) + NEURONS[at + 5]! * high(c)) +
        (NEURONS[at + 6]! * low(d) + NEURONS[at + 7]! * high(d)) +
        (NEURONS[at + 8]! * low(e) + NEURONS[at + 9]! * high(e)) +
        (NEURONS[at + 10]! * low(f) + NEURONS[at + 11]! * high(f)) +
        NEURONS[at + 12]!;
      // The input when it is positive and else 0, without a branch to mispredict.
      logit += 0.5 * (input + Math.abs(input)) * NEURONS[at + 13]!;
    }
    return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, (LOGIT * logit) | 0));
  }
}
