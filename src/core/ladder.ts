import { LEVELS, type Level, type Rung, type Skill, STRENGTHS } from './game.ts';
import { range } from './lists.ts';

export const rungOf = (strength: number): Rung => `strength-${strength}`;

export const RUNGS = range(STRENGTHS).map((below) => rungOf(below + 1));

/** Result messages name each by its place here. */
export const OPPONENTS = [...LEVELS, ...RUNGS, 'auto'] as const;

export const isRung = (skill: string): skill is Rung => RUNGS.some((rung) => rung === skill);

export const strengthOf = (rung: Rung): number => RUNGS.indexOf(rung) + 1;

/** The named level for the same third of the ladder, where something has only those. */
export const nearestLevel = (skill: Skill): Level =>
  isRung(skill)
    ? (LEVELS[Math.floor((LEVELS.length * (strengthOf(skill) - 1)) / STRENGTHS)] ?? 'hard')
    : skill;
