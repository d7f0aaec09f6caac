import type { Deck } from '../../core/deck.ts';
import type { GameName } from '../../core/game.ts';
import type { Lang } from '../../core/language.ts';
import type { Result } from '../../core/result.ts';
import type { BoardPlan, InvalidPlan, Plan } from '../../match/plan.ts';
import type { Standing } from '../../match/ranking.ts';
import type { Table } from '../../match/table.ts';

/** What the menus need of the rest of the program. A failure arrives in words. */
export interface Services {
  saveLanguage(lang: Lang): void;
  lastNames(): string[];
  rememberNames(names: string[]): void;
  /** The default comes first. */
  decks(): { label: string; deck: Deck }[];
  check(board: BoardPlan): InvalidPlan | null;
  start(plan: Plan): Result<Table, InvalidPlan>;
  ranking(game?: GameName): Result<Standing[], string>;
}
