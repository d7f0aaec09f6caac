import type { Deck, Pair, PairSide } from '../../core/deck.ts';
import { kindOfFace, pictureKey } from '../../core/faces.ts';
import type { Size } from '../../core/grid.ts';
import { type Extras, extrasFor } from '../../core/media.ts';
import { nameKey } from '../../core/names.ts';
import {
  distinctPairs,
  hasTwoSides,
  linkedGroups,
  pairKey,
  shuffledAfter,
} from '../../core/pairs.ts';
import { MOST_CHOICES, type Question, USUAL_CHOICES } from '../../core/question.ts';
import { type Random, shuffle } from '../../core/random.ts';
import { must } from '../../core/result.ts';

/** What Velha de perguntas adds to a board. */
export interface Quiz extends Extras {
  /** In the order in which they are asked. After the last comes the first again. */
  pairs: Pair[];
  /** The side of each pair that is asked. Its other side is the answer. */
  asks: 0 | 1;
  /** For each pair, the answers on offer: another's by its index, and past those one of `others`. Its own is among them. */
  choices: number[][];
  /** Wrong choices that are no dealt pair's answer. */
  others?: string[] | undefined;
}

export const MIN_QUESTIONS = 2;

/** A record holds its questions, so a longer deck is sampled. A large board gets two for each cell. */
const USUAL_QUESTIONS = 100;

const keyOf = (face: string): string => nameKey(pictureKey(face));

/** For each face of a deck, those that it pairs with, and a number that it shares with all that those lead to. */
function kinshipIn(pairs: readonly Pair[]) {
  const keyed = pairs.map(([a, b]): Pair => [keyOf(a), keyOf(b)]);
  const direct = new Set(keyed.flatMap(([a, b]) => [pairKey([a, b]), pairKey([b, a])]));
  const groups = new Map(
    linkedGroups(keyed).flatMap((group, at) => group.flat().map((face) => [face, at])),
  );
  return {
    arePaired: (a: string, b: string) => a === b || direct.has(pairKey([a, b])),
    areLinked: (a: string, b: string) => groups.get(a) === groups.get(b),
  };
}

/** A sound is for listening to, so it is what is asked. */
const sideToAsk = (pairs: readonly Pair[], wanted: PairSide = 0): PairSide => {
  const sounds = (side: 0 | 1) => pairs.filter((pair) => kindOfFace(pair[side]) === 'sound').length;
  return sounds(1) === sounds(0) ? wanted : sounds(1) > sounds(0) ? 1 : 0;
};

const isNumber = (face: string): boolean =>
  /^[-−+]?(?:R?\$ ?|€ ?)?\d[\d.,/: ]*(?:%|°[CF]?| ?[a-zµ²³]{1,3})?$/.test(face);

const looksOf = (face: string): string => (isNumber(face) ? 'number' : kindOfFace(face));

/** The same number with other last digits, for a deck that has too few of its own. */
const nearNumbers = (answer: string, random: Random): string[] =>
  shuffle([-3, -2, -1, 1, 2, 3, 4], random).flatMap((step) => {
    const [, before = '', digits = '', after = ''] = /^(.*?)(\d{1,9})(\D*)$/.exec(answer) ?? [];
    const near = Number(digits) + step;
    return near > 0
      ? before + `${near}`.padStart(/[.,:]$/.test(before) ? digits.length : 0, '0') + after
      : [];
  });

interface Asked {
  pair: Pair;
  answer: string;
  looks: string;
  wrong: string[];
  group: string | null;
  keys: { prompt: string; answer: string };
}

/** Wrong choices for a card that has none: answers that look like its own, from its own group first. */
function lookAlikes(
  card: Asked,
  pool: readonly Asked[],
  kin: ReturnType<typeof kinshipIn>,
  random: Random,
): string[] {
  const { prompt } = card.keys;
  const wrong = pool.filter(({ keys }) => !kin.arePaired(prompt, keys.answer));
  // A synonym's other translation may well be right too, so it is offered only for want of any other.
  const unrelated = wrong.filter(({ keys }) => !kin.areLinked(prompt, keys.answer));
  const usable = shuffle(unrelated.length > 0 ? unrelated : wrong, random);
  const { looks } = card;
  const alike = usable.filter((other) => other.looks === looks);
  const ranked = [
    ...[...alike.filter(({ group }) => group === card.group), ...alike].map(({ answer }) => answer),
    ...(looks === 'number' ? nearNumbers(card.answer, random) : []).filter(
      (near) => !kin.arePaired(prompt, keyOf(near)),
    ),
  ];
  return ranked.length > 0 ? ranked : usable.map(({ answer }) => answer);
}

/** The first so many that differ from each other and from the answer. */
function distinctChoices(answer: string, faces: readonly string[], count: number): string[] {
  const taken = new Map([[keyOf(answer), answer]]);
  for (const face of faces)
    if (taken.size < count && !taken.has(keyOf(face))) taken.set(keyOf(face), face);
  return [...taken.values()].slice(1);
}

/** Null when too few cards have a wrong answer to offer. */
export function dealQuiz(
  deck: Deck,
  first: readonly Pair[],
  { rows, cols }: Size,
  random: Random,
  wanted?: PairSide,
): Quiz | null {
  const asks = deck.wrong?.some(({ length }) => length > 0) ? 0 : sideToAsk(deck.pairs, wanted);
  const kin = kinshipIn(deck.pairs);
  const all = new Map(
    deck.pairs.map((pair, at): [string, Asked] => {
      const answer = must(pair[1 - asks]);
      const keys = { prompt: keyOf(pair[asks]), answer: keyOf(answer) };
      return [
        pairKey(pair),
        {
          pair,
          answer,
          keys,
          looks: looksOf(answer),
          wrong: deck.wrong?.[at] ?? [],
          group: deck.groups?.[at] ?? null,
        },
      ];
    }),
  );
  // Among questions, a card that pairs with itself would show its own answer.
  const askable = hasTwoSides(deck.pairs) ? ([a, b]: Pair) => a !== b : () => true;
  const sample = distinctPairs(shuffledAfter(first, deck.pairs, random))
    .filter(askable)
    .flatMap((pair) => all.get(pairKey(pair)) ?? [])
    .slice(0, Math.max(USUAL_QUESTIONS, 2 * rows * cols));

  const cards = sample
    .map((card) => {
      const own = distinctChoices(card.answer, card.wrong, MOST_CHOICES);
      if (own.length > 0) return { ...card, wrong: own };
      const fellows = card.group
        ? [...all.values()].filter(({ group }) => group === card.group).slice(0, USUAL_QUESTIONS)
        : [];
      return {
        ...card,
        wrong: distinctChoices(
          card.answer,
          lookAlikes(card, [...sample, ...fellows], kin, random),
          USUAL_CHOICES,
        ),
      };
    })
    .filter(({ wrong }) => wrong.length > 0);

  const quiz = quizOf(cards, asks, (choices) => shuffle(choices, random));
  return isWholeQuiz(quiz)
    ? { ...quiz, ...extrasFor([...quiz.pairs, quiz.others ?? []], deck) }
    : null;
}

/** `arrange` puts a question's choices in order. It gets the right one first. */
export function quizOf(
  questions: readonly { pair: Pair; wrong: string[] }[],
  asks: 0 | 1,
  arrange: (choices: number[], question: number) => number[],
): Quiz {
  const pairs = questions.map(({ pair }) => pair);
  const answers = pairs.map((pair) => must(pair[1 - asks]));
  const others = [...new Set(questions.flatMap(({ wrong }) => wrong))].filter(
    (face) => !answers.includes(face),
  );
  const offered = [...answers, ...others];
  const choices = questions.map(({ wrong }, own) =>
    arrange([own, ...wrong.map((face) => offered.indexOf(face))], own),
  );
  return { pairs, asks, choices, ...(others.length > 0 && { others }) };
}

const choiceAt = ({ pairs, asks, others = [] }: Quiz, at: number): string =>
  must(pairs[at]?.[1 - asks] ?? others[at - pairs.length]);

/** The deck that a quiz's own cards make, with the choices that no other card could give again. */
export function deckOfQuiz(quiz: Quiz): Deck {
  const { pairs, choices, others } = quiz;
  const wrong = choices.map((offered, own) =>
    offered.filter((at) => at !== own).map((at) => choiceAt(quiz, at)),
  );
  return {
    name: '',
    pairs,
    ...(others && quiz.asks === 0 && { wrong }),
    ...extrasFor([...pairs, others ?? []], quiz),
  };
}

export const isWholeQuiz = ({ pairs, choices, others = [] }: Quiz): boolean =>
  pairs.length >= MIN_QUESTIONS &&
  choices.length === pairs.length &&
  choices.every(
    (offered, own) =>
      offered.length > 1 &&
      offered.length <= MOST_CHOICES &&
      new Set(offered).size === offered.length &&
      offered.includes(own) &&
      offered.every((at) => at < pairs.length + others.length),
  );

/** The question that follows so many. When a card comes again, its answer is in another place. */
export function questionAt(quiz: Quiz, asked: number): Question & { pair: Pair; right: number } {
  const { pairs, asks, choices } = quiz;
  const own = asked % pairs.length;
  const dealt = must(choices[own]);
  const shift = Math.floor(asked / pairs.length) % dealt.length;
  const offered = [...dealt.slice(shift), ...dealt.slice(0, shift)];
  const pair = must(pairs[own]);
  return {
    pair,
    prompt: pair[asks],
    choices: offered.map((at) => choiceAt(quiz, at)),
    right: offered.indexOf(own),
  };
}
