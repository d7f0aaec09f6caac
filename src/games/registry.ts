import type { Game, GameName } from '../core/game.ts';
import { memoryGame } from './memory/game.ts';
import type { MemoryParts } from './memory/rules.ts';
import { velhaGame } from './velha/game.ts';
import type { VelhaParts } from './velha/rules.ts';

interface PartsOf {
  memory: MemoryParts;
  velha: VelhaParts;
}

const REGISTRY: { [G in GameName]: Game<PartsOf[G]> } = { memory: memoryGame, velha: velhaGame };

export type AnyParts = PartsOf[GameName];
export type View = AnyParts['view'];
export type GameEvent = AnyParts['event'];
export type Hint = AnyParts['hint'];
export type Slip = AnyParts['slip'];
export type InvalidPlan = AnyParts['invalid'];

/** A board as players ask for it, and as it was dealt. */
export type BoardPlan = { [G in GameName]: { game: G } & PartsOf[G]['options'] }[GameName];
export type Deal = { [G in GameName]: { game: G; setup: PartsOf[G]['setup'] } }[GameName];

/** The game of a plan, a record or a view. It must be handed only that one's parts. */
export const gameOf = ({ game }: { game: GameName }): Game<AnyParts> => REGISTRY[game];
