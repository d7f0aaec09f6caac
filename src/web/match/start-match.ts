import type { InvalidPlan } from '../../activities/registry.ts';
import type { Enrolment } from '../../classes/enrolment.ts';
import { ok } from '../../core/result.ts';
import { newRecord, type Plan, planOf } from '../../match/plan.ts';
import type { MatchRecord } from '../../match/record.ts';
import { host } from '../host/host.ts';
import { go, pathTo, swap } from '../state/route.ts';

/** In the history entry: the plan for a rematch, and the match itself for as long as no store has it. */
export interface Kept {
  plan: Plan;
  unstored?: MatchRecord | undefined;
  /** Whose attempt it is, for as long as no store can tell. */
  pupil?: Enrolment | undefined;
  /** Whether that pupil came by a link or a page. */
  isByLink?: boolean | undefined;
  /** Whether the screen before this one is the quest's own, or Estudar's. */
  isFromQuest?: boolean | undefined;
}

interface Start extends Pick<Kept, 'pupil' | 'isByLink' | 'isFromQuest'> {
  underWay?: MatchRecord | undefined;
  /** In place of this screen, so that Back does not go through every match of a sitting. */
  replaces?: boolean;
}

/** Deals and opens the match, or goes on with one that is `underWay`. */
export function startMatch(
  plan: Plan,
  { underWay, replaces, ...kept }: Start = {},
): InvalidPlan | null {
  const dealt = underWay ? ok(underWay) : newRecord(plan, host.random, new Date().toISOString());
  if (!dealt.ok) return dealt.error;
  (replaces ? swap : go)(pathTo('match', dealt.value.id), {
    // A round of Estudar has no rematch, and its deck may be long.
    plan: plan.study ? planOf(dealt.value) : plan,
    unstored: dealt.value,
    ...kept,
  } satisfies Kept);
  return null;
}
