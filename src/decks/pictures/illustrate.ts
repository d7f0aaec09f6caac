import { plainWord } from '../../core/clean-text.ts';
import type { Pair } from '../../core/deck.ts';
import { kindOfFace } from '../../core/faces.ts';
import { LANGUAGES, type Lang } from '../../core/language.ts';
import { allPictures, findPicture } from './library.ts';

const ARTICLE = { pt: /^(?:[oa]s?|uma?) /, en: /^(?:the|an?) / };
/** Words that end in s without being the plural of a picture's name. */
const NOT_PLURAL =
  /^(?:pais|mas|das|nos|reis|solas|news|goods|arms|chas|mais|salas|woods|shorts|ups|downs|rights)$/;

const tidy = (word: string) =>
  word
    .toLowerCase()
    .replace(/[.!?,;]$/, '')
    .replace(/-/g, ' ');

/** Finds the picture that a word surely means in one language. */
function finderFor(lang: Lang, ignoresAccents: boolean): (word: string) => string | undefined {
  const faces = new Map<string, string | undefined>();
  for (const { face, names } of allPictures()) {
    for (const name of names[lang]
      .map(tidy)
      .map((name) => (ignoresAccents ? plainWord(name) : name))) {
      // Without their accents, `avó` and `avô` are one word, and neither picture is sure.
      faces.set(name, faces.has(name) && faces.get(name) !== face ? undefined : face);
    }
  }
  return (typed) => {
    const whole = tidy(typed);
    const word = faces.has(whole) ? whole : whole.replace(ARTICLE[lang], '');
    return faces.get(
      faces.has(word) || word.length < 4 || NOT_PLURAL.test(word) ? word : word.replace(/s$/, ''),
    );
  };
}

/** A word that pairs with itself, and so could have a picture instead. */
export const isBareWord = ([a, b]: Pair): boolean =>
  a === b && kindOfFace(a) === 'text' && /\p{L}/u.test(a);

/** Two cards that look alike would each seem to pair with either word, so a picture goes to one. */
function withoutRepeats(
  pairs: readonly Pair[],
  found: (string | undefined)[],
): (string | undefined)[] {
  const words = pairs.map(([, word]) => tidy(word));
  const isOwnName = (at: number) =>
    LANGUAGES.some((lang) => findPicture(found[at] ?? '')?.names[lang][0] === words[at]);
  const owners = new Map(pairs.map(([face], at) => [face, words[at]]));
  const places = [...found.keys()];
  for (const at of [...places.filter(isOwnName), ...places]) {
    const face = found[at];
    if (face && !owners.has(face)) owners.set(face, words[at]);
  }
  return found.map((face, at) => (face && owners.get(face) === words[at] ? face : undefined));
}

/**
 * For each pair that is a bare word, its picture where one is sure. All the words are taken in the
 * one language that knows most of them, so that `pie` in a Portuguese list gets none.
 */
export function picturesFor(pairs: readonly Pair[], usual: Lang): (string | undefined)[] {
  // Among accented words, `maca` is meant as it is typed.
  const ignoresAccents = pairs.every(
    (pair) => !isBareWord(pair) || plainWord(pair[0]) === pair[0].toLowerCase(),
  );
  const [best = []] = [usual, ...LANGUAGES.filter((lang) => lang !== usual)]
    .map((lang) => finderFor(lang, ignoresAccents))
    .map((find) => pairs.map((pair) => (isBareWord(pair) ? find(pair[0]) : undefined)))
    .sort((a, b) => b.filter(Boolean).length - a.filter(Boolean).length);
  return withoutRepeats(pairs, best);
}
