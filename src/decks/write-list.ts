import type { Pair } from '../core/deck.ts';
import { same } from '../core/lists.ts';
import { readDeckText } from './read/read-deck.ts';
import { isTooLong } from './read/rows.ts';
import { quoted } from './read/text/typed.ts';

const inQuotes = (pair: Pair) => pair.map(quoted).join(' = ');
const isPlain = (face: string) => /^[\p{L}\p{M}][\p{L}\p{M} ,.'’?!]*$/u.test(face);

/** The plainest first. A pair in quotes is never taken for anything else, so the last always does. */
const FORMS: ((pair: Pair, index: number) => string)[] = [
  ([face]) => face,
  (pair) => pair.join(' = '),
  (pair) => pair.join(' - '),
  (pair, index) =>
    index > 0 && !pair.some((face) => /[="]/.test(face)) ? pair.join(' = ') : inQuotes(pair),
  (pair, index) => (index > 0 && pair.every(isPlain) ? pair.join(' = ') : inQuotes(pair)),
  inQuotes,
];

const commented = (line: string) => (line.startsWith('// ') ? line : `// ${line}`);

/** A line that lacks a side, or has one too long, only needs mending. Any other would turn into a card. */
const toMend = (line: string) =>
  /[-–—=:;,|]\s*\S/.test(line) && !line.split(' = ').some(isTooLong) ? commented(line) : line;

function readsAs(text: string, pairs: readonly Pair[]): boolean {
  const read = readDeckText(text);
  if (!read.ok) return false;
  const { doubts, notes } = read.value;
  const isSure = doubts.length === 0 && !notes.some(({ code }) => code === 'unsplit-line');
  return isSure && same(read.value.pairs, pairs);
}

/** Pairs as a list that reads back as the same pairs, and takes more lines typed the usual way. */
export function writeList(pairs: readonly Pair[], leftOut: readonly string[] = []): string {
  const endings =
    leftOut.length > 0 ? [leftOut, leftOut.map(toMend), leftOut.map(commented)] : [[]];
  const isSingles = pairs.every(([a, b]) => a === b);
  let text = '';
  for (const form of FORMS.slice(isSingles ? 0 : 1)) {
    for (const ending of endings) {
      text = [...pairs.map(form), ...ending, ''].join('\n');
      // In a short list, one more line could tip the reading.
      const isFirm =
        isSingles || pairs.length > 50 || readsAs(`${text}a - b`, [...pairs, ['a', 'b']]);
      if (isFirm && readsAs(text, pairs)) return text;
    }
  }
  return text;
}
