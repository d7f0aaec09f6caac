import { type Rating, type Skill, STRENGTHS, TOP_RATING } from './game.ts';
import { isRung, strengthOf } from './ladder.ts';
import { clamp } from './lists.ts';
import type { Random } from './random.ts';
import { must } from './result.ts';

/** For a player of whom nothing is known. It is low, since a first win does less harm than a first rout. */
export const FIRST_RATING = 35;

/** Where the levels lie, in both games. */
export const RATINGS = { easy: 25, medium: 51, hard: TOP_RATING };

const PER_STRENGTH = (RATINGS.hard - RATINGS.medium) / (STRENGTHS - 1);

export const ratingOf = (skill: Skill): Rating =>
  isRung(skill) ? RATINGS.medium + PER_STRENGTH * (strengthOf(skill) - 1) : RATINGS[skill];

export const strengthNear = (rating: Rating): number =>
  clamp(1 + Math.round((rating - RATINGS.medium) / PER_STRENGTH), 1, STRENGTHS);

/** Ways to play, each with its rating, from 0 up to the top. */
export type Scale<T> = readonly (readonly [Rating, T])[];

/** For one move: one of the two ways on either side of a rating, the nearer more often. */
export function wayAt<T>(scale: Scale<T>, rating: Rating, random: Random): T {
  const above = Math.max(
    1,
    scale.findIndex(([at]) => at >= rating),
  );
  const [[low, weaker], [high, stronger]] = [must(scale[above - 1]), must(scale[above])];
  return random(high - low) < rating - low ? stronger : weaker;
}
