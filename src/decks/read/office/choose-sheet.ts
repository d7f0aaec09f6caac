import { excerpt, plainWord } from '../../../core/clean-text.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { doubtBetween } from '../doubts.ts';
import { readText } from '../read-text.ts';
import { isMost, wordCount } from '../rows.ts';
import type { DeckProblem, ReadDeck, Source } from '../types.ts';
import { type Sheet, textOfSheet } from './sheet-text.ts';

/** Bounds the work and the messages for a workbook of very many sheets. */
const MAX_SHEETS = 200;
/** As much of a sheet as it takes to see whether it is a list. */
const GLANCE = 40;
/** A sheet with no more pairs than this may be a cover, a legend or a summary. */
const FEW = 3;

/** A list of pairs beats a list of single words, which beats a cover or a page of instructions. */
function worthOf(deck: ReadDeck | undefined): number {
  if (!deck) return 0;
  const { pairs, leftOut } = deck;
  if (isMost(pairs, ([a, b]) => a === b))
    return pairs.length > FEW && isMost(pairs, ([a]) => wordCount(a) < 4) ? 2 : 0.5;
  if (leftOut.length > pairs.length || isMost(pairs, ([a]) => a.endsWith(':'))) return 1;
  return pairs.length > FEW ? 3 : 2;
}

/** The sheet that was asked for, or else the first that holds a list. */
export function chooseSheet(
  all: readonly Sheet[],
  asked: string | undefined,
): Result<Source, DeckProblem> {
  const named =
    all.find(({ name }) => name === asked) ??
    all.find(({ name }) => asked !== undefined && plainWord(name) === plainWord(asked)) ??
    all[Number(asked) - 1];
  const namesOf = (sheets: readonly { name: string }[]) =>
    sheets.slice(0, MAX_SHEETS).map(({ name }) => excerpt(name, 100));
  if (asked !== undefined && !named)
    return fail({ code: 'no-such-sheet', sheet: excerpt(asked), sheets: namesOf(all) });

  const filled = all
    .filter((sheet) => !sheet.isHidden || sheet === named)
    .slice(0, MAX_SHEETS)
    .map((sheet) => ({ sheet, name: sheet.name, rows: sheet.rows() }))
    .filter(({ rows }) => rows.length > 0);
  const glances: { at: number; deck: ReadDeck | undefined; worth: number }[] = [];
  for (const [at, { rows }] of named || filled.length < 2 ? [] : filled.entries()) {
    const read = readText(textOfSheet(rows.slice(0, GLANCE)), {});
    const deck = read.ok ? read.value : undefined;
    if (glances.push({ at, deck, worth: worthOf(deck) }) && worthOf(deck) === 3) break;
  }
  const [best, ...others] = glances.sort((a, b) => b.worth - a.worth);
  const chosen = named
    ? { name: named.name, rows: filled.find(({ sheet }) => sheet === named)?.rows ?? named.rows() }
    : filled[best?.at ?? 0];
  if (!chosen) return fail({ code: 'empty' });

  const rivals = others.filter(({ at, worth }) => at < (best?.at ?? 0) && worth >= 2);
  const choices = (best ? [best, ...rivals] : []).map(({ at, deck }) => ({
    reading: { sheet: filled[at]?.name },
    pairs: deck?.pairs ?? [],
  }));
  const rest = namesOf(filled.filter((each) => each !== chosen));
  const used = excerpt(chosen.name, 100);
  return ok({
    text: textOfSheet(chosen.rows),
    notes: !named && rest.length > 0 ? [{ code: 'other-sheets', used, others: rest }] : [],
    doubts: doubtBetween('sheet', choices),
    sheets: { all: namesOf(filled), used },
  });
}
