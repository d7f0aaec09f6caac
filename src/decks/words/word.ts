// What a teacher typed, as words with their syllables.

import type { Lang } from '../../core/language.ts';
import { sum } from '../../core/lists.ts';
import { must } from '../../core/result.ts';
import { looksForeign, syllablesOf } from '../../core/syllables.ts';
import { allPictures } from '../pictures/library.ts';

export interface Word {
  text: string;
  /** As `bo-la`. Null where the rules of Portuguese do not apply and none was typed. */
  split: string | null;
  isPortuguese: boolean;
  /** The place of the syllable that is being taught. */
  taught?: number | undefined;
  /** Its picture. */
  face?: string | undefined;
}

/** Everyday words with hyphens of their own, besides the pictures' names. */
const COMPOUNDS =
  `beija-flor bem-te-vi bem-me-quer boi-bumbá cata-vento couve-flor guarda-roupa joão-de-barro louva-a-deus meio-dia meia-noite pau-brasil
  e-mail pão-de-ló pão-de-mel pé-de-moleque pega-pega pica-pau pula-pula saci-pererê tatu-bola tico-tico segunda-feira terça-feira quarta-feira quinta-feira sexta-feira`.split(
    /\s+/,
  );

const lettersOf = (text: string) => text.toLowerCase().replace(/[- ]/g, '');

export const syllablesIn = (split: string): string[] => split.split(/[- ]/);

/** Whether it has the word's letters, whatever its hyphens. */
export const isSplitOf = (text: string, split: string): boolean =>
  lettersOf(split) === lettersOf(text) && syllablesIn(split).every(Boolean);

/** One run of vowels, and in English a silent `e` after it. */
const SYLLABLE = {
  pt: /^[^aeiouyà-æè-ü]*[aeiouyà-æè-ü]+[^aeiouyà-æè-ü]*$/i,
  en: /^[^aeiou]*[aeiouy]+[^aeiouy]*(?:es?)?$/i,
};

function knownWords() {
  const names = (lang: Lang) =>
    allPictures().flatMap(({ names }) => names[lang].map((name) => name.toLowerCase()));
  const [pt, en] = [names('pt'), names('en')];
  const compounds = [...COMPOUNDS, ...pt, ...en].filter((name) => /[- ]/.test(name));
  return {
    pt: new Set(pt.map(lettersOf)),
    en: new Set(en.map(lettersOf)),
    compounds: new Map(compounds.map((name) => [lettersOf(name), name])),
  };
}

let known: ReturnType<typeof knownWords> | undefined;

/** Above zero for a word that looks Portuguese, and below for one that does not. */
function leaning(typed: string): number {
  known ??= knownWords();
  const letters = lettersOf(typed);
  const [isPt, isEn] = [known.pt.has(letters), known.en.has(letters)];
  const parts = known.compounds.get(letters)?.split(/[- ]/) ?? typed.split(' ');
  if (parts.some((part) => looksForeign(lettersOf(part))) || (isEn && !isPt)) return -1;
  return (isPt && !isEn) || /[à-ü]|[ln]h|[aiou]s?$/.test(letters) ? 1 : 0;
}

/** `guar-da-chu-va` is `guarda-chuva` again, in the case that was typed. */
function joined(split: string, compound: string | undefined): string {
  const letters = [...split.replace(/[- ]/g, '')];
  return compound?.replace(/[^- ]/g, () => letters.shift() ?? '') ?? split.replaceAll('-', '');
}

/**
 * Hyphens between single syllables are the teacher's own split, which stays. The rules split the rest,
 * unless the word or most of its list is not Portuguese. `usual` decides where nothing tells.
 */
export function readWords(list: readonly string[], usual: Lang): Word[] {
  const all = list.map((typed) => typed.replace(/[.!?,;]$/, '').replace(/[‐‑–·]/g, '-'));
  const leanings = all.map(leaning);
  const total = sum(leanings);
  const lang = total > 0 ? 'pt' : total < 0 ? 'en' : usual;
  return all.map((typed, at) => {
    const isPortuguese = lang === 'pt' && leanings[at] !== -1;
    const [parts, compound] = [syllablesIn(typed), known?.compounds.get(lettersOf(typed))];
    const isSplit =
      typed.includes('-') &&
      parts.length > syllablesIn(compound ?? '').length &&
      parts.every((part) => SYLLABLE[lang].test(part));
    if (isSplit) return { text: joined(typed, compound), split: typed, isPortuguese };
    const split = typed.replace(/[^- ]+/g, (part) => syllablesOf(part).join('-'));
    return {
      text: must(list[at]),
      split: isPortuguese && parts.every(Boolean) ? split : null,
      isPortuguese,
    };
  });
}
