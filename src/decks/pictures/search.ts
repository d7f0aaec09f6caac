import { plainWord } from '../../core/clean-text.ts';
import { LANGUAGES, type Lang } from '../../core/language.ts';
import { allPictures, findPicture, type Picture } from './library.ts';

const ARTICLE = { pt: /^(?:[oa]s?|uma?) /, en: /^(?:the|an?) / };
/** Words that end in s without being the plural of a picture's name. */
const NOT_PLURAL =
  /^(?:pais|reis|solas|news|goods|arms|chas|mais|salas|shorts|downs|rights|.{0,3})$/;
/** Syllables and words in their own right, and so not a name whose accent was left out. */
const NOT_UNACCENTED = /^(?:..|cha|maio|metro|roma)$/;

export const tidy = (word: string): string =>
  word
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/[.!?,;]$/, '')
    .replace(/-/g, ' ');

type Index = Map<string, Picture[]>;
const indexes = new Map<string, Index>();

/** The pictures of each word, as it is spelt or without its accents. */
function indexOf(words: 'names' | 'related', lang: Lang, isPlain: boolean): Index {
  const id = `${words} ${lang} ${isPlain}`;
  const known = indexes.get(id);
  if (known) return known;
  const index: Index = new Map();
  for (const picture of allPictures()) {
    const keys = picture[words][lang].map((word) => tidy(isPlain ? plainWord(word) : word));
    for (const key of new Set(keys)) index.set(key, [...(index.get(key) ?? []), picture]);
  }
  indexes.set(id, index);
  return index;
}

/** By the whole of what was typed, or else without its article, or else in the singular. */
function lookUp(index: Index, typed: string, lang: Lang): Picture[] {
  const whole = tidy(typed);
  const word = whole.replace(ARTICLE[lang], '');
  const singular = NOT_PLURAL.test(word) ? word : word.replace(/s$/, '');
  return index.get(whole) ?? index.get(word) ?? index.get(singular) ?? [];
}

/** The pictures that a word is a name of, in one language. */
export const picturesNamed = (typed: string, lang: Lang, ignoresAccents: boolean): Picture[] =>
  lookUp(indexOf('names', lang, ignoresAccents && !NOT_UNACCENTED.test(tidy(typed))), typed, lang);

const ownFirst = (lang: Lang): Lang[] => [lang, ...LANGUAGES.filter((each) => each !== lang)];

/** Those whose name goes on from this one's, as `gato preto` does. */
const kindsOf = ({ names, theme }: Picture): Picture[] =>
  allPictures().filter(
    (each) => each.theme === theme && each.names.pt[0]?.startsWith(`${names.pt[0]} `),
  );

/**
 * The pictures of what was typed, the surest first. Part of a name is no match, since an `estátua`
 * is no `tatu`. Other accents and the other language are tried only when nothing else is found.
 */
export function searchPictures(typed: string, lang: Lang): Picture[] {
  const itself = findPicture(typed.trim());
  if (itself) return [itself];
  for (const each of ownFirst(lang)) {
    for (const isPlain of [false, true]) {
      const named = lookUp(indexOf('names', each, isPlain), typed, each);
      const related = lookUp(indexOf('related', each, isPlain), typed, each);
      const found = new Set([...named, ...related, ...named.flatMap(kindsOf)]);
      if (found.size > 0) return [...found];
    }
  }
  return [];
}

/** For a word that is still being typed. */
export function picturesStarting(typed: string, lang: Lang): Picture[] {
  const start = tidy(plainWord(typed));
  return allPictures().filter(({ names }) =>
    tidy(plainWord(names[lang][0] ?? '')).startsWith(start),
  );
}
