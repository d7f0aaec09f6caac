import type { GameName } from '../../core/game.ts';
import type { Player } from '../../match/record.ts';

const orderOf = (player: Player) => (player.kind === 'person' ? `0${player.name}` : player.kind);

/**
 * The colour and picture of each seat, as a number. In tic-tac-toe they go with the mark. In memory
 * they go with the player, so that a child keeps theirs when a rematch changes who starts.
 */
export function tonesOf(game: GameName, players: readonly Player[]): number[] {
  const sorted = players.toSorted((a, b) => orderOf(a).localeCompare(orderOf(b)));
  return players.map((player, seat) => (game === 'velha' ? seat : sorted.indexOf(player)));
}
