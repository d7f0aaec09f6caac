// The words that have a picture, by what a literacy class may be learning.

import { plainWord } from '../../core/clean-text.ts';
import type { Lang } from '../../core/language.ts';
import { compareNames } from '../../core/names.ts';
import { must } from '../../core/result.ts';
import { allPictures } from '../pictures/library.ts';
import { FAMILIAR } from './familiar.ts';
import { endingOf, rhymeOf } from './rhyme.ts';
import { readWords, syllablesIn, type Word } from './word.ts';

export interface PrimerWord extends Word {
  face: string;
  /** A six-year-old names its picture so. */
  isFamiliar: boolean;
  syllables: string[];
  rhyme: string;
}

const lists: { [L in Lang]?: PrimerWord[] } = {};

/** A word for each picture that has a one-word name, the most familiar first. */
export function primerWords(lang: Lang): PrimerWord[] {
  if (lists[lang]) return lists[lang];
  const ranks = new Map(FAMILIAR.flatMap((line) => line.map((word, rank) => [word, rank])));
  // A rare word that is also English is a loan, such as `mouse`, which Portuguese rules would split wrongly.
  const loans = new Set(lang === 'pt' ? allPictures().flatMap(({ names }) => names.en) : []);
  const named = allPictures()
    .flatMap(({ face, names }) => {
      const familiar = names.pt.find((name) => ranks.has(name));
      const text = must((lang === 'pt' && familiar) || names[lang][0]);
      const rank = ranks.get(familiar ?? '') ?? ranks.size;
      const isFamiliar = familiar !== undefined;
      const isUsable = /^\p{Ll}{2,}$/u.test(text) && (isFamiliar || !loans.has(text));
      return isUsable ? { face, text, rank, isFamiliar } : [];
    })
    .sort((a, b) => a.rank - b.rank || a.text.length - b.text.length)
    .filter(({ text }, at, all) => all.findIndex((each) => each.text === text) === at);
  const texts = named.map(({ text }) => text);
  lists[lang] = readWords(texts, lang).map((word, at) => {
    const { face, isFamiliar } = must(named[at]);
    const syllables = word.split ? syllablesIn(word.split) : [];
    return { ...word, face, isFamiliar, syllables, rhyme: word.split ? rhymeOf(syllables) : '' };
  });
  return lists[lang];
}

export const PICKS = ['family', 'letter', 'count', 'rhyme'] as const;
export type PickBy = (typeof PICKS)[number];

/** One thing to teach, such as the letter B. */
export interface Topic {
  id: string;
  label: string;
  /** In full: `BA BE BI BO BU`. */
  title: string;
  /** The best first. */
  words: PrimerWord[];
}

/** A consonant and its vowels, apart where it has two sounds. */
const FAMILIES = `b:aeiou c:aou c:ei d:aeiou f:aeiou g:aou g:ei h:aeiou j:aeiou l:aeiou m:aeiou n:aeiou p:aeiou qu:aei r:aeiou s:aeiou t:aeiou
  v:aeiou x:aeiou z:aeiou ç:aou ch:aeiou lh:aeiou nh:aeiou gu:ei br:aeiou cr:aeiou fr:aeiou gr:aeiou pr:aeiou tr:aeiou`;

/** Inside a word these sound otherwise: `arara`, `casa`. */
const ONLY_FIRST = ['r', 's'];

const withoutAccents = (text: string) => text.replace(/[^ç]/g, plainWord);

/** One of each strand in turn, so that the first few words cover them all. */
function inTurn<T>(items: readonly T[], strandOf: (item: T) => unknown): T[] {
  const counts = new Map<unknown, number>();
  return items
    .map((item) => {
      const turn = counts.get(strandOf(item)) ?? 0;
      counts.set(strandOf(item), turn + 1);
      return { item, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item);
}

function familyOf(written: string, all: readonly PrimerWord[]): Topic {
  const [onset = '', vowels = ''] = written.split(':');
  const members = [...vowels].map((vowel) => onset + vowel);
  const memberIn = (syllable = '') =>
    members.find((each) => withoutAccents(syllable).startsWith(each));
  const starting = all.filter(({ syllables }) => memberIn(syllables[0]));
  const inside = ONLY_FIRST.includes(onset)
    ? []
    : all.filter(({ syllables }) => !memberIn(syllables[0]) && syllables.some(memberIn));
  // `bola` teaches BO better than `bolsa` does.
  const isPlain = ({ syllables: [first = ''] }: PrimerWord) =>
    members.includes(withoutAccents(first));
  const tiers = [starting.filter(isPlain), starting.filter((word) => !isPlain(word)), inside];
  const words = [true, false].flatMap((isFamiliar) =>
    tiers.flatMap((tier) =>
      inTurn(
        tier.filter((word) => word.isFamiliar === isFamiliar),
        ({ syllables }) => memberIn(syllables.find(memberIn)),
      ),
    ),
  );
  const label = must(members[0]).toUpperCase();
  return {
    ...{ id: label, label, title: members.join(' ').toUpperCase() },
    words: words.map((word) => ({ ...word, taught: word.syllables.findIndex(memberIn) })),
  };
}

function grouped(
  all: readonly PrimerWord[],
  keyOf: (word: PrimerWord) => string,
  labelOf = keyOf,
): Topic[] {
  return [...new Set(all.map(keyOf))]
    .filter(Boolean)
    .map((id) => {
      const words = all.filter((word) => keyOf(word) === id);
      const label = labelOf(must(words[0]));
      return { id, label, title: label, words };
    })
    .sort((a, b) => compareNames(a.label, b.label));
}

const MOST_SYLLABLES = 5;
const FEWEST_RHYMING = 3;

/** Only letters, in English, whose syllables no rule here gives. */
export const picksIn = (lang: Lang): readonly PickBy[] => (lang === 'pt' ? PICKS : ['letter']);

export function topicsOf(pick: PickBy, lang: Lang): Topic[] {
  const all = primerWords(lang);
  const topics = {
    family: () => FAMILIES.split(/\s+/).map((family) => familyOf(family, all)),
    letter: () => grouped(all, ({ text }) => plainWord(text).charAt(0).toUpperCase()),
    count: () =>
      grouped(all, ({ syllables: { length } }) =>
        length > MOST_SYLLABLES ? '' : `${length || ''}`,
      ),
    rhyme: () =>
      grouped(
        all,
        ({ rhyme }) => rhyme,
        ({ syllables }) => `-${endingOf(syllables).toUpperCase()}`,
      ),
  };
  return topics[pick]().filter(
    ({ words }) =>
      words.filter((word) => word.isFamiliar).length >= (pick === 'rhyme' ? FEWEST_RHYMING : 2),
  );
}

/** Enough to choose from, and few enough for a phone. */
const OFFERED = 24;
/** A board of 4x4. */
const USUAL = 8;

/** The words of these topics, and those to start with: familiar ones, of every topic alike. */
export function wordsFor(topics: readonly Topic[]): { offered: PrimerWord[]; usual: PrimerWord[] } {
  const mixed = inTurn(
    topics.flatMap(({ id, words }) => words.map((word) => ({ id, word }))),
    ({ id }) => id,
  );
  const words = mixed
    .map(({ word }) => word)
    .filter(({ text }, at, all) => all.findIndex((each) => each.text === text) === at);
  const familiar = words.filter(({ isFamiliar }) => isFamiliar);
  const count = Math.max(USUAL, 2 * topics.length);
  const offered = [...new Set([...familiar, ...words])].slice(0, Math.max(OFFERED, count));
  return {
    offered,
    usual: familiar.slice(0, count),
  };
}
