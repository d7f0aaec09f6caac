import { Effort } from '../../src/games/velha/search/effort.ts';
import { search } from '../../src/games/velha/search/search.ts';
import { Table } from '../../src/games/velha/search/table.ts';

/** The search as `recreio engine` runs it, with one table for a game. */
export function newPlayer(ms, clock, random) {
  const table = new Table(4 * ms);
  return (board, seat) =>
    search(board, seat, { effort: new Effort(clock), ms, random, table, moveOnly: true });
}
