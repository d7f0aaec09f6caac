import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { namesAfter, undoneLine } from '../../app/players.ts';
import type { Lang } from '../../core/language.ts';
import { fail, ok } from '../../core/result.ts';
import { eraseForGood, lastChange, makeChange, undoChange } from '../../library/changes.ts';
import type { Change } from '../../library/shelves.ts';
import { fileStamp } from '../../storage/sqlite/faults.ts';
import type { ChangeServices, Told } from '../../terminal/flows/services.ts';
import { playersText } from '../../text/players.ts';
import { Failure, orFail } from '../io/failure.ts';
import { exportPieces, fileFailure, writeWhole } from '../io/file.ts';
import type { Context } from './context.ts';
import { inWords, libraryOf, readOrFail, storeOf, writeOrFail } from './library.ts';
import { readSettings, updateSettings } from './settings.ts';

/** Every copy of the library that Recreio has made in the data folder. */
function copiesIn(home: string): string[] {
  const list = (folder: string, pattern: RegExp) =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => pattern.test(name))
      .map((name) => join(folder, name));
  return [
    ...list(join(home, 'backups'), /^recreio-[\dTZ-]+\.json$/),
    ...list(home, /^recreio\.(db\.v\d+-[\dTZ-]+|damaged-[\dTZ-]+\.db(-journal)?)$/),
  ];
}

/** Work on files, with whatever stops it in words. */
async function onFiles<T>(path: string, lang: Lang, work: () => Promise<T>): Told<T> {
  try {
    return ok(await work());
  } catch (error) {
    return fail((error instanceof Failure ? error : fileFailure(error, path, lang)).message);
  }
}

export function changeServices(context: Context): ChangeServices {
  const { home, display } = context;
  const t = () => playersText[display.lang];
  const followNames = (change: Change, undone: boolean) =>
    updateSettings(home, {
      names: namesAfter(change, readSettings(home).names, undone).filter(Boolean),
    });
  return {
    make(change) {
      const backup = join(home, 'backups', `recreio-${fileStamp()}.json`);
      return onFiles(backup, display.lang, async () => {
        // A store that cannot be used is found out before anything is written beside it.
        await readOrFail(context, lastChange);
        mkdirSync(dirname(backup), { recursive: true });
        await writeWhole(backup, exportPieces(context));
        if (!(await writeOrFail(context, (shelves) => makeChange(shelves, change))))
          throw new Failure(t().outdated);
        followNames(change, false);
        return backup;
      });
    },
    async undo(change) {
      const undone = inWords(
        await libraryOf(context).write((shelves) => undoChange(shelves, change.key)),
        context,
      );
      if (!undone.ok) return undone;
      if (!undone.value) return fail(t().outdated);
      followNames(change, true);
      return ok(undoneLine(change, undone.value, display.lang));
    },
    eraseQuestion() {
      const { length } = copiesIn(home);
      return t().askErase + (length > 0 ? ` ${t().erasesCopies(length)}` : '');
    },
    erase: () =>
      onFiles(home, display.lang, async () => {
        await writeOrFail(context, eraseForGood);
        for (const copy of copiesIn(home)) rmSync(copy);
        orFail(inWords(await (await storeOf(context)).compact(), context));
        return t().erased;
      }),
  };
}
