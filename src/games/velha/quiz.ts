import type { Lesson, Rules, Seat } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { mediaShown } from '../../core/media.ts';
import { fail, must, ok } from '../../core/result.ts';
import { other } from './board.ts';
import { choiceCell, dealQuiz, MIN_QUESTIONS, questionAt } from './questions.ts';
import type { QuizState, VelhaEvent, VelhaParts, VelhaSetup, VelhaState } from './rules.ts';
import { velha } from './rules.ts';

function answer(
  state: VelhaState,
  quiz: QuizState,
  asked: Cell,
  picked: Cell,
): ReturnType<Rules<VelhaParts>['play']> {
  const { prompt, choices, right } = questionAt(quiz.dealt, state.moves);
  const chosen = picked - choiceCell(state.board, 0);
  const given = choices[chosen];
  if (given === undefined) return fail({ code: 'answer-first' });
  const { turn: seat } = state;
  const correction = { prompt, choices, given, right: must(choices[right]) };
  const event: VelhaEvent = { type: 'answer', seat, ok: chosen === right, ...correction };
  if (!event.ok) {
    const next = { ...state, moves: state.moves + 1, turn: other(seat) };
    return ok({
      state: { ...next, quiz: { ...quiz, cell: null, missed: correction } },
      events: [event],
    });
  }
  const marked = velha.play(state, asked);
  if (!marked.ok) return marked;
  return ok({
    state: { ...marked.value.state, quiz: { ...quiz, cell: null } },
    events: [event, ...marked.value.events],
  });
}

/** Tic-tac-toe in which, given a deck, a cell is taken only by answering one of its cards. */
export const velhaWithQuestions: Rules<VelhaParts> = {
  ...velha,

  deal(options, random) {
    const shape = velha.deal(options, random);
    if (!shape.ok || !options.deck) return shape;
    const quiz = dealQuiz(options.deck, options.first ?? [], options, random);
    return quiz ? ok({ ...shape.value, quiz }) : fail({ code: 'no-questions', min: MIN_QUESTIONS });
  },

  start: (setup) => ({
    ...velha.start(setup),
    ...(setup.quiz && { quiz: { dealt: setup.quiz, cell: null, missed: null } }),
  }),

  play(state, cell) {
    const { quiz } = state;
    if (quiz && quiz.cell !== null && !state.outcome) return answer(state, quiz, quiz.cell, cell);
    const marked = velha.play(state, cell);
    if (!quiz || !marked.ok) return marked;
    const { pair: _, ...question } = questionAt(quiz.dealt, state.moves);
    return ok({
      state: { ...state, quiz: { ...quiz, cell, missed: null } },
      events: [{ type: 'ask', seat: state.turn, cell, ...question }],
    });
  },

  view(state) {
    const view = velha.view(state);
    if (!state.quiz) return view;
    const { dealt, cell, missed } = state.quiz;
    const { prompt, choices } = questionAt(dealt, state.moves);
    const asking = cell === null || state.outcome ? null : { cell, prompt, choices };
    const shown = asking ?? missed;
    return {
      ...view,
      ...(asking && { legal: choices.map((_, choice) => choiceCell(view, choice)) }),
      ...mediaShown(dealt, shown ? [shown.prompt, ...shown.choices] : []),
      quiz: { asking, missed: state.outcome ? null : missed },
    };
  },
};

export function quizLesson(
  { quiz }: VelhaSetup,
  events: readonly VelhaEvent[],
  seats: readonly Seat[],
): Lesson {
  if (!quiz) return { seen: [], misses: [] };
  const answers = events
    .filter((event) => event.type === 'answer')
    .map((event, asked) => ({ ...event, pair: questionAt(quiz, asked).pair }))
    .filter(({ seat }) => seats.includes(seat));
  return {
    seen: answers.map(({ pair }) => pair),
    misses: answers.filter(({ ok }) => !ok).map(({ pair, given }) => ({ pair, took: given })),
  };
}
