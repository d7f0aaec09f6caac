import { dealQuiz, questionAt } from '../activities/quiz/questions.ts';
import { plainWord } from '../core/clean-text.ts';
import type { Deck, Pair } from '../core/deck.ts';
import { kindOfFace } from '../core/faces.ts';
import type { Lang } from '../core/language.ts';
import { allBest, range, sum } from '../core/lists.ts';
import { distinctPairs, placeIn } from '../core/pairs.ts';
import { USUAL_CHOICES } from '../core/question.ts';
import { seededRandom, shuffle } from '../core/random.ts';
import { must } from '../core/result.ts';
import { hasGap, pieceMissing } from '../core/spelling.ts';
import { syllablesOf } from '../core/syllables.ts';
import { widthOf } from '../core/text-box.ts';
import { picturesFor } from '../decks/pictures/illustrate.ts';
import { rhymeOf } from '../decks/words/rhyme.ts';
import {
  answersOf,
  answersTo,
  evenParts,
  isText,
  joined,
  namesOf,
  promptsOf,
  seedOf,
} from './deck.ts';
import { anyToCount, anyWider, BODY, byHeight, heightOf } from './measure.ts';

// Each takes a deck from `asQuestions` and the part of its pairs to print. Lengths are in millimetres.

export interface Matching {
  left: string[];
  right: string[];
  /** Every right line, from a row on the left to one on the right. A face stands once, however many it has. */
  lines: [number, number][];
}

/** Of a few shuffles, the one with the fewest lines that go straight across. */
function matchingOf(pairs: readonly Pair[], deck: Deck): Matching {
  const random = seededRandom(seedOf(pairs));
  const left = shuffle(promptsOf(pairs), random);
  const answers = left.map((prompt) => answersTo(prompt, deck.pairs));
  const tries = range(30).map((): Matching => {
    const right = shuffle(answersOf(pairs), random);
    const lines = answers.flatMap((own, from) =>
      right.flatMap((face, to): Matching['lines'] => (own.includes(face) ? [[from, to]] : [])),
    );
    return { left, right, lines };
  });
  return must(allBest(tries, ({ lines }) => -lines.filter(([from, to]) => from === to).length)[0]);
}

/** None where a column would have a single face. */
export function dealMatching(deck: Deck, part: readonly Pair[]): Matching[] {
  const pairs = distinctPairs(part);
  if (Math.min(promptsOf(pairs).length, answersOf(pairs).length) < 2) return [];
  const inOrder = evenParts(pairs, anyWider(pairs.flat(), 40) || anyToCount(pairs.flat()) ? 6 : 10);
  // A deck that is sorted by its answers would give one sheet all the Bs.
  const spread = inOrder.map((_, sheet) => pairs.filter((_, at) => at % inOrder.length === sheet));
  const variety = (sheets: Pair[][]) =>
    sum(sheets.map((sheet) => promptsOf(sheet).length + answersOf(sheet).length));
  return (variety(spread) > variety(inOrder) ? spread : inOrder).map((sheet) =>
    matchingOf(sheet, deck),
  );
}

export interface Blank {
  prompt: string;
  /** Any of them is right. */
  answers: string[];
  /** The answer with a piece left out, which the pupil completes. */
  gap?: string | undefined;
  /** To write on. With none given, the blank is short and takes half of the page's width. */
  lines?: number;
}

export const LINE_GAP = 9;

/** Nobody writes a picture or a gap: its pair's words are written, or else the prompt's name. */
function written([a, b]: Pair, lang: Lang): Pair[] {
  if (isText(b) && !hasGap(b)) return [[a, b]];
  return isText(a)
    ? [[b, a]]
    : namesOf(a, lang)
        .slice(0, 1)
        .map((name) => [a, name]);
}

export const canBeWritten = (pair: Pair, lang: Lang): boolean => written(pair, lang).length > 0;

/** `__-la` may be many words, so it stands under its picture where there is one. */
function withGaps(blanks: Blank[], part: readonly Pair[], lang: Lang): Blank[] {
  const pictures = picturesFor(
    blanks.map(({ answers: [word = ''] }) => [word, word]),
    lang,
  );
  return blanks.map((blank, at) => {
    const { prompt, answers } = blank;
    const picture = pictures[at];
    return picture && answers.length === 1 && pieceMissing(prompt, must(answers[0]))
      ? { answers, prompt: picture, gap: prompt }
      : { ...blank, gap: part.find(([a, b]) => a === prompt && hasGap(b))?.[1] };
  });
}

export function dealWriting(deck: Deck, part: readonly Pair[], lang: Lang): Blank[][] {
  const all = deck.pairs.flatMap((pair) => written(pair, lang));
  const pairs = part.flatMap((pair) => written(pair, lang));
  const blanks = withGaps(
    promptsOf(pairs).map((prompt) => ({ prompt, answers: answersTo(prompt, all) })),
    part,
    lang,
  );
  const isLong = anyWider(pairs.flat(), 14);
  const ruled = (blank: Blank) => {
    // A line holds about 26 ems of handwriting.
    const lines = Math.min(6, Math.ceil(widthOf(joined(blank.answers)) / 26));
    return { ...blank, lines, height: heightOf(blank.prompt) + lines * LINE_GAP + 5 };
  };
  const sheets: Blank[][] = isLong
    ? byHeight(blanks.map(ruled))
    : evenParts(blanks, anyToCount(pairs.flat()) ? 8 : 12);
  const random = seededRandom(seedOf(pairs));
  return sheets.map((sheet) => shuffle(sheet, random));
}

type Fits = (prompt: string, answer: string) => boolean;

const wordsOf = (face: string, lang: Lang) => (isText(face) ? [face] : namesOf(face, lang));

/** Whether every pair is two words that rhyme. A pupil must be told so, since neither asks for the other. */
export function areRhymes(pairs: readonly Pair[], lang: Lang): boolean {
  const rhyme = (word: string) => rhymeOf(syllablesOf(word));
  const rhymes = (a: string, b: string) =>
    /^\p{L}{2,}$/u.test(b) && !plainWord(a).includes(plainWord(b)) && rhyme(a) === rhyme(b);
  return (
    lang === 'pt' &&
    pairs.every(([a, b]) =>
      wordsOf(a, lang).some((word) => wordsOf(b, lang).some((other) => rhymes(word, other))),
    )
  );
}

/** Whether a deck's name says a word of the exercise, as one made of its first words does. */
export function tellsAnswers(title: string, pairs: readonly Pair[], lang: Lang): boolean {
  const said = new Set(plainWord(title).split(/\P{L}+/u));
  const words = pairs.flat().flatMap((face) => wordsOf(face, lang));
  return words.some((word) => word.length > 2 && said.has(plainWord(word)));
}

/** What all of these blanks ask for. */
export function taskOf(blanks: readonly Blank[], lang: Lang) {
  if (blanks.every(({ prompt, gap }) => hasGap(gap ?? prompt))) return 'gap';
  const ofWord =
    (fits: Fits): Fits =>
    (a, b) =>
      wordsOf(a, lang).some((word) => fits(plainWord(word), plainWord(b)));
  const isSame = ofWord((word, answer) => word === answer);
  const isStart = (word: string, answer: string) => syllablesOf(word)[0] === answer;
  const tests = [
    ['dictation', (a, b) => kindOfFace(a) === 'sound' && isSame(a, b)],
    ['copy', (a, b) => a === b],
    ['lower', (a, b) => a.toLowerCase() === b],
    ['upper', (a, b) => a.toUpperCase() === b],
    ['name', (a, b) => !isText(a) && isSame(a, b)],
    ['initial', ofWord((word, answer) => word[0] === answer)],
    ['start', ofWord(isStart)],
    ['syllables', ofWord((word, answer) => word === answer.replaceAll('-', ''))],
    ['rhyme', (a, b) => areRhymes([[a, b]], lang)],
  ] as const satisfies [string, Fits][];
  const fitting = tests.find(([, test]) =>
    blanks.every(({ prompt, answers }) => answers.some((answer) => test(prompt, answer))),
  );
  return fitting?.[0] ?? 'answer';
}

export interface Choosing {
  prompt: string;
  choices: string[];
  right: number;
  /** Whether the choices stand under the prompt, and not beside it. */
  isStacked: boolean;
  height: number;
}

/** Those cards that have a wrong answer to offer, which may come from anywhere in the deck. */
export function dealChoosing(deck: Deck, part: readonly Pair[]): Choosing[][] {
  const random = seededRandom(seedOf(part));
  const quiz = dealQuiz(deck, part, { rows: 1, cols: part.length }, random);
  if (!quiz) return [];
  const perPage = anyToCount(part.flat()) ? 5 : 10;
  const questions = distinctPairs(part)
    .map((pair) => placeIn(quiz.pairs, pair))
    .filter((place) => place >= 0)
    .map((place): Choosing => {
      const { prompt, choices, right } = questionAt(quiz, place);
      const isStacked =
        anyWider([prompt], 24) || anyWider(choices, 12) || choices.length > USUAL_CHOICES;
      const height = isStacked
        ? 5 + sum([prompt, ...choices].map(heightOf))
        : Math.floor(BODY.height / perPage);
      return { prompt, choices, right, isStacked, height };
    });
  const sheets = questions.some(({ isStacked }) => isStacked)
    ? byHeight(questions)
    : evenParts(questions, perPage);
  // A test keeps its author's order. In a list, the order may tell the answers: 1, 2, 3.
  return deck.wrong ? sheets : sheets.map((sheet) => shuffle(sheet, random));
}
