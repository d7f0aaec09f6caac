import { nameKey } from '../../core/names.ts';
import { must } from '../../core/result.ts';
import { includesPlayer, type KnownPlayer, replacePlayer } from '../../library/players.ts';
import { isSeated, type Ticket } from '../../library/seats.ts';
import { namesOf } from '../../match/record.ts';
import type { Summary } from '../../match/summary.ts';
import { STORES, write } from './database.ts';
import { putMatch } from './matches.ts';
import { forgetTicket, listTickets } from './tickets.ts';

/** Everyone in these matches, which come newest first, as spelt in their earliest. */
export function playersIn(matches: readonly Summary[]): KnownPlayer[] {
  const known = new Map<string, KnownPlayer>();
  for (const { players } of matches) {
    for (const [key, name] of new Map(namesOf(players).map((name) => [nameKey(name), name])))
      known.set(key, { name, matches: 1 + (known.get(key)?.matches ?? 0) });
  }
  return [...known.values()].sort((a, b) => a.name.localeCompare(b.name));
}

function forgetSeats(which: (ticket: Ticket) => boolean): void {
  for (const { token } of listTickets().filter(which)) forgetTicket(token);
}

/** Renames, merges into an existing name, or with null deletes. Null when storage fails. */
export const changePlayer = (from: string, to: string | null): Promise<true | null> =>
  write(async (transaction) => {
    const records = transaction.objectStore('records');
    const summaries = transaction.objectStore('summaries');
    // The name that stays takes the spelling just typed.
    for (const name of to === null ? [from] : [to, from]) {
      for (const { leftAt, ...summary } of await summaries.getAll()) {
        if (!includesPlayer(summary.players, name)) continue;
        const players = replacePlayer(summary, name, to);
        const record = must(await records.get(summary.id));
        await (players
          ? putMatch(transaction, { ...record, players }, { ...summary, players }, leftAt)
          : Promise.all([records.delete(summary.id), summaries.delete(summary.id)]));
      }
    }
    if (to === null) forgetSeats((ticket) => isSeated(ticket, from));
    return true as const;
  });

export const deleteEverything = (): Promise<unknown> =>
  write(async (transaction) => {
    const cleared = await Promise.all(STORES.map((name) => transaction.objectStore(name).clear()));
    forgetSeats(() => true);
    return cleared;
  });
