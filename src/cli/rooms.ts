import { fail, must, type Result } from '../core/result.ts';
import type { Host } from '../match/referee.ts';
import type { Table } from '../match/table.ts';
import type { Device } from '../online/client/remote-table.ts';
import type { Entered } from '../online/client/rooms.ts';
import { parseCode, parseLink, parseServer } from '../online/protocol/address.ts';
import { readSettings, updateSettings } from '../store/settings.ts';
import { forgetTicket, keepTicket, listTickets } from '../store/tickets.ts';
import type { RoomServices } from '../terminal/flows/services.ts';
import { roomProblems } from '../text/rooms.ts';
import type { Context } from './context.ts';
import { storeOf } from './store-access.ts';

type Client = typeof import('../online/client/rooms.ts');

/** Rooms for a terminal. The client and its libraries load only when one is entered. */
export function roomServices(context: Context, host: Host): RoomServices {
  const store = storeOf(context);
  // A store that fails is reported when the match is saved. Until then, play needs no ticket.
  const device: Device = {
    save: host.save,
    async tickets() {
      const tickets = store.use(listTickets);
      return tickets.ok ? tickets.value : [];
    },
    keep: async (ticket) => void store.use((db) => keepTicket(db, ticket)),
    forget: async (token) => void store.use((db) => forgetTicket(db, token)),
  };

  async function enter(
    server: string,
    how: (client: Client) => Entered,
  ): Promise<Result<Table, string>> {
    // colyseus.js reports dropped sockets on the console, which here is the game's screen.
    console.warn = () => {};
    const table = await how(await import('../online/client/rooms.ts'));
    if (!table.ok) return fail(roomProblems[context.display.lang][table.error.code](server));
    updateSettings(context.home, { server });
    return table;
  }

  return {
    parseCode,
    parseLink,
    parseServer,
    lastServer: () => readSettings(context.home).server ?? '',
    open: (server, room) => enter(server, (client) => client.openRoom(server, room, device)),
    join: (address, name) =>
      enter(address.server, (client) => client.joinRoom(address, name, device)),
    return: (tickets) =>
      enter(must(tickets[0]).server, (client) => client.returnToRoom(tickets, device)),
  };
}
