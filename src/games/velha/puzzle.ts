import type { Rules, Seat, Try } from '../../core/game.ts';
import { fail, must, ok } from '../../core/result.ts';
import type { VelhaEvent, VelhaParts, VelhaSetup } from './rules.ts';
import { statesOf } from './rules.ts';

/**
 * Adds "win in so many moves" to the rules. The deal holds every solution, so a replay needs no
 * solver. Any other cell costs a miss and leaves the board as it was.
 */
export const withPuzzles = (plain: Rules<VelhaParts>): Rules<VelhaParts> => ({
  ...plain,

  deal(options, random) {
    const { solutions } = options;
    const dealt = plain.deal(options, random);
    return dealt.ok && solutions ? ok({ ...dealt.value, solutions }) : dealt;
  },

  start: (setup) => ({
    ...plain.start(setup),
    ...(setup.solutions && { puzzle: { solutions: setup.solutions, tried: [] } }),
  }),

  play(state, cell) {
    const { puzzle, moves, turn: seat } = state;
    const played = plain.play(state, cell);
    if (!puzzle || !played.ok) return played;
    if (puzzle.tried.includes(cell)) return fail({ code: 'cell-tried', cell });
    const solutions = puzzle.solutions.filter((cells) => cells[moves] === cell);
    if (solutions.length > 0)
      return ok({
        ...played.value,
        state: { ...played.value.state, puzzle: { solutions, tried: [] } },
      });
    return ok({
      state: { ...state, puzzle: { ...puzzle, tried: [...puzzle.tried, cell] } },
      events: [{ type: 'miss', seat, cell }],
    });
  },

  // Nobody wins a puzzle that is given up.
  forfeit: (state, seats) =>
    state.puzzle
      ? { ...state, outcome: { result: 'loss', winner: null } }
      : plain.forfeit(state, seats),

  view(state) {
    const view = plain.view(state);
    if (!state.puzzle) return view;
    const { solutions, tried } = state.puzzle;
    const solution = must(solutions[0]);

    return {
      ...view,
      legal: view.legal.filter((cell) => !tried.includes(cell)),
      puzzle: {
        moves: Math.ceil(solution.length / 2),
        left: Math.ceil(solution.length / 2) - Math.ceil(view.moves / 2),
        tried,
        solution,
      },
    };
  },
});

/** Whether X is to move, and each solution is a win for X in as many moves as the others. */
export function isWholePuzzle(setup: VelhaSetup): boolean {
  const { solutions, opening = [], quiz } = setup;
  if (!solutions) return true;
  const wins = (cells: number[]) =>
    cells.length === solutions[0]?.length &&
    statesOf(setup, cells)[cells.length]?.outcome?.winner === 0;
  return !quiz && opening.length % 2 === 0 && solutions.length > 0 && solutions.every(wins);
}

export const puzzleTries = (
  { solutions }: VelhaSetup,
  events: readonly VelhaEvent[],
  own: Seat,
): Try[] =>
  events
    .filter(({ seat }) => solutions && seat === own)
    .map(({ type }) => (type === 'miss' ? 'fault' : 'good'));
