import type { Result } from '../../core/result.ts';
import { fail } from '../../core/result.ts';
import { deviceOf } from '../../library/seats.ts';
import type { RemoteTable } from '../../online/client/remote-table.ts';
import type { Entered } from '../../online/client/rooms.ts';
import { isLoopback, parseServer } from '../../online/protocol/address.ts';
import { roomProblems, webRoomsText } from '../../text/rooms.ts';
import { library, warnOnce } from '../state/library.ts';
import { settings } from '../state/settings.ts';

export const device = deviceOf(library, warnOnce);

/** Where this page came from, which has rooms if it is `recreio serve`. */
export const ownServer = (): string => parseServer(location.origin + location.pathname) ?? '';

type Client = typeof import('../../online/client/rooms.ts');

/** Takes a seat in the way given. The room client is fetched only now. */
export async function enter(
  server: string,
  how: (client: Client) => Entered,
): Promise<Result<RemoteTable, string>> {
  const { lang } = settings.get();
  if (location.protocol === 'https:' && server.startsWith('http:') && !isLoopback(server))
    return fail(webRoomsText[lang].needsHttps);
  const table = await how(await import('../../online/client/rooms.ts'));
  return table.ok ? table : fail(roomProblems[lang][table.error.code](server));
}
