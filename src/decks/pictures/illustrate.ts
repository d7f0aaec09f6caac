import { plainWord } from '../../core/clean-text.ts';
import type { Pair } from '../../core/deck.ts';
import { kindOfFace } from '../../core/faces.ts';
import { LANGUAGES, type Lang } from '../../core/language.ts';
import { findPicture } from './library.ts';
import { picturesNamed, tidy } from './search.ts';

/** Fewer known words than this are chance, as `bin` is among `ban ben bin bon bun`. */
const LEAST_FOREIGN_SHARE = 1 / 3;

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
  const foundIn = (lang: Lang) =>
    pairs.map((pair) => {
      const [only, rival] = isBareWord(pair) ? picturesNamed(pair[0], lang, ignoresAccents) : [];
      // Without their accents, `avó` and `avô` are one word, and neither picture is sure.
      return rival ? undefined : only?.face;
    });
  const count = (found: (string | undefined)[]) => found.filter(Boolean).length;
  const foreign = LANGUAGES.filter((lang) => lang !== usual)
    .map(foundIn)
    .filter((found) => count(found) >= LEAST_FOREIGN_SHARE * pairs.filter(isBareWord).length);
  const [best = []] = [foundIn(usual), ...foreign].sort((a, b) => count(b) - count(a));
  return withoutRepeats(pairs, best);
}
