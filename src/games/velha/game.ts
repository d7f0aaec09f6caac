import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { hasNumpad } from '../../core/grid.ts';
import { extrasFor } from '../../core/media.ts';
import { Count, EXTRAS, PairSchema } from '../../core/schemas.ts';
import { checkShape } from './board.ts';
import { isWholeQuiz, timeToRead } from './questions.ts';
import { quizLesson, velhaWithQuestions } from './quiz.ts';
import type { VelhaParts } from './rules.ts';

const QuizSchema = v.pipe(
  v.object({
    pairs: v.array(PairSchema),
    asks: v.picklist([0, 1]),
    choices: v.array(v.array(Count)),
    ...EXTRAS,
  }),
  v.check((quiz) => isWholeQuiz(quiz)),
);

export const velhaGame: Game<VelhaParts> = {
  rules: velhaWithQuestions,
  mind: async () => (await import('./coach.ts')).mind,
  searches: (board, level = 'hard') => level === 'hard' && !hasNumpad(board),
  mostSeats: 2,
  undoes: ({ quiz }) => !quiz,
  hints: ({ quiz }) => !quiz?.asking,
  setupSchema: v.pipe(
    v.object({
      rows: Count,
      cols: Count,
      line: Count,
      exact: v.optional(v.literal(true)),
      quiz: v.optional(QuizSchema),
    }),
    v.check((shape) => checkShape(shape).ok),
  ),
  seatsOf: () => 2,
  deckOf: ({ deck }) => deck ?? null,
  optionsOf: ({ quiz, ...shape }) =>
    quiz
      ? { ...shape, deck: { name: '', pairs: quiz.pairs, ...extrasFor(quiz.pairs, quiz) } }
      : shape,
  lessonOf: quizLesson,
  favouring: (options, first) => ({ ...options, first }),
  isShrunk: () => false,
  modeOf: ({ quiz }) => (quiz ? 'quiz' : null),
  unranked: ({ quiz }) => (quiz ? 'quiz' : null),
  cellsLeft: () => 1,
  pauseBefore({ quiz }) {
    const shown = quiz?.asking ?? quiz?.missed;
    return quiz ? timeToRead(shown) : 0;
  },
  scoresOf: () => null,
  movesOf: (seat, moves) => Math.ceil((moves - seat) / 2),
};
