import { fail, ok, type Result } from '../../../core/result.ts';
import type { DeckProblem } from '../types.ts';
import { asAnkiExport } from './anki.ts';
import type { Declared } from './cuts.ts';
import { withPipeTables } from './markdown.ts';
import { type Outline, outlineOf, plainOutline } from './outline.ts';

/** A page or a JSON file, but not a list that teaches tags, such as `<html>;página`. */
const MARKUP =
  /^\s*(?:<(?:\?xml|!doctype|html|table|meta)[^>]*(?:$|>\s*<|>\s*$)|\{\s*"[^"\n]*"\s*:|\[\s*[[{]\s*"|\[\s*"[^"\n]*"\s*,)/i;

/** Excel's way to name the separator, also as it stands after Excel has saved the file again. */
const SEP_LINE = /^\s*"?sep=([^\n])"?[\t,; ]*(?=\n|$)/i;

/** One line may hold a whole list: words between commas, or Quizlet's cards between semicolons. */
function unfoldCards(text: string): string {
  const line = text.trim();
  if (line.includes('\n') || line.includes('"')) return text;
  const listed = line.replace(/ (?:e|and) (?=[^,; ]+$)/, ', ');
  const items = listed.split(/[,;] /, 100);
  if (items.length > 3 && items.every((item) => /^\p{L}[\p{L}\p{M}-]*\.?$/u.test(item))) {
    return listed.replace(/\.$/, '').replace(/[,;] /g, '\n');
  }
  const cards = line.replace(/;$/, '').split(';', 100);
  const isFolded = [/\t/, /\D,|,\D/, / - /].some((sign) => cards.every((card) => sign.test(card)));
  return cards.length > 2 && isFolded ? line.replaceAll(';', '\n') : text;
}

export const withPlainLineEnds = (text: string): string =>
  text.replace(/^\ufeff+/, '').replace(/\r\r?\n|[\r\u0085\u2028\u2029]/g, '\n');

export interface List {
  outline: Outline;
  declared: Declared;
}

/** A text's lines, and whatever it says of itself. */
export function listOf(raw: string): Result<List, DeckProblem> {
  const whole = withPlainLineEnds(raw);
  if (MARKUP.test(whole.slice(0, 200))) return fail({ code: 'not-a-list', kind: 'markup' });
  const [sepLine = '', separator] = SEP_LINE.exec(whole.slice(0, 2000)) ?? [];
  const body = sepLine.replace(/[^\n]/g, '') + whole.slice(sepLine.length);
  const anki = asAnkiExport(body);
  if (!anki) {
    return ok({
      outline: separator ? plainOutline(body) : outlineOf(unfoldCards(withPipeTables(body))),
      declared: { separator },
    });
  }
  const declared = { ...anki, separator: separator ?? anki.separator };
  // The semicolon that ends an entity separates nothing.
  const notes = declared.separator ? anki.body : anki.body.replaceAll('&nbsp;', '\u00a0');
  return ok({ outline: { ...plainOutline(notes), rows: anki.comments }, declared });
}
