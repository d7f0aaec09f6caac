import * as v from 'valibot';
import { readingTime } from '../../core/faces.ts';
import type { Seat } from '../../core/game.ts';
import { centreOf } from '../../core/grid.ts';
import type { Question } from '../../core/question.ts';
import { must } from '../../core/result.ts';
import { Count, EXTRAS, Face, PairSchema } from '../../core/schemas.ts';
import { hasLadder } from '../../games/velha/board.ts';
import { velhaFeats } from '../../games/velha/feats.ts';
import type { Activity } from '../activity.ts';
import { activity as base, isPlayable, VELHA_SETUP } from '../velha/activity.ts';
import { quizNarrator, quizText } from './narrator.ts';
import { pack, unpack } from './packing.ts';
import { deckOfQuiz, isWholeQuiz, questionAt } from './questions.ts';
import { type QuizParts, quizRules } from './rules.ts';

/** Beyond reading a question or its right answer, there is time to think about it. */
const timeToRead = (question?: Question | null): number =>
  question ? readingTime([question.prompt, ...question.choices]) + 1500 : readingTime([]);

const answersIn = (events: readonly QuizParts['event'][], seats: readonly Seat[]) =>
  events
    .filter((event) => event.type === 'answer')
    .map((event, asked) => ({ ...event, asked }))
    .filter(({ seat }) => seats.includes(seat));

export const activity: Activity<QuizParts> = {
  rules: quizRules,
  mind: async () => (await import('./coach.ts')).mind,
  searches: must(base.searches),
  narrator: quizNarrator,

  record: {
    isIt: ({ deck, quiz }) => deck ?? quiz,
    schema: v.pipe(
      v.object({
        ...VELHA_SETUP,
        solutions: v.optional(v.never()),
        quiz: v.pipe(
          v.object({
            pairs: v.array(PairSchema),
            asks: v.picklist([0, 1]),
            choices: v.array(v.array(Count)),
            others: v.optional(v.array(Face)),
            ...EXTRAS,
          }),
          v.check((quiz) => isWholeQuiz(quiz)),
        ),
      }),
      v.check((setup) => isPlayable(setup)),
    ),
    seatsOf: () => 2,
    optionsOf: ({ quiz, ...shape }) => ({
      ...shape,
      deck: deckOfQuiz(quiz),
    }),
    featsOf: (setup, events, seat) => ({
      answers: answersIn(events, [seat]).filter(({ ok }) => ok).length,
      ...velhaFeats(
        setup,
        events.filter((event) => event.type === 'mark'),
        seat,
      ),
    }),
  },

  boards: {
    offered: (way) => base.boards.offered(way).filter(({ rows }) => way !== 'class' || rows <= 5),
    hasLadder,
    optionsFor: (choices) => ({ ...base.boards.optionsFor(choices), deck: choices.deck }),
  },

  teaching: {
    deckOf: ({ deck }) => deck,
    lessonOf({ quiz }, events, seats) {
      const answers = answersIn(events, seats).map((each) => ({
        ...each,
        pair: questionAt(quiz, each.asked).pair,
      }));
      return {
        seen: answers.map(({ pair }) => pair),
        misses: answers.filter(({ ok }) => !ok).map(({ pair, given }) => ({ pair, took: given })),
      };
    },
    recalledIn: ({ quiz }, events) =>
      answersIn(events, [0, 1]).map(({ asked, seat, ok }) => ({
        ...{
          move: asked,
          seat,
          pair: questionAt(quiz, asked).pair,
          asks: quiz.asks,
          how: 'chosen',
        },
        // Once the questions come round again, their answers have just been seen.
        result: !ok ? 'wrong' : asked < quiz.pairs.length ? 'right' : 'none',
      })),
    gradeOf(_, events, seats) {
      const answers = answersIn(events, seats);
      return {
        moves: answers.length,
        right: answers.filter(({ ok }) => ok).length,
        outOf: answers.length,
      };
    },
    favouring: (options, first) => ({ ...options, first }),
    pack,
    unpack,
    words: quizText,
  },

  pace: {
    firstCursor: centreOf,
    pauseBefore: ({ asking, correction }) => timeToRead(asking ?? correction),
    missTime: (event) => (event.type === 'answer' && !event.ok ? timeToRead(event) : null),
    withMissDown: (view) => (view.correction ? { ...view, correction: null } : view),
  },
};
