import type { Pair } from '../core/deck.ts';
import { readDeckText } from './read/read-deck.ts';

const quoted = (face: string) => `"${face.replaceAll('"', '""')}"`;

/** With a header and every face in quotes, nothing is left for the reader to guess. */
const asTable = (header: string) => (pairs: readonly Pair[]) => [
  'sep=;',
  header,
  ...pairs.map((pair) => pair.map(quoted).join(';')),
];

const typed = (sign: string) => (pairs: readonly Pair[]) => pairs.map((pair) => pair.join(sign));

/** The plainest first. */
const FORMS = [
  (pairs: readonly Pair[]) => pairs.map(([face]) => face),
  typed(' = '),
  typed(' - '),
  typed('\t'),
  asTable('Frente;Verso'),
  asTable('Front;Back'),
];

/** Pairs as a list that reads back as the same pairs. `loose` lines go at its end, to be fixed. */
export function writeList(pairs: readonly Pair[], loose: readonly string[] = []): string {
  const wanted = JSON.stringify(pairs);
  let text = '';
  for (const form of FORMS) {
    text = [...form(pairs), ...loose, ''].join('\n');
    const read = readDeckText(text);
    if (read.ok && JSON.stringify(read.value.pairs) === wanted) break;
  }
  return text;
}
