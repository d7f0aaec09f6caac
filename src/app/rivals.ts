import type { Level, Opponent } from '../core/game.ts';
import { isRung, nearestLevel } from '../core/ladder.ts';
import type { Scene } from './presenter.ts';

/** Who the computer is, where there are pictures. */
export type Animal = 'sloth' | 'capybara' | 'jaguar' | 'tamarin';

const BY_LEVEL: Record<Level | 'auto', Animal> = {
  easy: 'sloth',
  medium: 'capybara',
  hard: 'jaguar',
  auto: 'tamarin',
};

export const animalOf = (level: Opponent): Animal =>
  BY_LEVEL[isRung(level) ? nearestLevel(level) : level];

export type Mood =
  'calm' | 'thinking' | 'looking' | 'pleased' | 'amazed' | 'oops' | 'waving' | 'applauding';

/** How the computer takes what is on the screen. It never gloats, and never sulks. */
export function moodOf({ frame: { view, players, halted }, tried }: Scene): Mood {
  const isOwn = (seat: number | null) => players[seat ?? -1]?.kind === 'computer';
  if (view.outcome) return isOwn(view.outcome.winner) ? 'waving' : 'applauding';
  if (tried && isOwn(tried.seat)) return tried.ok ? 'pleased' : 'oops';
  if (tried?.ok) return 'amazed';
  return isOwn(view.turn) && !halted ? 'thinking' : 'calm';
}
