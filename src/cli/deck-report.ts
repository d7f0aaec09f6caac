import { outlookLines } from '../app/decks.ts';
import type { Pair } from '../core/deck.ts';
import type { Lang } from '../core/language.ts';
import { outlookOf } from '../decks/outlook.ts';
import type { ReadDeck } from '../decks/read/read-deck.ts';
import { padEnd, widthOf } from '../terminal/layout.ts';
import { deckText } from '../text/deck-commands.ts';
import { skippedLine, skipReasons } from '../text/deck-reading.ts';
import { noteLine } from './deck-file.ts';

/** One long face would push every other line's second face far to the right. */
const ALIGNED_WIDTH = 32;

/** Faces are never cut here: a preview is for checking them. */
export function pairLines(pairs: readonly Pair[]): string[] {
  const widths = pairs.map(([face]) => widthOf(face)).filter((width) => width <= ALIGNED_WIDTH);
  const width = Math.max(0, ...widths);
  return pairs.map(([a, b]) => `  ${padEnd(a, width)}  |  ${b}`);
}

/** Every skipped line with its reason, the reader's notes, and how the deck will play. */
export function remarkLines(deck: ReadDeck, lang: Lang): string[] {
  const { skipped, notes } = deck;
  return [
    ...(skipped.length > 0 ? [deckText[lang].skipped(skipped.length)] : []),
    ...skipped.map((line) => `  ${skippedLine(line, lang)}`),
    ...notes.map((note) => noteLine(note, lang)),
    ...outlookLines(outlookOf(deck), lang),
  ];
}

export const deckJson = ({ name, pairs, skipped, notes }: ReadDeck, lang: Lang) => ({
  name,
  pairs,
  skipped: skipped.map((line) => ({ ...line, message: skipReasons[lang][line.reason] })),
  notes: notes.map((note) => ({ ...note, message: noteLine(note, lang) })),
});
