import { characters } from '../../core/clean-text.ts';
import { compareNames } from '../../core/names.ts';
import { seededRandom, shuffle } from '../../core/random.ts';
import { syllablesOf } from '../../core/syllables.ts';

// What a screen offers to write with, besides the device's own keyboard.

/** The pieces of an answer, and a few that are not. They are sorted, so their order tells nothing. */
export type Tiles = Record<'letters' | 'syllables', string[]>;

const DECOYS = 2;
const VOWELS = [...'aeiou'];

function withDecoys(pieces: string[], others: readonly string[]): string[] {
  const sorted = [...pieces].sort(compareNames);
  const unused = [...new Set(others)].filter((other) => !pieces.includes(other));
  const decoys = shuffle(unused, seededRandom(sorted.join())).slice(0, DECOYS);
  return [...sorted, ...decoys].sort(compareNames);
}

export function tilesFor(answer: string): Tiles {
  const inCase = (text: string) => (/\p{Ll}/u.test(answer) ? text : text.toUpperCase());
  const strangers = /\p{L}/u.test(answer)
    ? /[a-z]/i.test(answer)
      ? inCase('abcdefgilmnoprstuv')
      : ''
    : '0123456789';
  // A lone capital would tell which piece comes first.
  const plain = inCase(answer.toLowerCase());
  const syllables = plain
    .split(/(\P{L})/u)
    .flatMap((part) => (/\p{L}/u.test(part) ? syllablesOf(part) : part || []));
  // The rest of each one's family: for BO, they are BA, BE, BI and BU.
  const family = syllables.flatMap((each) =>
    VOWELS.map((vowel) => each.replace(/[aeiou](?=[^aeiou]*$)/i, inCase(vowel))),
  );
  return {
    letters: withDecoys(characters(plain), [...strangers]),
    syllables: withDecoys(
      syllables,
      syllables.some((each) => /\p{L}/u.test(each)) ? family : [...strangers],
    ),
  };
}

export interface Keys {
  hasLetters: boolean;
  hasDigits: boolean;
  /** For a child who reads only capitals. */
  isUpper: boolean;
  /** Accented letters and signs. */
  others: string[];
}

const ACCENTED = [...'áàâãçéêíóôõú'];

/** With one Portuguese accent come all of them, so that the keys give no answer away. */
export function keysFor(answers: readonly string[]): Keys {
  const text = answers.join('').toLowerCase();
  const used = characters(text).filter((each) => !/^[a-z\d ]$/.test(each));
  const accents = used.some((each) => ACCENTED.includes(each)) ? ACCENTED : [];
  return {
    hasLetters: /[a-z]/.test(text),
    hasDigits: /\d/.test(text),
    isUpper: !answers.some((answer) => /\p{Ll}/u.test(answer)),
    others: [...new Set([...accents, ...used.sort(compareNames)])],
  };
}
