import { characters, cleanText, plainWord } from './clean-text.ts';
import type { Deck, Pair, PairSide } from './deck.ts';
import { kindOfFace, labelOf } from './faces.ts';
import { same } from './lists.ts';
import type { Extras } from './media.ts';
import { cardOf } from './media.ts';
import { must } from './result.ts';

// A stored round replays through `isSpelling`, so what it accepts is part of the record's format.

const tidied = (text: string): string =>
  cleanText(text)
    .toUpperCase()
    .toLowerCase()
    .replace(/[‘’ʼ`´′]/g, "'")
    .replace(/[“”«»]/g, '"')
    .replace(/[‐‑–—−]/g, '-')
    .replace(/[×*]/g, 'x')
    // H₂O and m², as a keyboard writes them.
    .replace(/[₀-₉]/g, (digit) => digit.normalize('NFKC'))
    .replace(/(\p{L})\^?([²³\d])/gu, (_, letter, digit) => letter + digit.normalize('NFKC'))
    // Thousands, where they cannot be decimals.
    .replace(/^[1-9]\d{0,2}(?:([., ])\d{3}(?:\1\d{3})+|[., ]000)$/, (number) =>
      number.replace(/\D/g, ''),
    )
    .normalize('NFC')
    // A sentence's own stops. After a digit, one is a factorial or an ordinal.
    .replace(/^[¿¡]+(?=.)|(\p{L}) ?[.!?…]+$/gu, '$1');

/** Equal for two texts that a teacher would take for one. Spaces count only between digits, as in `1 1/2`. */
export const spellingKey = (text: string): string => tidied(text).replace(/(\d )(?=\d)| /g, '$1');

/** `carro / automóvel` has two, and `1/2` and `km/h` one. */
const alternativesIn = (text: string): string[] =>
  text
    .replace(/(\D) \/ ?| ?\/ (?=\D)|(\p{L}{3})\/(?=\p{L}{3})/gu, '$1$2\n')
    .split('\n')
    .filter(Boolean);

const ASIDE = /^\([\p{L}. ]+\) | \([\p{L}. ]+\)/gu;

/** Each way to answer with a face, the shortest way to write its first one leading: `(to) run` may be `run`. */
export const spellingsOf = (face: string): string[] => [
  ...new Set([...alternativesIn(face).flatMap((each) => [each.replace(ASIDE, ''), each]), face]),
];

/** With `countsSpaces`, `por que` is not `porque`. */
export function isSpelling(
  text: string,
  answers: readonly string[],
  countsSpaces = false,
): boolean {
  const keyOf = countsSpaces ? tidied : spellingKey;
  const right = new Set(answers.flatMap(spellingsOf).map(keyOf));
  const given = alternativesIn(text);
  return (
    right.has(keyOf(text)) || (given.length > 0 && given.every((each) => right.has(keyOf(each))))
  );
}

/** For each start of two lists, the edits that make one the other. Two neighbours that swap are one edit. */
function editsBetween(
  a: readonly string[],
  b: readonly string[],
): (i: number, j: number) => number {
  const table: number[] = [];
  const at = (i: number, j: number) => (i && j ? must(table[(i - 1) * b.length + j - 1]) : i + j);
  for (let i = 1; i <= a.length; i++)
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      table.push(
        Math.min(
          at(i - 1, j) + 1,
          at(i, j - 1) + 1,
          at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]),
          isSwap ? at(i - 2, j - 2) + 1 : Infinity,
        ),
      );
    }
  return at;
}

/** The spelling that a wrong answer came close to, if any: it is off by accents, and a letter or two. A number is right or wrong. */
export function nearestSpelling(text: string, answers: readonly string[]): string | undefined {
  const lettersOf = (each: string) => [...plainWord(spellingKey(each))];
  const given = lettersOf(text);
  return answers
    .flatMap(spellingsOf)
    .filter(
      (spelling) =>
        /\p{L}/u.test(spelling) && same(spelling.match(/\p{N}+/gu), text.match(/\p{N}+/gu)),
    )
    .map((spelling) => {
      const right = lettersOf(spelling);
      const allowed = right.length < 3 ? 0 : right.length < 7 ? 1 : 2;
      return { spelling, spare: allowed - editsBetween(given, right)(given.length, right.length) };
    })
    .sort((a, b) => b.spare - a.spare)
    .find(({ spare }) => spare >= 0)?.spelling;
}

export interface Letter {
  text: string;
  differs: boolean;
}

/** The letters of both, with those marked that the other lacks or has otherwise. */
export function differences(given: string, meant: string): [Letter[], Letter[]] {
  const [a, b] = [characters(given), characters(meant)];
  const [keysA, keysB] = [a.map(spellingKey), b.map(spellingKey)];
  const edits = editsBetween(keysA, keysB);
  const [keptA, keptB] = [new Set<number>(), new Set<number>()];
  for (let [i, j] = [a.length, b.length]; i > 0 && j > 0; ) {
    if (keysA[i - 1] === keysB[j - 1]) {
      keptA.add(--i);
      keptB.add(--j);
    } else if (edits(i - 1, j - 1) <= Math.min(edits(i - 1, j), edits(i, j - 1)))
      [i, j] = [i - 1, j - 1];
    else if (edits(i - 1, j) < edits(i, j - 1)) i--;
    else j--;
  }
  const marked = (letters: string[], kept: Set<number>) =>
    letters.map((text, at) => ({ text, differs: !kept.has(at) }));
  return [marked(a, keptA), marked(b, keptB)];
}

/** Whether the words that stand for a face are its answer too. */
export const givesAway = (prompt: string, answer: string): boolean =>
  spellingKey(labelOf(prompt)) === spellingKey(answer);

/** What stands for a piece that is left out. */
export const GAP = '__';
export const hasGap = (face: string): boolean => face.includes(GAP);

/** The piece of the answer that a prompt leaves out: `bi`, of `bigode` for `__-go-de`. */
export function pieceMissing(prompt: string, answer: string): string | undefined {
  const plain = (text: string) => spellingKey(text).replaceAll('-', '');
  const [start = '', end, more] = prompt.split(/_{2,}/).map(plain);
  const whole = plain(answer);
  if (end === undefined || more !== undefined || !whole.startsWith(start) || !whole.endsWith(end))
    return undefined;
  return whole.slice(start.length, whole.length - end.length) || undefined;
}

/** Whether a pair can be asked by that side, and answered in writing. A word that is its own pair must be heard. */
export function isWritable(pair: Pair, asks: PairSide, { media, voices }: Extras): boolean {
  const [prompt, answer] = [pair[asks], must(pair[1 - asks])];
  return (
    kindOfFace(answer) === 'text' &&
    !hasGap(answer) &&
    (kindOfFace(prompt) !== 'text' ||
      Boolean(voices?.[asks]) ||
      !givesAway(prompt, answer) ||
      Boolean(cardOf(media, prompt).sound))
  );
}

/** The side to ask in writing: the `wanted` one, unless only the other can be. */
export const sideToWrite = (pair: Pair, wanted: PairSide, extras: Extras): PairSide | undefined =>
  ([wanted, wanted ? 0 : 1] as const).find((asks) => isWritable(pair, asks, extras));

/** A card with its own wrong choices may need them, as "Which of these is a mammal?" does. */
export const writablePairs = (deck: Deck): Pair[] =>
  deck.pairs.filter(
    (pair, at) => !deck.wrong?.[at]?.length && sideToWrite(pair, 0, deck) !== undefined,
  );
