import { createHash } from 'node:crypto';
import type { RequestListener, ServerResponse } from 'node:http';
import { lookup } from 'mrmime';

function plainReply(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
  });
  response.end(`${text}\n`);
}

function headersFor(path: string, body: Buffer, embedders: readonly string[]) {
  const type = lookup(path) ?? 'application/octet-stream';
  const ancestors = embedders.join(' ') || "'none'";
  return {
    'Content-Type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    // With the embedders in it, since a page that is revalidated may keep its old policy.
    ETag: `"${createHash('sha256').update(body).update(ancestors).digest('base64url')}"`,
    // Files under assets/ have their hash in their name.
    'Cache-Control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
    // A sandboxed frame has no origin, so even the app's own scripts are foreign to it.
    'Access-Control-Allow-Origin': '*',
    // The rest of the policy is in the page, so that it holds on any static host.
    'Content-Security-Policy': `frame-ancestors ${ancestors}`,
  };
}

/**
 * Serves the built app from memory, so no request can name any other file. `embedders` are the
 * origins that may show it in a frame.
 */
export function appFiles(
  contents: [string, Buffer][],
  embedders: readonly string[],
): RequestListener {
  const files = new Map(
    contents.map(([name, body]) => {
      const path = `/${name.replaceAll('\\', '/')}`;
      return [path, { body, headers: headersFor(path, body, embedders) }];
    }),
  );
  return ({ method, url = '', headers }, response) => {
    const [path = ''] = url.split('?');
    const file = files.get(path === '/' ? '/index.html' : path);
    if (method !== 'GET' && method !== 'HEAD') plainReply(response, 405, 'Method not allowed');
    else if (!file) plainReply(response, 404, 'Not found');
    else if (headers['if-none-match'] === file.headers.ETag)
      response.writeHead(304, file.headers).end();
    else
      response
        .writeHead(200, { ...file.headers, 'Content-Length': file.body.length })
        .end(file.body);
  };
}
