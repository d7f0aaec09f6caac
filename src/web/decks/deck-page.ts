import type { Deck } from '../../core/deck.ts';
import { singleFileText } from '../host/page.ts';

const inHtml = (text: string) => text.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function withDeck(page: string, { name, pairs }: Deck): string {
  const json = JSON.stringify({ name, pairs }).replaceAll('<', '\\u003c');
  return page
    .replace(/(<title>)[^<]*/, (_, tag) => `${tag}${inHtml(name)} · Recreio`)
    .replace(/(type="application\/json" id="deck">)[^<]*/, (_, tag) => tag + json);
}

/** The whole app as one file, which opens on a deck if given one. Null when it cannot be had. */
export async function appFile(deck?: Deck): Promise<File | null> {
  const page = await singleFileText();
  if (page === null) return null;
  // Its scripts are allowed by their hashes, so no host's idea of its encoding may count.
  const parts = ['\ufeff', deck ? withDeck(page, deck) : page];
  return new File(parts, `${deck?.name ?? 'recreio'}.html`, { type: 'text/html' });
}
