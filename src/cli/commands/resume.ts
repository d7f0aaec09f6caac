import { Referee } from '../../match/referee.ts';
import type { Ticket } from '../../online/ticket.ts';
import { playedSince } from '../../store/history.ts';
import { listTickets } from '../../store/tickets.ts';
import type { Context } from '../context.ts';
import { orFail } from '../failure.ts';
import { runMatch } from '../run-match.ts';
import { useStore } from '../store-access.ts';
import { storedMatch } from '../stored-match.ts';

/** The seat in the room with this code or, without one, the latest seat unless a local match is later. */
const ticketFor = (id: string | undefined, context: Context): Ticket | undefined =>
  useStore(context, (db) => {
    const tickets = listTickets(db);
    if (id !== undefined) return tickets.find(({ code }) => code === id.toUpperCase());
    const latest = tickets.find(({ finished }) => !finished);
    return latest && !playedSince(db, latest.savedAt) ? latest : undefined;
  });

export const resume = (id: string | undefined, context: Context): Promise<void> =>
  runMatch(context, async (host) => {
    const ticket = ticketFor(id, context);
    if (!ticket) return Referee.resume(orFail(storedMatch(context, 'unfinished', id)), host);
    return orFail(await (await import('../rooms.ts')).roomServices(context, host).return(ticket));
  });
