import type { Seat } from '../../core/game.ts';
import { beatsBest, standingId, standingsFrom, standingsOf } from '../../library/ranking.ts';
import { type MatchRecord, progressOf } from '../../match/record.ts';
import type { Saved } from '../../match/referee.ts';
import type { Summary } from '../../match/summary.ts';
import { read, type Transaction, write } from './database.ts';

export function putMatch(
  transaction: Transaction,
  record: MatchRecord,
  summary: Summary,
  leftAt = record.startedAt,
): Promise<unknown> {
  return Promise.all([
    transaction.objectStore('records').put(record),
    transaction.objectStore('summaries').put(summary.outcome ? summary : { ...summary, leftAt }),
  ]);
}

async function bestsIn(transaction: Transaction, match: Summary): Promise<Seat[]> {
  const added = [...standingsFrom(match)];
  if (added.length === 0) return [];
  const earlier = await transaction.objectStore('summaries').index('table').getAll(match.table);
  const before = standingsOf(earlier);
  return added.flatMap(([seat, standing]) =>
    beatsBest(before.get(standingId(standing)), standing) ? seat : [],
  );
}

export async function saveMatch(
  record: MatchRecord,
  summary: Summary,
  storedProgress: number,
): Promise<Saved> {
  const saved = await write(async (transaction): Promise<Saved> => {
    const stored = await transaction.objectStore('records').get(record.id);
    if (stored && progressOf(stored) !== storedProgress) return { status: 'conflict' };
    // Another tab may have renamed a player since this one read the match.
    const { players } = stored ?? record;
    const renamed = { ...summary, players };
    const bests = await bestsIn(transaction, renamed);
    await putMatch(transaction, { ...record, players }, renamed, new Date().toISOString());
    return { status: 'saved', bests };
  });
  return saved ?? { status: 'failed' };
}

/** As stored, and so not yet checked. */
export const findRecord = (id: string): Promise<unknown> => read((db) => db.get('records', id));

/** Newest first: every match by its start, or the unfinished ones by when they were left. */
export async function listMatches(which: 'all' | 'unfinished'): Promise<Summary[]> {
  const index = which === 'all' ? 'startedAt' : 'leftAt';
  return (await read((db) => db.getAllFromIndex('summaries', index)))?.reverse() ?? [];
}
