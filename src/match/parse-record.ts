import * as v from 'valibot';
import { GAMES } from '../activities/list.ts';
import { activityOf, type Deal } from '../activities/registry.ts';
import { MAX_TEAMS, TOP_RATING } from '../core/game.ts';
import { isRung, OPPONENTS } from '../core/ladder.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { Count, Day, DeckName, Face, fieldOf, Id, Instant, Name } from '../core/schemas.ts';
import { MAX_SEED_LENGTH } from './plan.ts';
import { type BrokenReplay, type Position, replay } from './position.ts';
import type { MatchRecord } from './record.ts';
import { computerIn, isComputer, MAX_STEPS, QUESTS, RECORD_FORMAT, WAYS_TO_ASK } from './record.ts';

export type BadRecord =
  | BrokenReplay
  | { code: 'bad-field'; field: string }
  | { code: 'newer-format' }
  | { code: 'too-many-steps'; limit: number };

export const PlayerSchema = v.variant('kind', [
  v.object({
    kind: v.literal('person'),
    name: Name,
    id: v.optional(Id),
    guest: v.optional(v.literal(true)),
    seatedAs: v.optional(Name),
  }),
  v.object({
    kind: v.literal('computer'),
    level: v.picklist(OPPONENTS),
    rating: v.optional(v.pipe(Count, v.maxValue(TOP_RATING))),
  }),
  v.object({ kind: v.literal('removed') }),
]);

const EndingSchema = v.object({
  kind: v.picklist(['resign', 'claim']),
  seats: v.pipe(v.array(Count), v.minLength(1)),
});

const WrittenSchema = v.object({ text: v.union([v.literal(''), Face]), saw: v.optional(Face) });

const common = {
  startedAt: Instant,
  endedAt: v.nullish(Instant, null),
  playedMs: Count,
  deck: v.nullish(v.object({ name: DeckName, builtIn: v.boolean(), id: v.optional(Id) }), null),
  cards: v.optional(v.array(Id)),
  players: v.pipe(v.array(PlayerSchema), v.minLength(1), v.maxLength(MAX_TEAMS)),
  steps: v.array(v.union([Count, v.picklist(['undo', 'hint']), EndingSchema, WrittenSchema])),
  ending: v.nullable(EndingSchema),
  seed: v.nullable(v.pipe(v.string(), v.maxLength(2 * MAX_SEED_LENGTH))),
  inRoom: v.optional(v.boolean(), false),
  quest: v.optional(v.object({ kind: v.picklist(QUESTS), id: Id })),
  lesson: v.optional(Id),
  study: v.optional(
    v.object({ asks: v.picklist(WAYS_TO_ASK), test: v.optional(Day), since: v.optional(Day) }),
  ),
};

const identity = {
  // Format 2 only added fields, so their defaults are the whole upgrade.
  format: v.pipe(
    v.picklist([1, RECORD_FORMAT]),
    v.transform(() => RECORD_FORMAT),
  ),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}(?:~\d{1,6})?$/)),
};

const RecordSchema = v.variant(
  'game',
  GAMES.map((game) =>
    v.object({
      ...identity,
      game: v.literal(game),
      setup: v.lazy((setup) => activityOf({ game, setup: Object(setup) } as Deal).record.schema),
      ...common,
    }),
  ),
);

const Newer = v.object({ format: v.pipe(v.number(), v.gtValue(RECORD_FORMAT)) });
const Endless = v.object({
  steps: v.custom((steps) => Array.isArray(steps) && steps.length > MAX_STEPS),
});

/** The field that does not suit the rest, where each is valid alone. */
function misfitIn(record: MatchRecord): 'players' | 'quest' | null {
  const activity = activityOf(record);
  const seats = activity.record.seatsOf(record.setup);
  const computers = record.players.filter(({ kind }) => kind === 'computer').length;
  const { level = '', rating } = computerIn(record.players) ?? {};
  const isOffLadder = isRung(level) && !activity.boards.hasLadder?.(record.setup);
  const isMisrated = level === 'auto' ? activity.isScripted : rating !== undefined;
  if (isOffLadder || isMisrated) return 'players';
  if (record.players.length !== seats || computers > (seats === 2 ? 1 : 0)) return 'players';
  // Its stars are those of the first seat.
  return record.quest && record.players.some((_, seat) => isComputer(record, seat) !== seat > 0)
    ? 'quest'
    : null;
}

const Relabelled = v.object({ id: identity.id, players: common.players });

/** For a record that `parseRecord` accepted, and that has since been given another id or other players. */
export const isStillSound = (record: MatchRecord): boolean =>
  v.is(Relabelled, record) && !misfitIn(record);

/** Checks a record from outside and replays it, so that its result is derived and never trusted. */
export function parseRecord(
  input: unknown,
): Result<{ record: MatchRecord; position: Position }, BadRecord> {
  if (v.is(Newer, input)) return fail({ code: 'newer-format' });
  if (v.is(Endless, input)) return fail({ code: 'too-many-steps', limit: MAX_STEPS });
  const parsed = v.safeParse(RecordSchema, input, { abortEarly: true });
  if (!parsed.success) return fail({ code: 'bad-field', field: fieldOf(parsed.issues[0]) });

  const record = parsed.output as MatchRecord;
  const misfit = misfitIn(record);
  if (misfit) return fail({ code: 'bad-field', field: misfit });
  if (record.ending?.seats.some((seat) => seat >= record.players.length))
    return fail({ code: 'illegal-ending' });
  const replayed = replay(record);
  return replayed.ok ? ok({ record, position: replayed.value }) : replayed;
}
