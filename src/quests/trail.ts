import type { Skill } from '../core/game.ts';
import { parseSize } from '../core/grid.ts';
import type { Lang } from '../core/language.ts';
import type { Random } from '../core/random.ts';
import { must } from '../core/result.ts';
import type { Plan } from '../match/plan.ts';
import type { Attempt } from '../match/summary.ts';
import { MOST_STARS, starsOf } from './stars.ts';
import { type Task, taskPlan } from './tasks.ts';

type Cards = Extract<Task, { kind: 'pairs' }>['deck'];

const pairs = (size: string, deck: Cards, level?: Skill): Task => ({
  kind: 'pairs',
  ...must(parseSize(size)),
  deck,
  level,
});
const square = (side: number, line: number) => ({ rows: side, cols: side, line });
const duel = (side: number, line: number, level: Skill): Task => ({
  kind: 'duel',
  ...square(side, line),
  level,
});
const puzzle = (side: number, line: number, moves: number): Task => ({
  kind: 'puzzle',
  ...square(side, line),
  moves,
});

export const LANDS = ['garden', 'beach', 'forest', 'mountain', 'space'] as const;
export type Land = (typeof LANDS)[number];

/** Records name a stage by its key, so stages may be added or moved, but a key is never changed or used again. */
const TASKS: Record<Land, Record<string, Task>> = {
  garden: {
    'animals-2': pairs('2x2', 'animals'),
    'fruit-3': pairs('2x3', 'fruit'),
    'win-1-on-3': puzzle(3, 3, 1),
    'toys-4': pairs('2x4', 'toys'),
    'easy-on-3': duel(3, 3, 'easy'),
    'counting-3': pairs('2x3', 'counting'),
    'win-1-on-5': puzzle(5, 4, 1),
    'transport-6': pairs('3x4', 'transport'),
  },
  beach: {
    'initials-4': pairs('2x4', { pt: 'first-letter', en: 'picture-english' }),
    'win-2-on-3': puzzle(3, 3, 2),
    'food-6': pairs('3x4', 'food'),
    'medium-on-3': duel(3, 3, 'medium'),
    'sums-4': pairs('2x4', 'sums'),
    'nature-8': pairs('4x4', 'nature'),
    'win-2-on-5': puzzle(5, 4, 2),
    'easy-pairs': pairs('4x4', 'fruit', 'easy'),
  },
  forest: {
    'letters-6': pairs('3x4', 'letters'),
    'easy-on-5': duel(5, 4, 'easy'),
    'words-6': pairs('3x4', { pt: 'picture-word', en: 'picture-english' }),
    'win-3-on-3': puzzle(3, 3, 3),
    'sums-6': pairs('3x4', 'sums'),
    'animals-10': pairs('4x5', 'animals'),
    'win-1-on-8': puzzle(8, 5, 1),
    'hard-on-3': duel(3, 3, 'hard'),
  },
  mountain: {
    'words-8': pairs('4x4', { pt: 'syllables', en: 'picture-english' }),
    'win-2-on-8': puzzle(8, 5, 2),
    'sums-8': pairs('4x4', 'sums'),
    'medium-on-6': duel(6, 4, 'medium'),
    'food-12': pairs('4x6', 'food'),
    'win-3-on-5': puzzle(5, 4, 3),
    'foreign-8': pairs('4x4', { pt: 'picture-english', en: 'picture-word' }),
    'medium-pairs': pairs('4x5', 'toys', 'medium'),
  },
  space: {
    'fractions-6': pairs('3x4', 'fractions'),
    'win-3-on-6': puzzle(6, 4, 3),
    'times-8': pairs('4x4', 'times'),
    'strength-1': duel(11, 5, 'strength-1'),
    'animals-18': pairs('6x6', 'animals'),
    'win-3-on-8': puzzle(8, 5, 3),
    'hard-pairs': pairs('4x6', 'nature', 'hard'),
    'strength-2': duel(15, 5, 'strength-2'),
  },
};

export interface Stage {
  id: string;
  /** From 1. */
  number: number;
  land: Land;
  task: Task;
  /** A puzzle branches off the main path, and nothing waits for it. */
  isSide: boolean;
}

export const STAGES: Stage[] = LANDS.flatMap((land) =>
  Object.entries(TASKS[land]).map(([id, task]) => ({ id, land, task })),
).map((stage, before) => ({ ...stage, number: before + 1, isSide: stage.task.kind === 'puzzle' }));

export const stageNamed = (id: string): Stage | undefined =>
  STAGES.find((stage) => stage.id === id);

/** The next on the main path of its land. */
export const stageAfter = ({ land, number }: Stage): Stage | undefined =>
  STAGES.find((stage) => stage.land === land && stage.number > number && !stage.isSide);

/** Each attempt is dealt afresh, so stars cannot be had by learning a board. */
export const stagePlan = ({ id, task }: Stage, name: string, lang: Lang, random: Random): Plan => ({
  ...taskPlan(task, name, lang, random),
  quest: { kind: 'trail', id },
});

export interface Progress<A> extends Stage {
  /** The most of any attempt. */
  stars: number;
  isOpen: boolean;
  /** The last attempt, if it was left halfway. */
  underWay: A | undefined;
}

interface Trail<A> {
  stages: Progress<A>[];
  /** On the main path, after the stage played last. */
  next: Progress<A>;
  /** Those with a star on every stage of the main path. */
  finished: Land[];
}

/**
 * A star opens the next stage, and a side path opens together with the stage after it. Each land's
 * first is always open, so that an older child need not start with two pairs. Attempts come oldest first.
 */
export function trailOf<A extends Attempt>(attempts: readonly A[]): Trail<A> {
  const stages: Progress<A>[] = [];
  for (const stage of STAGES) {
    const own = attempts.filter(({ id }) => id === stage.id);
    const before = stages.at(-1);
    stages.push({
      ...stage,
      stars: own.reduce((most, attempt) => Math.max(most, starsOf(attempt)), 0),
      isOpen:
        own.length > 0 ||
        before?.land !== stage.land ||
        (before.isSide ? before.isOpen : before.stars > 0),
      underWay: own.at(-1)?.result === null ? own.at(-1) : undefined,
    });
  }
  const main = stages.filter(({ isSide }) => !isSide);
  const last = stageNamed(attempts.at(-1)?.id ?? '')?.number ?? 1;
  const onward = [
    ...main.filter(({ number }) => number >= last),
    ...main.filter(({ number }) => number < last),
  ];
  const next =
    onward.find(({ stars, underWay, number }) => stars === 0 || (number === last && underWay)) ??
    onward.find(({ stars }) => stars < MOST_STARS);
  return {
    stages,
    next: next ?? must(main.at(-1)),
    finished: LANDS.filter((land) => main.every((stage) => stage.land !== land || stage.stars > 0)),
  };
}
