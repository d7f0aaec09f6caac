import { sum } from '../../src/core/lists.ts';
import { SELECTION } from '../../src/games/velha/search/selection.ts';
import { playPair } from './duel.ts';
import { newPlayer } from './player.ts';
import { GOMOKU, randomOpening } from './self-play.ts';

/** How far each number is moved, either way, for a pair of games, and the least that it may be. */
const PROBES = {
  defence: [1.5, 1],
  horizon: [5, -40],
  widest: [7, 4],
  cutByShortfall: [30, 0],
  cutByPlace: [18, 0],
  moves: [36, 32],
  movesByDepth: [4, 0],
  shortfall: [160, 0],
  shortfallByDepth: [9, 0],
  lead: [60, -100],
  leadByDepth: [14, 0],
  lag: [130, 0],
  lagByDepth: [16, 0],
  passCut: [8, 8],
  unexploredCut: [3, 0],
};
/** A pair won outright moves each number by this share of its probe at first, and a third at last. */
const RATE = 0.06;

const each = (numberOf) =>
  Object.fromEntries(Object.keys(PROBES).map((key) => [key, numberOf(key)]));

/**
 * Simultaneous perturbation: the two sides of a pair of games play with opposite random changes to
 * every number of `SELECTION`, and the numbers move towards the winner's.
 */
export function spsa(pairs, ms, random) {
  let centre = { ...SELECTION };
  const moved = (signs, share) =>
    each((key) => Math.max(PROBES[key][1], centre[key] + share * signs[key] * PROBES[key][0]));
  // Rounding at random lets a whole number feel a change smaller than 1.
  const side = (numbers) => () => {
    const whole = each((key) => Math.floor(numbers[key] + random(1000) / 1000) | 0);
    const player = newPlayer(ms, null, random);
    return (board, seat) => {
      Object.assign(SELECTION, whole);
      return player(board, seat);
    };
  };
  for (let pair = 0; pair < pairs; pair++) {
    const signs = each(() => 2 * random(2) - 1);
    const sides = [1, -1].map((share) => side(moved(signs, share)));
    const lead = sum(playPair(GOMOKU, randomOpening(random), ...sides)) - 1;
    centre = moved(signs, (lead * RATE) / (1 + (2 * pair) / pairs));
    if (pair % 200 === 199)
      console.log(pair + 1, JSON.stringify(each((key) => Math.round(centre[key]))));
  }
  return each((key) => Math.round(centre[key]));
}
