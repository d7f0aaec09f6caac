import type { Table } from '../../match/table.ts';
import type { Ui } from '../ui.ts';
import type { Services } from './services.ts';

export const playFromMenu = (table: Table, ui: Ui, { review }: Services): Promise<void> =>
  ui.match(table, { from: 'menu', review }).finally(() => table.leave());
