// Portuguese words in syllables, as Brazilian schools split them.

const VOWELS = 'aeiouáéíóúâêôãõà';

/** A letter, or two that spell one consonant. */
const SOUND = new RegExp(`[cln]h|[gq][uü](?=[${VOWELS}])|.`, 'g');

const isVowel = (sound = '-') => VOWELS.includes(sound);

/** Spellings that Portuguese lacks, and whose split is therefore another language's. */
const FOREIGN = new RegExp(
  [
    `[^${VOWELS}b-df-hj-np-tv-xzçü]|^[^${VOWELS}]*$`,
    `[kw](?![aiouáéíóúâêô])|[^cln]h|h(?![${VOWELS}])|([bdfglmptvz])\\1`,
    `^s[^${VOWELS}]|[^${VOWELS}lmnrsxz]$|[^${VOWELS}n]s$|ans$|[^${VOWELS}][lmnrxz]$`,
  ].join('|'),
);

export const looksForeign = (word: string): boolean => FOREIGN.test(word.toLowerCase());

/** Where `|` is, an `i` or `u` is a syllable of its own though no accent says so. */
const HIATUS = [
  /\|[iu](?:nh|[lmnrz](?![aeiouáéíóúâêôãõr]))/, // ra-i-nha, ju-iz, a-in-da
  /\|iu$|i\|u./, // ca-iu, ci-u-men-to
  /u\|i(?:ção|ções|dade|dor|tiv|n[aeo])|\|i(?:mento|z[aáei])/, // in-tu-i-ção, en-ra-i-zar
  /^(?:re\|u[nt]|pro\|ib|ba\|uz)/,
];

function isOneSyllable(before: string, after: string): boolean {
  const [both, marked] = [before.slice(-1) + after.charAt(0), `${before}|${after}`];
  if (/ã[eio]|õe/.test(both) || /^c?a\|os?$/.test(marked)) return true;
  // his-tó-ria: dictionaries allow ri-a too.
  if (/[áéíóúâêô][iu]?[^aeiou]+u?[eiou]\|[aeo]s?$/.test(marked)) return true;
  if (!/[^ií]i|[^uú]u/.test(both)) return false;
  return /^(?:des)?cu\|id/.test(marked) || !HIATUS.some((rule) => rule.test(marked));
}

/** How many of the consonants before a vowel start its syllable. */
const onsetOf = (before: string, after: string): number =>
  /(?:[bcfgpt][lr]|[dv]r)$/.test(before) && !(before === 'subl' && !after.startsWith('im')) ? 2 : 1;

/** One word, with no space or hyphen, in the case that it has. */
export function syllablesOf(word: string): string[] {
  const lower = word.toLowerCase();
  const cuts = [0];
  let [consonants, vowels] = [[] as number[], -1];
  for (const { 0: sound, index } of lower.matchAll(SOUND)) {
    if (!isVowel(sound)) {
      consonants.push(index);
      continue;
    }
    const [before, after] = [lower.slice(0, index), lower.slice(index)];
    const joins = consonants.length === 0 && vowels === 1 && isOneSyllable(before, after);
    if (!joins && vowels > 0) cuts.push(consonants.at(-onsetOf(before, after)) ?? index);
    [consonants, vowels] = [[], joins ? 2 : 1];
  }
  return cuts.map((start, at) => word.slice(start, cuts[at + 1]));
}

/** The place of the stressed one, which spelling always tells. */
export function stressOf(syllables: readonly string[]): number {
  const lower = syllables.map((syllable) => syllable.toLowerCase());
  const marked = [/[áéíóúâêô]/, /[ãõ]/]
    .map((accent) => lower.findLastIndex((syllable) => accent.test(syllable)))
    .find((at) => at >= 0);
  // A tilde further back is of the word that a suffix was put on: pão-zi-nho.
  if (marked !== undefined && !/zinh[oa]s?$|.mente$/.test(lower.join(''))) return marked;
  const isWeakEnd = /(?:[aeo]s?|[ae]m|ens)$/.test(lower.join(''));
  return Math.max(0, lower.length - (isWeakEnd ? 2 : 1));
}
