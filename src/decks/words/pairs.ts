import { GAP } from '../../core/spelling.ts';

// Pairs from single words, in which a card that looks right is right.

import { plainWord } from '../../core/clean-text.ts';
import type { Pair } from '../../core/deck.ts';
import type { Lang } from '../../core/language.ts';
import { withItem } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import { isBareWord, picturesFor } from '../pictures/illustrate.ts';
import { type Making, mayHavePictures, type PairKind, type Unpaired } from './kinds.ts';
import { primerWords } from './primer.ts';
import { rhymeOf } from './rhyme.ts';
import { readWords, syllablesIn, type Word } from './word.ts';

/** Null for a word that is in an earlier word's pair. */
export type Made = Pair | Unpaired | null;

/** `face` is what stands for it on a card: itself or its picture. */
type Shown = Word & { face: string };
type Maker = (words: Shown[], hasPictures: boolean) => Made[];

const ARTICLE = /^(?:[oa]s?|uma?|an|the) /i;

const bySplit =
  (pairOf: (face: string, split: string) => Pair): Maker =>
  (words) =>
    words.map(({ face, split }) => (split ? pairOf(face, split) : 'no-syllables'));

/** The word with each of its syllables missing, in turn. */
function gapsIn(split: string): string[] {
  const pieces = split.split(/([- ])/);
  return pieces.flatMap((_, at) => (at % 2 ? [] : withItem(pieces, at, GAP).join('')));
}

/** `__-la` would fit `bola` and `mala`, so each word loses a syllable that leaves it no rival: the one being taught, or else the first such. */
const missingSyllable: Maker = (words, hasPictures) => {
  const gaps = words.map(({ split }) => gapsIn(split ?? ''));
  const fitting = new Map<string, number>();
  const fits = (gap: string) => fitting.get(gap.toLowerCase()) ?? 0;
  const count = (all: string[], step: number) => {
    for (const gap of all) fitting.set(gap.toLowerCase(), fits(gap) + step);
  };
  const isOwn = (gap: string) => fits(gap) === 1;
  count(gaps.flat(), 1);
  // From the last, since each word that goes may leave a gap to an earlier one.
  for (const own of [...gaps].reverse()) if (!own.some(isOwn)) count(own.splice(0), -1);
  return words.map(({ face, split, taught = 0 }, at) => {
    if (!split) return 'no-syllables';
    if (syllablesIn(split).length === 1) return 'one-syllable';
    const own = must(gaps[at]);
    const gap = [...own.slice(taught, taught + 1), ...own].find(isOwn);
    // What is asked comes first.
    return !gap ? 'no-gap' : hasPictures ? [face, gap] : [gap, face];
  });
};

/** One pair to a rhyme, or `gato` would rhyme with a card of another pair. A word with no partner in the list gets one that children know. */
const rhymes: Maker = (words, hasPictures) => {
  const rhyming = words.map(({ split, isPortuguese }) =>
    split && isPortuguese ? rhymeOf(syllablesIn(must(split.split(' ').at(-1)))) : null,
  );
  const [used, faces] = [new Map<string, number>(), new Set(words.map(({ face }) => face))];
  return words.map(({ text, face }, at) => {
    const rhyme = rhyming[at];
    if (!rhyme) return 'no-rhyme';
    if (used.has(rhyme)) return used.get(rhyme) === at ? null : 'rhyme-taken';
    const isOther = (other: { text: string }) => plainWord(other.text) !== plainWord(text);
    const mate = words.findIndex((other, its) => rhyming[its] === rhyme && isOther(other));
    const spare = primerWords('pt').find(
      (each) => each.isFamiliar && each.rhyme === rhyme && isOther(each) && !faces.has(each.face),
    );
    const spareText = text === text.toUpperCase() ? spare?.text.toUpperCase() : spare?.text;
    const other = words[mate]?.face ?? (hasPictures ? spare?.face : spareText);
    if (!other) return 'no-rhyme';
    used.set(rhyme, mate);
    faces.add(other);
    return [face, other];
  });
};

const MAKERS: Record<PairKind, Maker> = {
  'picture-word': (words) => words.map(({ face, text }) => [face, text]),
  'first-letter': (words) =>
    words.map(({ face, text }) => [
      face,
      plainWord(/\p{L}/u.exec(text.replace(ARTICLE, ''))?.[0] ?? text).toUpperCase(),
    ]),
  'first-syllable': bySplit((face, split) => [
    face,
    must(syllablesIn(split.replace(ARTICLE, ''))[0]).toUpperCase(),
  ]),
  syllables: bySplit((face, split) => [face, split]),
  'missing-syllable': missingSyllable,
  case: (words) =>
    words.map(({ text }) => [
      text.toUpperCase(),
      text === text.toUpperCase() ? text.toLowerCase() : text,
    ]),
  rhymes,
};

/** What each word gives. */
export function pairsOfWords(
  words: readonly Word[],
  { make = 'picture-word', pictures }: Making,
): Made[] {
  const hasPictures = mayHavePictures(make) ? pictures === true : make === 'picture-word';
  const firsts = new Map(words.map((word) => [word.text.toLowerCase(), word] as const).reverse());
  const isRepeat = (word: Word) => firsts.get(word.text.toLowerCase()) !== word;
  const faces = words.map((word) => !isRepeat(word) && (hasPictures ? word.face : word.text));
  const shown = words.flatMap((word, at) => (faces[at] ? { ...word, face: faces[at] } : []));
  const made = MAKERS[make](shown, hasPictures).values();
  return words.map((word, at) =>
    faces[at] ? (made.next().value ?? null) : isRepeat(word) ? null : 'no-picture',
  );
}

/** The single words of a list, each with its picture if one is sure and no other row has it. */
export function wordsOfList(pairs: readonly Pair[], lang: Lang): Word[] {
  const words = readWords(
    pairs.filter(isBareWord).map(([word]) => word),
    lang,
  );
  const others = pairs.filter((pair) => !isBareWord(pair));
  const faces = picturesFor([...words.map(({ text }): Pair => [text, text]), ...others], lang);
  return words.map((word, at) => ({ ...word, face: faces[at] }));
}

/** What each row of a list gives. One that is a pair already stays as it is. */
export function pairsOfList(pairs: readonly Pair[], making: Making, lang: Lang): Made[] {
  const made = pairsOfWords(wordsOfList(pairs, lang), making).values();
  return pairs.map((pair) => (isBareWord(pair) ? (made.next().value ?? null) : pair));
}
