import { FSRSAlgorithm, type FSRSState, Rating } from 'ts-fsrs';
import type { PairSide } from '../core/deck.ts';
import type { Recalled } from '../core/game.ts';
import type { Recollection } from '../match/recall.ts';

/** What one day's answers leave of a card. Days are numbers. */
export interface Memory {
  model: FSRSState;
  last: number;
  due: number;
  /** The days in a row, of those on which it was tested, that it was right. */
  run: number;
  isKnown: boolean;
  /** The days on which it must still be chosen right, before it is written. */
  toChoose: number;
  /** For both directions: the side that was last missed, or else the other one. */
  nextSide: PairSide | undefined;
}

// Only the model is used, with whole days: its scheduler turns them at midnight UTC, and throws on a clock set back.
const fsrs = new FSRSAlgorithm({
  enable_short_term: false,
  enable_fuzz: false,
  maximum_interval: 90,
});

/** A guess is right one time in four, so choosing takes longer to prove. */
const RUN_TO_KNOW = { written: 2, chosen: 3 };
const TO_CHOOSE = { atFirst: 1, afterMiss: 2 };

/** How a card is finally tested. */
export type Test = keyof typeof RUN_TO_KNOW;

/** Choosing teaches no spelling, so a near miss stays in writing. */
function toChooseAfter(
  before: Memory | undefined,
  isMissed: boolean,
  counted: readonly Recollection[],
): number {
  const [, , how, result] = counted.findLast(([, , how]) => how !== 'matched') ?? [];
  if (how === 'written') return result === 'wrong' ? TO_CHOOSE.afterMiss : 0;
  const owed = isMissed ? TO_CHOOSE.afterMiss : (before?.toChoose ?? TO_CHOOSE.atFirst);
  return Math.max(0, owed - Number(result === 'right'));
}

/** `told` is all of one day. What follows its first `test` has just been seen, and so is left out. */
export function afterDay(
  before: Memory | undefined,
  day: number,
  told: readonly Recollection[],
  test: Test,
): Memory | undefined {
  const isTest = ([, , how]: Recollection) => how === 'written' || how === test;
  const counted = told
    .slice(0, told.findIndex(isTest) + 1 || undefined)
    .filter(([, , , result]) => result !== 'none');
  const has = (wanted: Recalled['result']) => counted.some(([, , , result]) => result === wanted);
  const last = counted.at(-1);
  if (!last) return before;

  const isRight = isTest(last) && last[3] === 'right';
  const isMissed = has('wrong') || has('near') || (!before && has('doubt'));
  const next = (grade: Rating) =>
    fsrs.next_state(before?.model ?? null, Math.max(1, day - (before?.last ?? day)), grade);
  const toChoose = toChooseAfter(before, isMissed, counted);
  if (!isMissed && !isRight) {
    const memory = before ?? { run: 0, isKnown: false, nextSide: undefined };
    // A step that was owed sends it to the back of the queue. Any other may have been luck, and puts nothing off.
    const due = before?.toChoose === toChoose ? before.due : day + 1;
    if (before && has('doubt')) return { ...before, toChoose, due: Math.min(due, day + 1) };
    const model = { ...next(Rating.Hard), ...(before && { difficulty: before.model.difficulty }) };
    return { ...memory, model, last: day, due, toChoose };
  }

  // On its first day a miss is how a card is learned, and not a sign of forgetting.
  const isPass = isRight && (!isMissed || !before);
  const run = isPass && !isMissed ? (before?.run ?? 0) + 1 : 0;
  const isKnown = run >= RUN_TO_KNOW[test];
  const isSure = !isMissed && (last[2] === 'written' || isKnown);
  const model = next(!isPass ? Rating.Again : isSure ? Rating.Good : Rating.Hard);
  const asked = last[4];
  return {
    ...{ model, last: day, run, isKnown, toChoose },
    due: day + (isPass ? fsrs.next_interval(model.stability, 0) : 1),
    nextSide: asked === undefined ? before?.nextSide : isRight ? (asked ? 0 : 1) : asked,
  };
}
