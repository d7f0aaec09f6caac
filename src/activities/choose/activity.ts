import * as v from 'valibot';
import { codePoints, textOfPoints } from '../../core/clean-text.ts';
import type { Deck } from '../../core/deck.ts';
import type { Rules } from '../../core/game.ts';
import { extrasFor } from '../../core/media.ts';
import { placeIn } from '../../core/pairs.ts';
import { choiceCell, MOST_CHOICES } from '../../core/question.ts';
import { shuffle } from '../../core/random.ts';
import { fail, must, ok } from '../../core/result.ts';
import { Face } from '../../core/schemas.ts';
import { translated } from '../../text/translated.ts';
import type { Activity } from '../activity.ts';
import { dealQuiz, MIN_QUESTIONS, questionAt } from '../quiz/questions.ts';
import { roundNarrator } from '../round/narrator.ts';
import {
  isWholeRound,
  packCards,
  ROUND_SETUP,
  roundBoards,
  roundMind,
  roundPace,
  roundRecord,
  roundTeaching,
  unpackCards,
} from '../round/parts.ts';
import type { RoundParts, RoundSetup, RoundState, RoundView } from '../round/rules.ts';
import {
  answered,
  cardInPlay,
  cardsOffered,
  facesAt,
  isRoundSize,
  roundOf,
  roundRules,
  roundView,
} from '../round/rules.ts';

interface ChooseSetup extends RoundSetup {
  /** For each card, the faces on offer. Its answer is among them. */
  choices: string[][];
}

type ChooseParts = RoundParts<ChooseSetup, RoundView>;

const chooseText = translated(
  {
    task: 'Escolha o par de cada carta.',
    touch: 'Toque na resposta.',
    rules: 'Veja a carta e escolha o par dela. Se você errar, vê qual era.',
    why: 'Uma carta por vez, com respostas para escolher. Quem erra vê a certa.',
    right: 'Acertos',
  },
  {
    task: 'Choose the pair of each card.',
    touch: 'Tap the answer.',
    rules: 'See the card and choose its pair. If you miss, you see which it was.',
    why: 'One card at a time, with answers to choose from. A miss shows the right one.',
    right: 'Right',
  },
);

function choicesNow(state: RoundState<ChooseSetup>): string[] {
  const card = cardInPlay(state);
  return card === null ? [] : must(state.setup.choices[card]);
}

const rules: Rules<ChooseParts> = {
  ...roundRules,
  hasNoHints: true,
  deal(options, random) {
    if (!isRoundSize(options)) return fail({ code: 'bad-round' });
    const { deck, only, cols } = options;
    const offered = cardsOffered(options, random).slice(0, cols);
    const cards = ([0, 1] as const).flatMap((side) => {
      const first = offered.filter(({ asks }) => asks === side).map(({ pair }) => pair);
      const quiz = first.length > 0 ? dealQuiz(deck, first, options, random, side) : null;
      return (quiz?.pairs ?? []).flatMap((pair, at) =>
        only && placeIn(first, pair) < 0
          ? []
          : { pair, asks: must(quiz).asks, choices: questionAt(must(quiz), at).choices },
      );
    });
    const dealt = shuffle(cards.slice(0, cols), random);
    if (dealt.length === 0) return fail({ code: 'no-questions', min: MIN_QUESTIONS });
    const choices = dealt.map((card) => card.choices);
    const round = roundOf(dealt);
    return ok({
      ...round,
      round: 'choose',
      choices,
      ...extrasFor([...round.pairs, ...choices], deck),
    });
  },
  play(state, cell) {
    if (state.outcome) return fail({ code: 'match-over' });
    const choices = choicesNow(state);
    const given = choices[cell - choiceCell(state.setup, 0)];
    if (given === undefined) return fail({ code: 'answer-first' });
    const isRight = given === facesAt(state.setup, must(cardInPlay(state)))[1];
    // Picking the answer that was just shown would teach nothing, so a card has one try.
    return answered(state, { choices, given, ok: isRight }, 1);
  },
  view(state) {
    const [cell, choices] = [cardInPlay(state), choicesNow(state)];
    return {
      ...roundView(state, choices),
      legal: choices.map((_, choice) => choiceCell(state.setup, choice)),
      asking: cell === null ? null : { cell, prompt: facesAt(state.setup, cell)[0], choices },
    };
  },
};

/** What a choice is counted among. One that was made up, such as a near number, comes after them. */
const facesOf = (deck: Deck): string[] => [...deck.pairs, ...(deck.wrong ?? [])].flat();

export const activity: Activity<ChooseParts> = {
  rules,
  mind: roundMind,
  boards: roundBoards('choose', ({ pairs }) => pairs.filter(([a, b]) => a !== b)),
  pace: roundPace,
  narrator: roundNarrator(chooseText),
  record: {
    ...roundRecord('choose'),
    schema: v.pipe(
      v.object({ ...ROUND_SETUP, round: v.literal('choose'), choices: v.array(v.array(Face)) }),
      v.check(
        (setup) =>
          isWholeRound(setup, setup.choices) &&
          setup.choices.every(
            (choices, card) =>
              choices.length > 1 &&
              choices.length <= MOST_CHOICES &&
              new Set(choices).size === choices.length &&
              choices.includes(facesAt(setup, card)[1]),
          ),
      ),
    ),
  },
  teaching: {
    ...roundTeaching('chosen'),
    words: chooseText,
    pack(setup, deck) {
      const known = facesOf(deck);
      const madeUp = setup.choices.flat().filter((face) => !known.includes(face));
      const all = [...known, ...madeUp];
      return [
        ...packCards(setup, deck),
        setup.choices.map(({ length }) => length),
        setup.choices.flat().map((face) => all.indexOf(face)),
        codePoints(madeUp.join('\n')),
      ];
    },
    unpack(lists, deck) {
      const [counts = [], places = [], letters = []] = lists.slice(2);
      const all = [...facesOf(deck), ...textOfPoints(letters).split('\n')];
      const faces = places.map((place) => must(all[place]));
      const choices = counts.map((count) => faces.splice(0, count));
      return { ...roundOf(unpackCards(lists, deck)), round: 'choose', choices };
    },
  },
};
