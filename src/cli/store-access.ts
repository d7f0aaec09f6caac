import type { Lang } from '../core/language.ts';
import { fail, type Result } from '../core/result.ts';
import type { StoreFault } from '../store/faults.ts';
import type { Sqlite } from '../store/sqlite.ts';
import { Store } from '../store/store.ts';
import { storeFaults } from '../text/store.ts';
import { word } from '../text/translated.ts';
import type { Context } from './context.ts';
import { orFail } from './failure.ts';

const stores = new WeakMap<Context, Store>();

export function storeOf(context: Context): Store {
  const store = stores.get(context) ?? new Store(context.home);
  stores.set(context, store);
  return store;
}

export const faultLine = (fault: StoreFault, lang: Lang): string => word(storeFaults[lang], fault);

/** For menus, which show a fault and go on. */
export function tryStore<T>(context: Context, work: (db: Sqlite) => T): Result<T, string> {
  const result = storeOf(context).use(work);
  return result.ok ? result : fail(faultLine(result.error, context.display.lang));
}

/** For commands, which end on a fault. */
export const useStore = <T>(context: Context, work: (db: Sqlite) => T): T =>
  orFail(tryStore(context, work));
