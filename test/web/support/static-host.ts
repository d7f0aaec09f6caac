import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';

const PATH = '/turmas/3b';

/** Any static host, with the app under a path. It adds no header of its own. */
export async function staticHost(folder = 'dist/web') {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PATH.length);
    files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}${PATH}/`, stop };
}
