import { fail, ok, type Result } from '../../core/result.ts';
import { asAnkiExport, splitAnki } from './anki.ts';
import { splitDelimited } from './delimited.ts';
import { detectForm } from './separator.ts';
import { splitTyped, withoutMarkers, withTabs } from './typed.ts';
import type { DeckProblem, Table } from './types.ts';

/** A page or a JSON file, but not a list that teaches tags, such as `<html>;página`. */
const MARKUP =
  /^\s*(?:<(?:\?xml|!doctype|html|table|meta)[^>]*(?:$|>\s*<|>\s*$)|\{\s*"[^"\n]*"\s*:|\[\s*[[{]\s*"|\[\s*"[^"\n]*"\s*,)/i;

/** Excel's way to name the separator, also as it stands after Excel has saved the file again. */
const SEP_LINE = /^\s*"?sep=([^\n])"?[\t,; ]*(?=\n|$)/i;

/** The `|---|---|` under a Markdown table's first row. */
const TABLE_RULE = /^\|? ?:?-{3,}:? ?\|[-:| ]*$/m;

/** Around a list copied from a chat or a Markdown page. */
const CODE_FENCE = /^```\w* *$/gm;

/** One line may hold a whole list: words between commas, or Quizlet's cards between semicolons. */
function unfoldCards(text: string): string {
  const line = text.trim();
  if (line.includes('\n') || line.includes('"')) return text;
  const items = line.split(/[,;] /, 100);
  if (items.length > 3 && items.every((item) => /^\p{L}[\p{L}\p{M}-]*\.?$/u.test(item))) {
    return line.replace(/\.$/, '').replace(/[,;] /g, '\n');
  }
  const cards = line.replace(/;$/, '').split(';', 100);
  const isFolded = [/\t/, /\D,|,\D/, / - /].some((sign) => cards.every((card) => sign.test(card)));
  return cards.length > 2 && isFolded ? line.replaceAll(';', '\n') : text;
}

/** Rows from text in any of the forms that people save, export, paste or type. */
export function tableOfText(raw: string): Result<Table, DeckProblem> {
  const whole = raw
    .replace(/^\ufeff+/, '')
    .replace(/\r\r?\n|[\r\u0085\u2028\u2029]/g, '\n')
    .replace(CODE_FENCE, '');
  if (MARKUP.test(whole.slice(0, 200))) return fail({ code: 'not-a-list', kind: 'markup' });

  const [sepLine = '', declared] = SEP_LINE.exec(whole.slice(0, 2000)) ?? [];
  const body = sepLine.replace(/[^\n]/g, '') + whole.slice(sepLine.length);
  const anki = asAnkiExport(body);
  if (declared) return ok(anki ? splitAnki(anki, declared) : splitDelimited(body, declared));
  // A spreadsheet may have saved the export again with another separator.
  if (anki?.separator && anki.body.includes(anki.separator))
    return ok(splitAnki(anki, anki.separator));
  const { text, title } = anki
    ? { text: anki.body, title: undefined }
    : withoutMarkers(unfoldCards(whole.replace(TABLE_RULE, '')));
  // The semicolon that ends an entity separates nothing.
  const detected = detectForm(anki ? text.replace(/&#?\w{1,10};/g, '&') : text);
  if (!detected.ok) return detected;
  const form = detected.value;
  if (form === 'typed') return ok({ ...splitTyped(text), title });
  if (anki) return ok(splitAnki(anki, form.separator));
  const tabbed = form.separator === '\n' && withTabs(text);
  if (tabbed) return ok({ ...splitDelimited(tabbed, '\t'), title });
  const { rows, notes } = splitDelimited(text, form.separator);
  return ok({ rows, notes: [...(form.notes ?? []), ...notes], title });
}
