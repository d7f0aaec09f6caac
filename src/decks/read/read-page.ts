import { same } from '../../core/lists.ts';
import { fail, ok } from '../../core/result.ts';
import { MAX_LINES, MAX_ROWS, TOO_MANY_PAIRS } from './limits.ts';
import type { Line, Page, Row } from './page.ts';
import { deckOf } from './table/deck.ts';
import { splitCells, splitLines } from './text/by-line.ts';
import { guessReading, guessSplit } from './text/guess.ts';
import { withoutProse } from './text/prose.ts';
import { splitQuestions } from './text/questions.ts';
import { joinRunOn, splitBlocks, splitCouples, splitLabelled } from './text/several-lines.ts';
import type { Choice, Doubt, Read, Reading, ReadOptions, Rivals } from './types.ts';

const PAIRS_SHOWN = 3;
const MOST_CHOICES = 6;

/** A doubt between readings given with all their pairs, the one in use first. None if they agree. */
export function doubtBetween(code: Doubt['code'], all: readonly Choice[]): Doubt[] {
  const isNew = ({ pairs }: Choice, at: number) =>
    pairs.length > 0 && all.findIndex((each) => same(each.pairs, pairs)) === at;
  const choices = all.filter(isNew).slice(0, MOST_CHOICES);
  if (choices.length < 2) return [];
  const agree = (at: number) => choices.every(({ pairs }) => same(pairs[at], all[0]?.pairs[at]));
  let end = PAIRS_SHOWN;
  while (agree(end - PAIRS_SHOWN)) end++;
  const cut = (each: Choice) => ({ ...each, pairs: each.pairs.slice(0, end).slice(-PAIRS_SHOWN) });
  return [{ code, choices: choices.map(cut) }];
}

function cutAs(reading: Reading, body: Line[], others: Row[], page: Page): Row[] | null {
  const { cards, separator = 'none' } = reading;
  if (cards === 'two-lines') return [...others, ...splitCouples(body)];
  if (cards === 'cells') return [...others, ...splitCells(body, separator)];
  if (cards !== 'blocks') return [...others, ...splitLines(body, reading, page)];
  const runOn = joinRunOn(splitLines(body, { separator: reading.separator ?? 'tab' }, page));
  return runOn ? [...others, ...runOn] : splitBlocks(page.lines, true);
}

/** The page with its lines cut into rows, as asked or as guessed. Null if they cannot be cut so. */
function cutPage(page: Page, given: Reading): (Page & { rivals?: Rivals }) | null {
  const { cards, separator = page.separator } = given;
  const isExport = page.separator !== undefined || page.prepare !== undefined;
  if (cards === 'labels' || (!cards && !separator && !isExport)) {
    const form = splitLabelled(page) ?? splitQuestions(page);
    if (form || cards) return form;
  }
  const { body, others } = isExport ? { body: page.lines, others: [] } : withoutProse(page);
  const isByLine = (cards ?? 'lines') === 'lines';
  let rivals = isByLine && !separator ? guessReading(body, page, given) : undefined;
  const reading: Reading = { ...given, separator, ...rivals?.readings[0] };
  if (reading.separator !== ',' && given.columns?.some((at) => at > 2)) reading.split ??= 'every';
  if (reading.separator && !reading.split && (reading.cards ?? 'lines') === 'lines') {
    const splits = guessSplit(body, reading.separator, page);
    reading.split = splits.readings[0]?.split;
    if (!rivals?.readings[1]) rivals = splits;
  }
  const rows = cutAs(reading, body, others, page);
  return rows && { ...page, rows: [...rows, ...page.rows], ...(rivals && { rivals }) };
}

/** Lines become cells, and cells cards. Each step takes one reading, and names its rivals. */
function readOnce(page: Page, options: ReadOptions) {
  const cut = cutPage(page, options);
  if (!cut) return fail({ code: 'no-such-reading' });
  if (cut.rows.length > MAX_ROWS) return fail(TOO_MANY_PAIRS);
  const read = deckOf(cut, options);
  if (read.ok && cut.rivals && !options.columns) read.value.rivals.unshift(cut.rivals);
  return read;
}

export function readPage(page: Page, options: ReadOptions): Read {
  if (page.lines.length + page.rows.length > MAX_LINES) return fail(TOO_MANY_PAIRS);
  const read = readOnce(page, options);
  if (!read.ok) return read;
  // A choice is read in full, so that it shows just what choosing it gives.
  const doubts = read.value.rivals.flatMap(({ code, readings }) => {
    const choices = readings.map((reading, at) => {
      const other = at === 0 ? read : readOnce(page, { ...options, ...reading });
      return { reading, pairs: other.ok ? other.value.deck.pairs : [] };
    });
    return doubtBetween(code, choices);
  });
  return ok({ ...read.value.deck, doubts });
}
