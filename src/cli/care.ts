import { nameKey } from '../core/names.ts';
import type { Result } from '../core/result.ts';
import * as players from '../store/players.ts';
import { readSettings, updateSettings } from '../store/settings.ts';
import type { Context } from './context.ts';
import { tryStore } from './store-access.ts';

/** The names that the menus offer follow the store, or the typo would come straight back. */
export function changePlayer(
  context: Context,
  from: string,
  to: string | null,
): Result<string, string> {
  const backup = tryStore(context, (db) => players.changePlayer(db, from, to));
  const names = readSettings(context.home).names.flatMap((name) =>
    nameKey(name) === nameKey(from) ? (to ?? []) : name,
  );
  if (backup.ok) updateSettings(context.home, { names });
  return backup;
}

export function deleteEverything(context: Context): Result<string, string> {
  const backup = tryStore(context, players.deleteEverything);
  if (backup.ok) updateSettings(context.home, { names: [] });
  return backup;
}
