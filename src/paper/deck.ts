import { excerpt } from '../core/clean-text.ts';
import type { Deck, Pair } from '../core/deck.ts';
import { kindOfFace, labelOf, pictureKey } from '../core/faces.ts';
import type { Lang } from '../core/language.ts';
import { range, sum } from '../core/lists.ts';
import { nameKey } from '../core/names.ts';
import { hasTwoSides, pairKey } from '../core/pairs.ts';
import { randomId, seededRandom } from '../core/random.ts';
import { hasSmallLetters } from '../decks/capitals.ts';
import { findPicture } from '../decks/pictures/library.ts';

/** A longer deck is printed in parts. A bingo with more would outlast a lesson. */
export const PART = 30;

export const keyOf = (face: string): string => nameKey(pictureKey(face));

export const isText = (face: string): boolean => kindOfFace(face) === 'text';

export const promptsOf = (pairs: readonly Pair[]): string[] => [...new Set(pairs.map(([a]) => a))];
export const answersOf = (pairs: readonly Pair[]): string[] => [
  ...new Set(pairs.map(([, b]) => b)),
];

/** Every answer that is right for a prompt. */
export const answersTo = (prompt: string, pairs: readonly Pair[]): string[] =>
  answersOf(pairs.filter(([a]) => a === prompt));

export const joined = (answers: readonly string[]): string => excerpt(answers.join(' / '), 400);

/** Several right answers as they are shown: words as one text, and pictures one by one. */
export const together = (answers: readonly string[]): readonly string[] =>
  answers.every(isText) ? [joined(answers)] : answers;

/** What a picture, a photo or a sound may be called. One that was given no name has only its row's number. */
export const namesOf = (face: string, lang: Lang): string[] =>
  kindOfFace(face) === 'pictures'
    ? (findPicture(face)?.names[lang] ?? [])
    : [labelOf(face)].filter((label) => !isText(face) && !/^\d+$/.test(label));

/** Two equal pictures ask nothing on paper, so the second becomes its name. */
export const withNames = (deck: Deck, lang: Lang): Deck => ({
  ...deck,
  pairs: deck.pairs.map(([a, b]) => [a, a === b ? (namesOf(a, lang)[0] ?? b) : b]),
});

/** Then its headings, and the names of its pictures, are in capitals too. */
export const isInCapitals = (deck: Deck): boolean =>
  !hasSmallLetters(deck) && deck.pairs.flat().some((face) => isText(face) && /\p{Lu}/u.test(face));

const ASKS_BEST = { sound: 2, pictures: 1, photo: 1, text: 0 };

const isQuestionBank = ({ wrong }: Deck): boolean =>
  wrong?.some(({ length }) => length > 0) ?? false;

/** Where the answers are to be written, a picture can only be asked. */
export const canSwap = (deck: Deck, isWritten: boolean): boolean =>
  hasTwoSides(deck.pairs) &&
  !isQuestionBank(deck) &&
  (!isWritten || deck.pairs.flat().every(isText));

/** Faces that differ only in case are one face, spelt as the first of them. */
function speller(): (face: string) => string {
  const spellings = new Map<string, string>();
  return (face) => {
    if (!spellings.has(keyOf(face))) spellings.set(keyOf(face), face);
    return spellings.get(keyOf(face)) ?? face;
  };
}

/** The deck with what is asked first in each pair: a sound, else a picture, else the front. Paper is silent, so a sound that answers is written. */
export function asQuestions(deck: Deck, isSwapped: boolean): Deck {
  const asks = (side: 0 | 1) => sum(deck.pairs.map((pair) => ASKS_BEST[kindOfFace(pair[side])]));
  const turns = !isQuestionBank(deck) && asks(1) > asks(0) !== isSwapped;
  const [prompt, answer] = [speller(), speller()];
  return {
    ...deck,
    pairs: deck.pairs
      .map(([a, b]): Pair => (turns ? [b, a] : [a, b]))
      .map(([a, b]) => [prompt(a), answer(kindOfFace(b) === 'sound' ? labelOf(b) : b)]),
    voices: turns && deck.voices ? [deck.voices[1], deck.voices[0]] : deck.voices,
  };
}

/** As few as hold `most` each, and as even as can be, so that none is left with one item. */
export function evenParts<T>(items: readonly T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const start = (part: number) => Math.ceil((part * items.length) / count);
  return range(count).map((part) => items.slice(start(part), start(part + 1)));
}

/** All chance comes from the words, whatever their case, so any device prints the same on any day. */
export const seedOf = (rows: readonly (readonly string[])[]): string =>
  pairKey(rows.map((faces) => faces.map(keyOf).join('\t')));

/** Printed on a sheet and on its key, to show that they belong together. */
export const codeOf = (rows: readonly (readonly string[])[]): string =>
  randomId(seededRandom(seedOf(rows)))
    .slice(0, 4)
    .toUpperCase();
