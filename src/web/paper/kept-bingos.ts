import * as v from 'valibot';
import { Code, Count, FaceMediaSchema, Voice } from '../../core/schemas.ts';
import { FEWEST_CALLS } from '../../paper/bingo.ts';
import { signal } from '../state/signal.ts';

const KEY = 'recreio-bingos';
const MOST_KEPT = 20;

const KeptSchema = v.object({
  code: Code,
  calls: v.pipe(
    v.array(v.object({ prompt: v.string(), answers: v.pipe(v.array(v.string()), v.minLength(1)) })),
    v.check((calls) => new Set(calls.flatMap(({ answers }) => answers)).size >= FEWEST_CALLS),
  ),
  media: v.array(v.object({ ...FaceMediaSchema.entries, voice: v.optional(Voice) })),
  /** The `deckKey` of the deck that it was made from. */
  deck: v.string(),
  round: Count,
  drawn: Count,
  isRevealed: v.boolean(),
});

/** A bingo holds its own words, so no later edit of its deck changes the cards that are on paper. */
export type KeptBingo = v.InferOutput<typeof KeptSchema>;

function stored(): KeptBingo[] {
  try {
    const all: unknown[] = JSON.parse(localStorage.getItem(KEY) ?? '[]');
    return all.filter((each) => v.is(KeptSchema, each));
  } catch {
    return [];
  }
}

/** Those last printed or called, newest first. */
export const keptBingos = signal(stored());

addEventListener('storage', ({ key }) => key === KEY && keptBingos.set(stored()));

export function keepBingo(bingo: KeptBingo): void {
  const others = keptBingos.get().filter(({ code }) => code !== bingo.code);
  keptBingos.set([bingo, ...others].slice(0, MOST_KEPT));
  try {
    localStorage.setItem(KEY, JSON.stringify(keptBingos.get()));
  } catch {
    // The caller's history entry has it too, and outlives a reload.
  }
}
