import { fail, must, ok, type Result } from '../../core/result.ts';
import type { Ticket } from '../../library/seats.ts';
import type { Table } from '../../match/table.ts';
import type { Device } from '../../online/client/remote-table.ts';
import type { Entered } from '../../online/client/rooms.ts';
import { isLoopback, parseServer } from '../../online/protocol/address.ts';
import { roomProblems, webRoomsText } from '../../text/rooms.ts';
import { host } from '../host/host.ts';
import { settings } from '../state/settings.ts';
import { forgetTicket, keepTicket, listTickets } from '../storage/tickets.ts';

export interface Seated {
  table: Table;
  ticket: Ticket;
}

/** Where this page came from, which has rooms if it is `recreio serve`. */
export const ownServer = (): string => parseServer(location.origin + location.pathname) ?? '';

type Client = typeof import('../../online/client/rooms.ts');

/** Takes a seat in the way given. The room client is fetched only now. */
export async function enter(
  server: string,
  how: (client: Client, device: Device) => Entered,
): Promise<Result<Seated, string>> {
  const { lang } = settings.get();
  if (location.protocol === 'https:' && server.startsWith('http:') && !isLoopback(server))
    return fail(webRoomsText[lang].needsHttps);
  let kept: Ticket | undefined;
  const table = await how(await import('../../online/client/rooms.ts'), {
    save: host.save,
    tickets: async () => listTickets(),
    forget: async (token) => forgetTicket(token),
    async keep(ticket) {
      kept = ticket;
      keepTicket(ticket);
    },
  });
  return table.ok
    ? ok({ table: table.value, ticket: must(kept) })
    : fail(roomProblems[lang][table.error.code](server));
}
