import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { chunks } from '../../core/lists.ts';
import type { Peer } from './cluster.ts';

/**
 * Carries a socket on to the server that runs its room. So players need only the address that they
 * were given, and a load balancer needs no rule about which server gets whom.
 */
export function relay(
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
  { host, port }: Peer,
): void {
  const owner = connect({ host, port, noDelay: true });
  const headers = chunks(request.rawHeaders, 2).map((header) => `${header.join(': ')}\r\n`);
  owner.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`, 'latin1');
  owner.write(head);
  pipeline(socket, owner, socket, () => {
    socket.destroy();
    owner.destroy();
  });
}
