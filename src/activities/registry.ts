import type { Deck } from '../core/deck.ts';
import type { Parts } from '../core/game.ts';
import { must } from '../core/result.ts';
import type { Activity } from './activity.ts';
import { activity as choose } from './choose/activity.ts';
import { ABOUT, ACTIVITIES, type ActivityName, type GameOf } from './list.ts';
import { activity as memory } from './memory/activity.ts';
import { activity as open } from './open/activity.ts';
import { activity as puzzle } from './puzzle/activity.ts';
import { activity as quiz } from './quiz/activity.ts';
import { activity as velha } from './velha/activity.ts';
import { activity as write } from './write/activity.ts';

const REGISTRY = { memory, open, choose, write, velha, quiz, puzzle } satisfies Record<
  ActivityName,
  object
>;

type PartsOf<A extends ActivityName> = (typeof REGISTRY)[A] extends Activity<infer P> ? P : never;

export type ViewOf<A extends ActivityName> = PartsOf<A>['view'];
export type View = { [A in ActivityName]: ViewOf<A> & { activity: A } }[ActivityName];

type Union = { [A in ActivityName]: PartsOf<A> }[ActivityName];
export type AnyParts = { [K in keyof Parts]: K extends 'view' ? View : Union[K] };
export type GameEvent = AnyParts['event'];
export type Hint = AnyParts['hint'];
export type InvalidPlan = AnyParts['invalid'];

/** A board as players ask for it, and as it was dealt. */
export type BoardPlan = {
  [A in ActivityName]: { game: GameOf<A> } & PartsOf<A>['options'];
}[ActivityName];
export type Deal = {
  [A in ActivityName]: { game: GameOf<A>; setup: PartsOf<A>['setup'] };
}[ActivityName];

export type AnyActivity = (typeof ABOUT)[ActivityName] &
  Activity<AnyParts> & { name: ActivityName };

export const ALL_ACTIVITIES = ACTIVITIES.map(
  (name) => ({ name, ...ABOUT[name], ...REGISTRY[name] }) as AnyActivity,
);

export const activityNamed = (name: ActivityName): AnyActivity =>
  must(ALL_ACTIVITIES[ACTIVITIES.indexOf(name)]);

/** The activity of a view, a plan or a record. It must be handed only that one's parts. */
export function activityOf(given: { activity: ActivityName } | BoardPlan | Deal): AnyActivity {
  if ('activity' in given) return activityNamed(given.activity);
  const part = 'setup' in given ? given.setup : given;
  return (
    ALL_ACTIVITIES.find(({ game, record }) => game === given.game && record.isIt?.(part)) ??
    activityNamed(given.game)
  );
}

/** The deck that a deal would draw on, if any. */
export const deckOf = (plan: BoardPlan): Deck | null =>
  activityOf(plan).teaching?.deckOf(plan) ?? null;
