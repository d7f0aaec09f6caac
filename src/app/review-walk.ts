import { activityOf, type View } from '../activities/registry.ts';
import { moverOf } from '../core/game.ts';
import { type Cell, placeOf } from '../core/grid.ts';
import { clamp } from '../core/lists.ts';
import { must } from '../core/result.ts';
import { shapeOf } from '../games/velha/board.ts';
import { writeMoves } from '../games/velha/notation.ts';
import { marksIn, statesOf, type VelhaView, velha } from '../games/velha/rules.ts';
import type { Plan } from '../match/plan.ts';
import { type Player, peopleOf } from '../match/record.ts';
import type { Review } from '../match/review.ts';

/** Where a reader is in a review: at a move, and perhaps so many marks into the forced win that goes with it. */
export interface Spot {
  at: number;
  into?: number;
}

/** Whether a list of cells tells its match, as `analyze --moves` reads one. */
export const isListable = (view: View): view is View & VelhaView =>
  activityOf(view).alternates === true;

/** Whether it has a move list and a graph, as tic-tac-toe above 3x3 does. */
export const isCharted = ({ steps }: Review): boolean => steps[0]?.chance !== undefined;

export const listedMoves = ({ steps }: Review) =>
  steps.flatMap((step, at) =>
    marksIn(step.events).map((cell) => ({
      at,
      // Row and column, as the board's edge and every message have them.
      name: Object.values(placeOf(cell, step.view)).join(','),
      seat: moverOf(step) ?? 0,
      isSlip: step.slip !== null,
    })),
  );

const movesWith = ({ steps }: Review, has: 'slip' | 'win'): number[] =>
  steps.flatMap((step, at) => (step[has] ? at : []));

/** After the last comes the first. */
export function nextSlip(review: Review, spot: Spot): Spot | null {
  const slips = movesWith(review, 'slip');
  const at = slips.find((each) => each > spot.at) ?? slips[0];
  return at === undefined ? null : { at };
}

/** The start of the forced win at this move, or else of the next, or else of the last. */
export function winToShow(review: Review, spot: Spot): Spot | null {
  const wins = movesWith(review, 'win');
  const at = wins.find((each) => each >= spot.at) ?? wins.at(-1);
  return at === undefined ? null : { at, into: 1 };
}

/** So many moves on, along the match or along the win. Backing out of a win returns to the match. */
export function stepped({ steps }: Review, { at, into }: Spot, by: number): Spot {
  if (into === undefined) return { at: clamp(at + by, 0, steps.length - 1) };
  return into + by < 1
    ? { at }
    : { at, into: Math.min(into + by, must(steps[at]?.win).cells.length) };
}

/** Every mark up to a move, with those that the match began with. */
export function marksTo({ steps, final }: Review, at: number): Cell[] {
  const played = steps.slice(0, at + 1).flatMap(({ events }) => marksIn(events));
  return [...((isListable(final) && final.opening) || []), ...played];
}

export const allMoves = (review: Review): string =>
  writeMoves(marksTo(review, review.steps.length), review.final);

/** The marks before a forced win, and those of it that are showing. */
export function winAt(review: Review, { at, into }: Spot): { opening: Cell[]; shown: Cell[] } {
  const { cells, wasMissed } = must(review.steps[at]?.win);
  return { opening: marksTo(review, at - Number(wasMissed)), shown: cells.slice(0, into) };
}

/** The board at a spot, and in order the marks on it that were not played in the match. */
export function boardAt(review: Review, spot: Spot): { view: View; imagined: Cell[] } {
  const { view } = must(review.steps[spot.at]);
  if (spot.into === undefined || !isListable(view)) return { view, imagined: [] };
  const { opening, shown } = winAt(review, spot);
  const last = must(statesOf({ ...shapeOf(view), opening }, shown).at(-1));
  return {
    view: { ...view, ...velha.view(last) },
    imagined: shown,
  };
}

/** At a move that is faulted, play goes on from just before it. */
export const retries = ({ steps }: Review, { at, into }: Spot): boolean =>
  into === undefined && Boolean(steps[at]?.slip);

/** A new match from a spot, with Difícil in the place of anyone who is not here. Null where there is nothing left to play. */
export function branchAt(review: Review, spot: Spot): Plan | null {
  const { final, record } = review;
  if (!isListable(final) || !isCharted(review)) return null;
  const win = spot.into !== undefined && winAt(review, spot);
  const opening = win
    ? [...win.opening, ...win.shown]
    : marksTo(review, spot.at - Number(retries(review, spot)));
  const players = record.players.map(
    (player): Player =>
      player.kind === 'removed' || (player.kind === 'person' && player.guest)
        ? { kind: 'computer', level: 'hard' }
        : player,
  );
  const shape = shapeOf(final);
  const isOpen = !statesOf(shape, opening).at(-1)?.outcome;
  return isOpen && peopleOf(players).length > 0
    ? { game: 'velha', ...shape, opening, players, seed: null }
    : null;
}
