import { excerpt } from '../core/clean-text.ts';
import { fail, ok, type Result } from '../core/result.ts';
import { parseRecord } from '../match/parse-record.ts';
import type { MatchRecord } from '../match/record.ts';
import { lastPlayed, storedRecord } from '../store/history.ts';
import { recordProblems } from '../text/archive.ts';
import { historyText } from '../text/history.ts';
import { word } from '../text/translated.ts';
import type { Context } from './context.ts';
import { tryStore } from './store-access.ts';

/** The match with this id, or else the last one played, provided that it is in the state wanted. */
export function storedMatch(
  context: Context,
  state: 'finished' | 'unfinished',
  id?: string,
): Result<MatchRecord, string> {
  const { lang } = context.display;
  const t = historyText[lang];
  const found = tryStore(context, (db): unknown => {
    const text = storedRecord(db, id ?? lastPlayed(db, state, 1)[0]?.id ?? '');
    return text && JSON.parse(text);
  });
  if (!found.ok) return found;
  if (!found.value) {
    if (id !== undefined) return fail(t.unknownMatch(excerpt(id)));
    return fail(state === 'finished' ? t.nothingToReplay : t.nothingToResume);
  }
  const parsed = parseRecord(found.value);
  if (!parsed.ok)
    return fail(t.unreadableMatch(id ?? '', word(recordProblems[lang], parsed.error)));
  const { record, position } = parsed.value;
  const over = position.view().outcome !== null;
  if (over === (state === 'finished')) return ok(record);
  return fail((over ? t.alreadyOver : t.notOver)(record.id));
}
