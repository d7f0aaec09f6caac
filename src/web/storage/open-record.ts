import type { Lang } from '../../core/language.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { parseRecord } from '../../match/parse-record.ts';
import type { MatchRecord } from '../../match/record.ts';
import { recordProblems } from '../../text/archive.ts';
import { historyText } from '../../text/history.ts';
import { word } from '../../text/translated.ts';
import { webText } from '../../text/web.ts';

/** A record from storage or from a history entry, checked; or why it cannot be opened. */
export function openRecord(id: string, found: unknown, lang: Lang): Result<MatchRecord, string> {
  if (!found) return fail(webText[lang].noSuchMatch);
  const parsed = parseRecord(found);
  return parsed.ok
    ? ok(parsed.value.record)
    : fail(historyText[lang].unreadableMatch(id, word(recordProblems[lang], parsed.error)));
}
