import type { Ticket } from '../../library/seats.ts';
import { Referee } from '../../match/referee.ts';
import { playedSince } from '../../store/history.ts';
import type { Sqlite } from '../../store/sqlite.ts';
import { listTickets } from '../../store/tickets.ts';
import type { Context } from '../context.ts';
import { orFail } from '../failure.ts';
import { runMatch } from '../run-match.ts';
import { useStore } from '../store-access.ts';
import { storedMatch } from '../stored-match.ts';

/** The seats held in the room with this code or, without one, in the latest room unless a local match is later. */
function seatsFor(db: Sqlite, id: string | undefined): Ticket[] {
  const tickets = listTickets(db);
  // A room that is still waiting for players gives way to any local match.
  const latest = tickets.find(
    ({ stage, savedAt }) =>
      stage !== 'over' && !playedSince(db, stage === 'waiting' ? '' : savedAt),
  );
  return tickets.filter(({ code }) => code === (id?.toUpperCase() ?? latest?.code));
}

export const resume = (id: string | undefined, context: Context): Promise<void> =>
  runMatch(context, async (host) => {
    const seats = useStore(context, (db) => seatsFor(db, id));
    const rooms =
      seats.length > 0 ? (await import('../rooms.ts')).roomServices(context, host) : null;
    const room = await rooms?.return(seats);
    if (room?.ok) return room.value;
    const local = storedMatch(context, 'unfinished', id);
    if (room && !local.ok) return orFail(room);
    // A server that is gone must not stand in the way of the matches kept here.
    if (room) context.notes.push(room.error);
    return Referee.resume(orFail(local), host);
  });
