import type { Cell } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import { clamp } from '../core/lists.ts';
import { must } from '../core/result.ts';
import type { View } from '../games/registry.ts';
import { shapeOf } from '../games/velha/board.ts';
import { moveName, writeMoves } from '../games/velha/notation.ts';
import { marksIn, statesOf, velha } from '../games/velha/rules.ts';
import type { Plan } from '../match/plan.ts';
import type { Player } from '../match/record.ts';
import { peopleOf } from '../match/record.ts';
import type { Review } from '../match/review.ts';
import { markOf } from '../text/common.ts';
import { reviewText } from '../text/review.ts';
import { placeName } from './labels.ts';
import { moverOf } from './review.ts';

/** Where a reader is in a review: at a move, and perhaps so many marks into the forced win that goes with it. */
export interface Spot {
  at: number;
  into?: number;
}

/** Whether it has a move list and a graph, as tic-tac-toe above 3x3 does. */
export const isCharted = ({ steps }: Review): boolean => steps[0]?.chance !== undefined;

/** For a screen whose board can show letters, so that every sentence names cells as the list does. */
export const lettered = (review: Review): Review =>
  isCharted(review) || review.steps.some(({ win }) => win)
    ? {
        ...review,
        steps: review.steps.map((step) => ({ ...step, view: { ...step.view, lettered: true } })),
      }
    : review;

export const listedMoves = ({ steps }: Review) =>
  steps.flatMap((step, at) =>
    marksIn(step.events).map((cell) => ({
      at,
      name: moveName(cell, step.view),
      seat: moverOf(step) ?? 0,
      isSlip: step.slip !== null,
    })),
  );

/** The next move that `has` something, going round to the first. */
function nextWith({ steps }: Review, from: number, has: 'slip' | 'win'): number | undefined {
  const found = steps.flatMap((step, at) => (step[has] ? at : []));
  return found.find((at) => at >= from) ?? (has === 'win' ? found.at(-1) : found[0]);
}

export function nextSlip(review: Review, { at }: Spot): Spot | null {
  const found = nextWith(review, at + 1, 'slip');
  return found === undefined ? null : { at: found };
}

/** The start of the nearest forced win. */
export function nearestWin(review: Review, { at }: Spot): Spot | null {
  const found = nextWith(review, at, 'win');
  return found === undefined ? null : { at: found, into: 1 };
}

/** So many moves on, along the match or along the win. Backing out of a win returns to the match. */
export function stepped({ steps }: Review, { at, into }: Spot, by: number): Spot {
  if (into === undefined) return { at: clamp(at + by, 0, steps.length - 1) };
  return into + by < 1
    ? { at }
    : { at, into: Math.min(into + by, must(steps[at]?.win).cells.length) };
}

/** Every mark up to a move, with those that the match began with. */
function marksTo({ steps, final }: Review, at: number): Cell[] {
  const played = steps.slice(0, at + 1).flatMap(({ events }) => marksIn(events));
  return [...((final.game === 'velha' && final.opening) || []), ...played];
}

export const allMoves = (review: Review): string =>
  writeMoves(marksTo(review, review.steps.length), review.final);

/** The marks before a forced win, and those of it that are showing. */
function winAt(review: Review, { at, into }: Spot): { opening: Cell[]; shown: Cell[] } {
  const { cells, wasMissed } = must(review.steps[at]?.win);
  return { opening: marksTo(review, at - Number(wasMissed)), shown: cells.slice(0, into) };
}

/** The board at a spot, and in order the marks on it that were not played in the match. */
export function boardAt(review: Review, spot: Spot): { view: View; imagined: Cell[] } {
  const { view } = must(review.steps[spot.at]);
  if (spot.into === undefined || view.game !== 'velha') return { view, imagined: [] };
  const { opening, shown } = winAt(review, spot);
  const last = must(statesOf({ ...shapeOf(view), opening }, shown).at(-1));
  return {
    view: { ...velha.view(last), ...(view.lettered && { lettered: true }) },
    imagined: shown,
  };
}

/** Who wins by the forced win at a move, and its moves. Empty where there is none. */
export function winLines(
  review: Review,
  at: number,
  lang: Lang,
): [] | [claim: string, moves: string] {
  const { win, view } = must(review.steps[at]);
  if (!win) return [];
  const say = reviewText[lang][win.wasMissed ? 'missedWinOf' : 'winOf'];
  const winner = winAt(review, { at }).opening.length % 2;
  const places = win.cells.map((cell) => placeName(cell, view, lang)).join('; ');
  return [
    say(markOf(winner), Math.ceil(win.cells.length / 2)),
    'lettered' in view ? writeMoves(win.cells, view) : places,
  ];
}

/** Closer to even than this, the estimate says nothing. */
const CLEAR = 0.15;

export function outlookLine(chance: number, lang: Lang): string {
  const { won, better, even } = reviewText[lang].outlook;
  if (Math.abs(chance - 0.5) < CLEAR) return even;
  return (chance === 0 || chance === 1 ? won : better)(markOf(chance > 0.5 ? 0 : 1));
}

/** At a move that is faulted, play goes on from just before it. */
export const retries = ({ steps }: Review, { at, into }: Spot): boolean =>
  into === undefined && Boolean(steps[at]?.slip);

/** A new match from a spot, with Difícil in the place of anyone who is not here. Null where there is nothing left to play. */
export function branchAt(review: Review, spot: Spot): Plan | null {
  const { final, record } = review;
  if (final.game !== 'velha' || !isCharted(review)) return null;
  const opening =
    spot.into === undefined
      ? marksTo(review, spot.at - Number(retries(review, spot)))
      : Object.values(winAt(review, spot)).flat();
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
