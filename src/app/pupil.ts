import type { BoardPlan, InvalidPlan } from '../activities/registry.ts';
import { type Enrolment, playsAs } from '../classes/enrolment.ts';
import { favouring, pairsLeft } from '../classes/rounds.ts';
import { pupilsWay, type Work } from '../classes/work.ts';
import { ok, type Result } from '../core/result.ts';
import type { AssignedActivity } from '../decks/activity.ts';
import type { Plan } from '../match/plan.ts';
import { firstPosition } from '../match/position.ts';
import type { Lineup } from './menus.ts';
import { boardPlan, seatPlayers, trialDeal, usualSwitches } from './set-up.ts';

const lineupOf = (activity: AssignedActivity): Lineup => ({
  activity: activity.kind,
  ...pupilsWay(activity),
});

function assignedBoard({ deck, activity }: Work): BoardPlan {
  const lineup = lineupOf(activity);
  const { rows, cols } = activity;
  return boardPlan(lineup, { rows, cols }, deck, { ...usualSwitches(lineup), assigned: true });
}

/** The activity as it will really be dealt: a short deck makes a smaller board, and a small board has no limit. */
export function asDealt(work: Work): Result<AssignedActivity, InvalidPlan> {
  const trial = trialDeal(assignedBoard(work));
  if (!trial.ok) return trial;
  const { rows, cols, limit } = firstPosition(trial.value).view();
  return ok({ ...work.activity, rows, cols, hasLimit: Boolean(limit) });
}

export const assignedPlan = (work: Work, name: string): Plan => ({
  ...assignedBoard(work),
  players: seatPlayers(lineupOf(work.activity), [name]),
  seed: null,
});

/** The plan of a pupil's next attempt, which goes on through the deck. */
export const attemptPlan = (enrolment: Enrolment): Plan =>
  favouring(assignedPlan(enrolment.work, playsAs(enrolment)), pairsLeft(enrolment).unseen);
