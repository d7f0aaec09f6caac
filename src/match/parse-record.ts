import * as v from 'valibot';
import { cleanText, isLongerThan } from '../core/clean-text.ts';
import { MAX_FACE_LENGTH } from '../core/deck.ts';
import { LEVELS } from '../core/game.ts';
import { parseName } from '../core/names.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { MAX_SEATS, type MemorySetup } from '../games/memory/deal.ts';
import { checkSize, MODES, pairsOn } from '../games/memory/sizes.ts';
import { checkShape } from '../games/velha/shape.ts';
import { MAX_SEED_LENGTH } from './plan.ts';
import type { Position } from './position.ts';
import { MAX_STEPS, type MatchRecord, RECORD_FORMAT } from './record.ts';
import { type BrokenReplay, replay } from './replay.ts';

export type BadRecord =
  | BrokenReplay
  | { code: 'bad-field'; field: string }
  | { code: 'newer-format' }
  | { code: 'too-many-steps'; limit: number };

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Users' text, cleaned on the way in whoever wrote the file. */
export const textUpTo = (limit: number) =>
  v.pipe(
    v.string(),
    v.transform(cleanText),
    v.check((text) => text !== '' && !isLongerThan(text, limit)),
  );

export const Face = textUpTo(MAX_FACE_LENGTH);
export const PairSchema = v.strictTuple([Face, Face]);

export const Name = v.pipe(
  v.string(),
  v.transform(cleanText),
  v.check((name) => parseName(name).ok),
);

export const PlayerSchema = v.variant('kind', [
  v.object({ kind: v.literal('person'), name: Name }),
  v.object({ kind: v.literal('computer'), level: v.picklist(LEVELS) }),
  v.object({ kind: v.literal('removed') }),
]);

function isWholeDeal(setup: MemorySetup): boolean {
  const { cards, pairs, mode, seats } = setup;
  if (!checkSize(setup, mode).ok || pairs.length !== pairsOn(setup)) return false;
  if (mode === 'classic' && (seats !== 1 || setup.rows !== 4 || setup.cols !== 4)) return false;
  return cards.toSorted().join('\n') === pairs.flat().sort().join('\n');
}

/** Any ISO 8601 form with a zone, since tools that rewrite JSON respell dates. Kept in UTC. */
const Moment = v.pipe(
  v.string(),
  v.regex(/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/),
  v.transform((text) => new Date(text).toJSON()),
  v.string(),
  v.length(24),
);

const common = {
  startedAt: Moment,
  playedMs: Count,
  players: v.pipe(v.array(PlayerSchema), v.minLength(1), v.maxLength(MAX_SEATS)),
  steps: v.array(v.union([Count, v.picklist(['undo', 'hint'])])),
  ending: v.nullable(
    v.object({
      kind: v.picklist(['resign', 'claim']),
      seats: v.pipe(v.array(Count), v.minLength(1)),
    }),
  ),
  seed: v.nullable(v.pipe(v.string(), v.maxLength(2 * MAX_SEED_LENGTH))),
};

const identity = {
  format: v.literal(RECORD_FORMAT),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}(?:~\d{1,6})?$/)),
};

const RecordSchema = v.variant('game', [
  v.object({
    ...identity,
    game: v.literal('velha'),
    setup: v.pipe(
      v.object({ rows: Count, cols: Count, line: Count }),
      v.check((shape) => checkShape(shape, shape.line).ok),
    ),
    ...common,
  }),
  v.object({
    ...identity,
    game: v.literal('memory'),
    setup: v.pipe(
      v.object({
        rows: Count,
        cols: Count,
        mode: v.picklist(MODES),
        seats: Count,
        cards: v.array(Face),
        pairs: v.array(PairSchema),
      }),
      v.check(isWholeDeal),
    ),
    ...common,
  }),
]);

const Newer = v.object({ format: v.pipe(v.number(), v.gtValue(RECORD_FORMAT)) });
const Endless = v.object({
  steps: v.custom((steps) => Array.isArray(steps) && steps.length > MAX_STEPS),
});

export const fieldOf = (issue: v.BaseIssue<unknown>): string => v.getDotPath(issue) ?? '';

/** Checks a record from outside and replays it, so that its result is derived and never trusted. */
export function parseRecord(
  input: unknown,
): Result<{ record: MatchRecord; position: Position }, BadRecord> {
  if (v.is(Newer, input)) return fail({ code: 'newer-format' });
  if (v.is(Endless, input)) return fail({ code: 'too-many-steps', limit: MAX_STEPS });
  const parsed = v.safeParse(RecordSchema, input, { abortEarly: true });
  if (!parsed.success) return fail({ code: 'bad-field', field: fieldOf(parsed.issues[0]) });

  const record: MatchRecord = parsed.output;
  const seats = record.game === 'velha' ? 2 : record.setup.seats;
  const computers = record.players.filter(({ kind }) => kind === 'computer').length;
  if (record.players.length !== seats || computers > (seats === 2 ? 1 : 0)) {
    return fail({ code: 'bad-field', field: 'players' });
  }
  if (record.ending?.seats.some((seat) => seat >= seats)) return fail({ code: 'illegal-ending' });
  const replayed = replay(record);
  return replayed.ok ? ok({ record, position: replayed.value }) : replayed;
}
