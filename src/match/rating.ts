import { activityListed } from '../activities/list.ts';
import { activityNamed } from '../activities/registry.ts';
import { type Rating, resultFor, type SeatResult, TOP_RATING } from '../core/game.ts';
import { parseSize } from '../core/grid.ts';
import { isRung, RUNGS, strengthOf } from '../core/ladder.ts';
import { clamp, range, sum } from '../core/lists.ts';
import { FIRST_RATING, ratingOf, strengthNear } from '../core/rating.ts';
import { must } from '../core/result.ts';
import type { NextStep } from './live-match.ts';
import { computerIn, levelOf } from './record.ts';
import type { Summary } from './summary.ts';

/** A finished match of one player. Lists of them are newest first, and of one game. */
export type Past = Pick<
  Summary,
  'game' | 'table' | 'players' | 'outcome' | 'moves' | 'scores' | 'ending' | 'unranked'
>;

/** They go past both ends of the scale, so that an estimate can reach those. */
const BEYOND = 15;
const CANDIDATES = range(TOP_RATING + 2 * BEYOND + 1).map((at) => at - BEYOND);

/** For each candidate, how likely it is to be the rating at which the player wins half the time. */
type Belief = number[];

/** So many points multiply the odds of a win by about e. */
const SPREAD = 7;
/** A match on another board, or against another opponent, tells less. So do only the latest few. */
const LOOSE_SPREAD = 14;
const MOST_OTHERS = 8;
const MOST_OWN = 30;
/** How far off a first guess, and a guess from one match alone, may well be. */
const DOUBT = 30;
/** How far a player may well move from one match to the next. */
const DRIFT = 5;
/** A win by every pair would have held against so many points more. */
const ROUT = 20;
/** The share of results that say nothing of the player. */
const FLUKES = 0.04;

const bell = (gap: number, width: number) => Math.exp(-((gap / width) ** 2) / 2);

function weighed(belief: Belief, likelihood: (rating: Rating) => number): Belief {
  const weights = belief.map((weight, at) => weight * (FLUKES + likelihood(at - BEYOND)));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

const DRIFTS = range(6 * DRIFT + 1).map((at) => bell(at - 3 * DRIFT, DRIFT));

const drifted = (belief: Belief): Belief =>
  belief.map((own, at) =>
    DRIFTS.reduce(
      (total, share, from) => total + share * (belief[at + from - 3 * DRIFT] ?? own),
      0,
    ),
  );

const boardOf = (table: string) => must(table.split('/')[0]);

const seatIn = ({ players }: Past) => players.findIndex(({ kind }) => kind === 'person');

const resultIn = (match: Past): SeatResult => resultFor(must(match.outcome), seatIn(match));

/** From -1 to 1, where a match was played out for points. It is 0 between a draw and the narrowest win. */
function marginIn(match: Past): number {
  const { scores, ending } = match;
  return scores && !ending ? (2 * must(scores[seatIn(match)]) - 1) / sum(scores) - 1 : 0;
}

/** Null for a match that tells nothing, such as one between people. */
function likelihoodOf(match: Past, spread: number): ((rating: Rating) => number) | null {
  const activity = activityNamed(activityListed(match));
  const computer = computerIn(match.players);
  if (computer && !activity.isScripted) {
    const rival =
      computer.level === 'auto' ? (computer.rating ?? FIRST_RATING) : ratingOf(computer.level);
    // A draw is no win, so that someone who never loses on 3x3 is given errors to punish.
    const sign = resultIn(match) === 'win' ? 1 : -1;
    return (rating) =>
      1 / (1 + Math.exp((sign * (rival + ROUT * marginIn(match) - rating)) / spread));
  }
  const board = parseSize(boardOf(match.table));
  const isAlone = board && match.players.length === 1 && !match.ending;
  const shown = isAlone ? activity.record.ratingAlone?.(board, match) : undefined;
  return shown === undefined ? null : (rating) => bell(rating - shown, DOUBT);
}

/** The rating at which a player should win half the time in a table. Other matches give the first guess. */
export function ratingFor(table: string, past: readonly Past[]): Rating {
  const isOwn = (match: Past) => match.table === table && levelOf(match.players) === 'auto';
  const isNear = (match: Past) => Number(boardOf(match.table) === boardOf(table));
  const others = past
    .filter((match) => !isOwn(match))
    .sort((a, b) => isNear(b) - isNear(a))
    .flatMap((match) => likelihoodOf(match, LOOSE_SPREAD) ?? [])
    .slice(0, MOST_OTHERS);
  const own = past
    .filter(isOwn)
    .slice(0, MOST_OWN)
    .flatMap((match) => likelihoodOf(match, SPREAD) ?? []);
  if (others.length + own.length === 0) return FIRST_RATING;

  const guess = others.reduce(
    weighed,
    CANDIDATES.map((rating) => bell(rating - FIRST_RATING, DOUBT)),
  );
  const belief = own.reduceRight((before, next) => weighed(drifted(before), next), guess);
  return clamp(Math.round(sum(belief.map((weight, at) => weight * at))) - BEYOND, 0, TOP_RATING);
}

/** So many wins or losses in a row show that an opponent is too easy or too hard. Strengths lie close together. */
const STREAK = { level: 2, strength: 3 };

/** Help does not rule a match out, since whoever struggles asks for it. */
export const mayLeadOn = ({ unranked }: Past): boolean => unranked === null || unranked === 'help';

/** The opponent to suggest after the first of these matches. Only someone who chose a strength hears of another. */
export function stepAfter(all: readonly Past[]): NextStep | undefined {
  const past = all.filter(mayLeadOn);
  const match = must(past[0]);
  const [level, after] = [levelOf(match.players), resultIn(match)];
  if (!level || level === 'auto' || after === 'draw') return undefined;
  const up = after === 'win' ? 1 : -1;
  const isStreak = (length: number) =>
    past
      .filter(({ table }) => table === match.table)
      .slice(0, length)
      .filter((each) => resultIn(each) === after).length === length;

  if (isRung(level)) {
    const strength = strengthOf(level) + up;
    const next = RUNGS[strength - 1];
    return next && isStreak(STREAK.strength) ? { after, level: next, strength } : undefined;
  }
  if (level === 'hard' && after === 'win') return undefined;

  // A win against one level and a loss to a higher one leave the player between the two.
  const before = past.slice(1).find(({ table }) => boardOf(table) === boardOf(match.table));
  const other = before && levelOf(before.players);
  const isBetween =
    other &&
    other !== 'auto' &&
    up * (ratingOf(other) - ratingOf(level)) > 0 &&
    resultIn(before) === (after === 'win' ? 'loss' : 'win');
  if (!isBetween && !isStreak(STREAK.level)) return undefined;
  const rating = ratingFor(`${boardOf(match.table)}/auto`, all);
  return { after, level: 'auto', strength: strengthNear(rating) };
}
