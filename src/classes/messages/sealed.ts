import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { activityNamed, activityOf } from '../../activities/registry.ts';
import { codePoints, textOfPoints } from '../../core/clean-text.ts';
import { OPPONENTS } from '../../core/ladder.ts';
import { ID_SYMBOLS } from '../../core/random.ts';
import { must } from '../../core/result.ts';
import { eventsUpTo, lastPosition } from '../../match/position.ts';
import type { MatchRecord } from '../../match/record.ts';
import { RECORD_FORMAT } from '../../match/record.ts';
import type { PupilResult } from '../assignment.ts';
import { PupilResultSchema } from '../assignment.ts';
import type { Enrolment } from '../enrolment.ts';
import type { Slip } from '../slip.ts';
import { ASSIGNMENT_ID_LENGTH } from '../slip.ts';
import type { Work } from '../work.ts';
import { AttemptSchema, digestOf } from '../work.ts';
import { packLists, unpackLists } from './bits.ts';
import { seal, unseal } from './seal.ts';

// Format 2 of a result code: the assignment's id, and a sealed box of numbers that mean nothing without its deck.

const OTHER_STEPS = ['hint', 'undo', 'words'] as const;
/** Of a record, before those of its set-up. */
const RECORD_LISTS = 7;

function packRecord(record: MatchRecord, { deck }: Work): number[][] {
  const { id, startedAt, endedAt, playedMs, players, steps, ending, setup } = record;
  const started = Math.max(0, Date.parse(startedAt));
  const lasted = endedAt ? [Math.max(0, Date.parse(endedAt) - started)] : [];
  // Other steps take the numbers after the cells, so that a match without any spends no bit on them.
  const firstHelp = steps.reduce<number>((most, step) => Math.max(most, Number(step) + 1 || 0), 0);
  const written = steps.filter((step) => typeof step === 'object' && 'text' in step);
  const { teaching, rules } = activityOf(record);
  const events = eventsUpTo(lastPosition(record));
  return [
    [...id].map((symbol) => ID_SYMBOLS.indexOf(symbol)),
    [started],
    [playedMs, ...lasted],
    players.map((player) => (player.kind === 'computer' ? OPPONENTS.indexOf(player.level) + 1 : 0)),
    steps.map((step) =>
      typeof step === 'number'
        ? step
        : firstHelp + OTHER_STEPS.indexOf(typeof step === 'string' ? step : 'words'),
    ),
    steps.some((step) => typeof step !== 'number') ? [firstHelp] : [],
    ending?.seats ?? [],
    ...must(teaching).pack(setup, deck, events),
    ...(rules.write ? [codePoints(written.map(({ text }) => text).join('\n'))] : []),
  ];
}

function unpackRecord(lists: readonly number[][], { deck, activity }: Work): unknown {
  const [id = [], [started = 0] = [], [playedMs, lasted] = [], players = [], steps = []] = lists;
  const [[firstHelp = Number.POSITIVE_INFINITY] = [], resigned = []] = lists.slice(5);
  const { game, teaching, rules } = activityNamed(activity.kind);
  const written = rules.write ? textOfPoints(lists.at(-1) ?? []).split('\n') : [];
  return {
    format: RECORD_FORMAT,
    id: id.map((symbol) => ID_SYMBOLS[symbol]).join(''),
    game,
    setup: must(teaching).unpack(lists.slice(RECORD_LISTS), deck),
    startedAt: new Date(started).toISOString(),
    endedAt: lasted === undefined ? null : new Date(started + lasted).toISOString(),
    playedMs,
    players: players.map((at) =>
      at ? { kind: 'computer', level: OPPONENTS[at - 1] } : { kind: 'removed' },
    ),
    steps: steps.map((step) => {
      const other = OTHER_STEPS[step - firstHelp];
      return step < firstHelp ? step : other === 'words' ? { text: written.shift() } : other;
    }),
    ending: resigned.length > 0 ? { kind: 'resign', seats: resigned } : null,
    seed: null,
  };
}

/** A record without the questions that were never asked. */
export const trimmed = (record: MatchRecord, work: Work): MatchRecord =>
  v.parse(AttemptSchema, unpackRecord(packRecord(record, work), work));

export function writeSealed(
  { token, name = '', number, work, attempts }: Enrolment,
  slip: Slip,
): string {
  const records = attempts.map(({ record }) => packRecord(record, work));
  const lists = [
    [...hexToBytes(digestOf(token))],
    number ? [number] : [],
    codePoints(name),
    records.map(({ length }) => length),
    ...records.flat(),
  ];
  return slip.assignment + toBase64url(seal(packLists(lists), slip.lock, token));
}

export const assignmentIn = (data: string): string => data.slice(0, ASSIGNMENT_ID_LENGTH);

/** Throws unless it is a result that this key opens. */
export function readSealed(data: string, key: string, work: Work): PupilResult {
  const box = fromBase64url(data.slice(ASSIGNMENT_ID_LENGTH));
  const [id = [], [number] = [], name = [], lengths = [], ...lists] = unpackLists(unseal(box, key));
  return v.parse(PupilResultSchema, {
    id: bytesToHex(Uint8Array.from(id)),
    ...(number && { number }),
    ...(name.length > 0 && { name: textOfPoints(name) }),
    attempts: lengths.map((length) => unpackRecord(lists.splice(0, length), work)),
  });
}
