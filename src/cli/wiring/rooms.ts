import { excerpt } from '../../core/clean-text.ts';
import type { Lang } from '../../core/language.ts';
import type { Result } from '../../core/result.ts';
import { fail, must } from '../../core/result.ts';
import { deviceOf } from '../../library/seats.ts';
import type { Table } from '../../match/table.ts';
import type { Entered } from '../../online/client/rooms.ts';
import { parseServer } from '../../online/protocol/address.ts';
import type { RoomServices } from '../../terminal/flows/services.ts';
import { roomProblems, roomText } from '../../text/rooms.ts';
import { usageError } from '../io/failure.ts';
import type { Context } from './context.ts';
import { libraryOf, warnerOf } from './library.ts';
import { readSettings, updateSettings } from './settings.ts';

type Client = typeof import('../../online/client/rooms.ts');

/** Rooms for a terminal. The client and its libraries load only when one is entered. */
export function roomServices(context: Context): RoomServices {
  const device = deviceOf(libraryOf(context), warnerOf(context));

  async function enter(
    server: string,
    how: (client: Client) => Entered,
  ): Promise<Result<Table, string>> {
    // colyseus.js reports dropped sockets on the console, which here is the game's screen.
    console.warn = () => {};
    const table = await how(await import('../../online/client/rooms.ts'));
    if (!table.ok) return fail(roomProblems[context.display.lang][table.error.code](server));
    updateSettings(context.home, { server });
    return table;
  }

  return {
    lastServer: () => readSettings(context.home).server ?? '',
    open: (server, room) => enter(server, (client) => client.openRoom(server, room, device)),
    join: (address, name) =>
      enter(address.server, (client) => client.joinRoom(address, name, device)),
    return: (tickets) =>
      enter(must(tickets[0]).server, (client) => client.returnToRoom(tickets, device)),
  };
}

export function serverFrom(typed: string, lang: Lang): string {
  const server = parseServer(typed);
  if (server) return server;
  throw usageError(roomText[lang].badServer(excerpt(typed)));
}
