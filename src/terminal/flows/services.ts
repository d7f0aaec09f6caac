import type { DeckChoice } from '../../app/decks.ts';
import type { GameName } from '../../core/game.ts';
import type { Lang } from '../../core/language.ts';
import type { Result } from '../../core/result.ts';
import type { InvalidPlan } from '../../games/registry.ts';
import type { KnownPlayer } from '../../library/players.ts';
import type { Standing } from '../../library/ranking.ts';
import type { Ticket } from '../../library/seats.ts';
import type { Plan, RoomPlan } from '../../match/plan.ts';
import type { MatchFilter, MatchRecord } from '../../match/record.ts';
import type { Summary } from '../../match/summary.ts';
import type { Table } from '../../match/table.ts';
import type { RoomAddress } from '../../online/protocol/address.ts';
import type { HistoryPage } from '../../store/history.ts';
import type { Reviewer, Ui } from '../ui.ts';

type Entered = Promise<Result<Table, string>>;

export interface RoomServices {
  parseCode(typed: string): string | null;
  parseServer(typed: string): string | null;
  parseLink(typed: string): RoomAddress | null;
  lastServer(): string;
  open(server: string, room: RoomPlan): Entered;
  join(address: RoomAddress, name: string): Entered;
  return(tickets: Ticket[]): Entered;
}

/** What the menus need of the rest of the program. A failure arrives in words. */
export interface Services {
  saveLanguage(lang: Lang): void;
  lastNames(): string[];
  rememberNames(names: string[]): void;
  /** The default comes first. */
  decks(game: GameName): Promise<DeckChoice[]>;
  start(plan: Plan): Result<Table, InvalidPlan>;

  unfinished(): Result<Summary[], string>;
  resume(id: string): Result<Table, string>;
  finished(id: string): Result<MatchRecord, string>;
  review: Reviewer;
  history(filter: MatchFilter, page: number): Result<HistoryPage, string>;
  players(): Result<KnownPlayer[], string>;
  /** Null deletes. Both changes return where the backup is. */
  changePlayer(from: string, to: string | null): Result<string, string>;
  deleteEverything(): Result<string, string>;
  /** Seats in rooms whose match is not over. */
  tickets(): Ticket[];
  rooms: RoomServices;
  ranking(game?: GameName): Result<Standing[], string>;
}

export const playFromMenu = (table: Table, ui: Ui, { review }: Services): Promise<void> =>
  ui.match(table, { from: 'menu', review }).finally(() => table.leave());
