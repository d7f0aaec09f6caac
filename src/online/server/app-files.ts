import { existsSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import sirv from 'sirv';

function plainReply(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
  });
  response.end(`${text}\n`);
}

/** Serves the built app. Its files are listed once, at start, so no request can name any other. */
export function appFiles(folder: string): RequestListener {
  const files = existsSync(folder)
    ? sirv(folder, {
        etag: true,
        setHeaders(response, path) {
          // Files under assets/ have their hash in their name.
          response.setHeader(
            'Cache-Control',
            path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
          );
          response.setHeader('X-Content-Type-Options', 'nosniff');
          response.setHeader('Referrer-Policy', 'no-referrer');
          // The rest of the policy is in the page, so that it holds on any static host.
          response.setHeader('Content-Security-Policy', "frame-ancestors 'none'");
        },
      })
    : null;
  return (request, response) => {
    const notFound = () => plainReply(response, 404, 'Not found');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      plainReply(response, 405, 'Method not allowed');
    else if (files) files(request, response, notFound);
    else notFound();
  };
}
