import { listUnfinished } from '../../library/history.ts';
import { listSeats } from '../../library/seats.ts';
import type { Job, Shelves, Ticket } from '../../library/shelves.ts';
import { cliText } from '../../text/cli.ts';
import { orFail } from '../io/failure.ts';
import type { Context, Declare } from '../wiring/context.ts';
import { runMatch } from '../wiring/host.ts';
import { readOrFail } from '../wiring/library.ts';
import { roomServices } from '../wiring/rooms.ts';
import { resumeStored } from '../wiring/stored-match.ts';

/** The seats held in the room with this code or, without one, in the room played last, unless a local match is later. */
function* seatsFor(shelves: Shelves, id: string | undefined): Job<Ticket[]> {
  const code = id?.toUpperCase() ?? (yield* listUnfinished(shelves))[0]?.ticket?.code;
  return (yield* listSeats(shelves))
    .map(({ ticket }) => ticket)
    .filter((ticket) => ticket.code === code);
}

const resume = (id: string | undefined, context: Context): Promise<void> =>
  runMatch(context, async (host) => {
    const seats = await readOrFail(context, (shelves) => seatsFor(shelves, id));
    const room = seats.length > 0 ? await roomServices(context).return(seats) : null;
    if (room?.ok) return room.value;
    const local = await resumeStored(context, host, id);
    if (room && !local.ok) return orFail(room);
    // A server that is gone must not stand in the way of the matches kept here.
    if (room) context.warn(room.error);
    return orFail(local);
  });

export const declare: Declare = (program, lang, context) =>
  program
    .command(`resume [${cliText[lang].values.id}]`)
    .description(cliText[lang].commands.resume)
    .action((id) => resume(id, context()));
