import type { Pair } from '../core/deck.ts';
import { chunks, compareText, range } from '../core/lists.ts';
import { pick, seededRandom, shuffle } from '../core/random.ts';
import { answersOf, answersTo, codeOf, evenParts, PART, promptsOf, seedOf } from './deck.ts';

export interface Call {
  prompt: string;
  /** A card marks every one of these that it has. */
  answers: string[];
}

/** All that its cards and its draws follow from. */
export interface Bingo {
  code: string;
  calls: Call[];
}

export const FEWEST_CALLS = 4;

/** With so many answers, no two cards of the largest class are the same. */
export const ENOUGH_ANSWERS = 9;

/** By the fewest answers that each is used for. A card holds about half of a small deck, which gives the most different cards. */
const SHAPES = [
  { from: 14, rows: 3, cols: 3 },
  { from: 10, rows: 3, cols: 2 },
  { from: 8, rows: 2, cols: 2 },
  { from: 5, rows: 3, cols: 1 },
];

export const squaresOf = ({ calls }: Bingo): string[] => [
  ...new Set(calls.flatMap(({ answers }) => answers)),
];

export const shapeOf = (bingo: Bingo): { rows: number; cols: number } =>
  SHAPES.find(({ from }) => squaresOf(bingo).length >= from) ?? { rows: 2, cols: 1 };

/** The same squares in other places win together, so they count as one card. */
export function possibleCards(bingo: Bingo): number {
  const [{ rows, cols }, { length }] = [shapeOf(bingo), squaresOf(bingo)];
  return range(rows * cols).reduce((ways, taken) => (ways * (length - taken)) / (taken + 1), 1);
}

/** The answers of each bingo that a deck makes. */
export const bingoParts = (pairs: readonly Pair[]): string[][] => evenParts(answersOf(pairs), PART);

/** Null with too few calls. Of the prompts that share an answer one is called, so that no call is idle. */
export function dealBingo(all: readonly Pair[], squares: readonly string[]): Bingo | null {
  // Sorted, so that moving a row changes no card.
  const pairs = all
    .filter(([, answer]) => squares.includes(answer))
    .sort((a, b) => compareText(seedOf([a]), seedOf([b])));
  const random = seededRandom(seedOf(pairs));
  const calls: Call[] = [];
  for (const square of answersOf(pairs)) {
    if (calls.some(({ answers }) => answers.includes(square))) continue;
    const prompt = pick(promptsOf(pairs.filter(([, answer]) => answer === square)), random);
    calls.push({ prompt, answers: answersTo(prompt, pairs) });
  }
  const code = codeOf(calls.map(({ prompt, answers }) => [prompt, ...answers]));
  return calls.length < FEWEST_CALLS ? null : { code, calls };
}

const contentOf = (card: readonly string[]): string => [...card].sort().join('\n');

/** Cards 1 to `count`, each the same however many are dealt. None repeats until all that are possible have come. */
export function cardsOf(bingo: Bingo, count: number): string[][] {
  const [{ rows, cols }, squares, possible] = [
    shapeOf(bingo),
    squaresOf(bingo),
    possibleCards(bingo),
  ];
  const random = seededRandom(`cards ${bingo.code}`);
  const cards: string[][] = [];
  const seen = new Set<string>();
  while (cards.length < count) {
    if (seen.size === possible) seen.clear();
    const card = shuffle(squares, random).slice(0, rows * cols);
    if (!seen.has(contentOf(card))) cards.push(card);
    seen.add(contentOf(card));
  }
  return cards;
}

export const repeatsAmong = (cards: readonly string[][]): number =>
  cards.length - new Set(cards.map(contentOf)).size;

/** The same cards serve for any number of rounds. Round 0 is the order on the printed key. */
export const drawOf = ({ code, calls }: Bingo, round: number): Call[] =>
  shuffle(calls, seededRandom(`draw ${code} ${round}`));

/** For each square, the number of the call that marks it; 0 if none of these does. */
export const callsFor = (card: readonly string[], calls: readonly Call[]): number[] =>
  card.map((square) => 1 + calls.findIndex(({ answers }) => answers.includes(square)));

export function checkCard(bingo: Bingo, card: readonly string[], called: readonly Call[]) {
  const { rows, cols } = shapeOf(bingo);
  const marks = callsFor(card, called).map(Boolean);
  const columns = range(cols).map((col) => range(rows).map((row) => marks[row * cols + col]));
  return {
    marks,
    missing: marks.filter((isMarked) => !isMarked).length,
    hasLine: [...chunks(marks, cols), ...columns].some(
      (line) => line.length > 2 && line.every(Boolean),
    ),
  };
}
