import type { Deck } from '../core/deck.ts';

export const ARCHIVE_FORMAT = 1;

/** About a million ordinary matches. */
export const MAX_ARCHIVE_BYTES = 512 * 2 ** 20;

/** An export in pieces, one match a line. `batches` holds the records, already as JSON. */
export function* writeArchive(
  decks: readonly Deck[],
  batches: Iterable<string[]>,
): Generator<string> {
  const deckLines = decks.map(({ name, pairs }) => `\n${JSON.stringify({ name, pairs })}`);
  yield `{"app":"recreio","format":${ARCHIVE_FORMAT},"decks":[${deckLines.join(',')}],"matches":[`;
  let separator = '\n';
  for (const batch of batches) {
    if (batch.length === 0) continue;
    yield separator + batch.join(',\n');
    separator = ',\n';
  }
  yield '\n]}\n';
}
