import type { Pair } from '../../core/deck.ts';
import type { Lang } from '../../core/language.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { isBareWord, picturesFor } from '../pictures/illustrate.ts';
import { difference, doubtBetween } from './doubts.ts';
import { TOO_MANY_PAIRS } from './limits.ts';
import { isMost, isWide, mean, shareOf, skip, wordCount } from './rows.ts';
import { DECIMAL, type Score, scoreOf } from './score.ts';
import { type Dealt, tableToDeck } from './table/table-to-deck.ts';
import { type Cut, cutsOf, ITEM_WEIGHT } from './text/cuts.ts';
import { listOf } from './text/list.ts';
import { sampled } from './text/outline.ts';
import { isToBeMatched } from './text/worksheet.ts';
import type {
  Choice,
  DeckNote,
  DeckProblem,
  Doubt,
  ReadDeck,
  Reading,
  ReadOptions,
  Row,
  Table,
} from './types.ts';

/** A whole reading of the sample. */
interface Candidate extends Dealt, Score {
  cut: Cut;
  table: Table;
}

/** A rival with this much of the best score makes a doubt. */
const NEARLY = 0.85;
/** Below this, pairs were cut at a mark that proves little, or on too few of the lines. */
const WEAK = 0.45;
/** Readings that differ in fewer of their pairs are one reading with a few odd lines. */
const DIFFERENT = 0.2;

const isSingles = ({ cards }: Dealt) => !cards.some(isWide);
const coverage = ({ cards, table }: Candidate) =>
  cards.filter((row) => isWide(row) && !row.isStray).length /
  table.rows.filter(({ skip }) => !skip).length;

/** Whether a reading that lost is still worth asking about. */
function isRival(other: Candidate, best: Candidate): boolean {
  if (difference(best.deck.pairs, other.deck.pairs) < DIFFERENT) return false;
  // Beside a table, single items are only lines that made no pair.
  if (
    other.cut.reading.separator === 'none' &&
    other.cut.reading.cards === 'lines' &&
    !isSingles(other)
  )
    return false;
  if (other.value >= NEARLY * best.value || other.cut.reading.separator === best.leftover)
    return true;
  if (other.cut.reading.cards === 'cells') return true;
  if (best.cut.reading.cards === 'cells') return other.value >= WEAK;
  // An equals sign is often part of a face, as in `x + 2 = 5 → x = 3`.
  if (other.leftover === '=' && best.cut.reading.separator === '=') return other.value >= 0.4;
  if (!isSingles(best))
    return best.value < WEAK && other.value >= Math.min(ITEM_WEIGHT, best.value) / 2;
  // Every line pairs with itself around the same mark, or is too long to be a card of its own.
  const isProse = shareOf(best.deck.pairs, ([item]) => wordCount(item) > 8) > 0.25;
  const isSure = ({ weight = 0 }: Row) => weight >= 0.8;
  if (
    other.cut.reading.cards === 'lines' &&
    other.cards.filter(isSure).length >= 5 &&
    coverage(other) > 0.15
  )
    return true;
  if (other.cut.reading.cards !== 'lines') return isProse && other.value > 0;
  return (
    other.cards.length > 1 &&
    coverage(other) >= 0.7 &&
    (other.value >= 0.16 || isMost(other.cards, ({ weight = 0 }) => weight > 0.6))
  );
}

/** The least that must be said to get a reading. */
function optionsFor({ cut }: Candidate, all: readonly Candidate[]): Reading {
  const { cards, separator, split } = cut.reading;
  const akin = all.map((each) => each.cut.reading).filter((each) => each.separator === separator);
  if (separator === 'none')
    return cards === 'lines'
      ? { separator }
      : {
          cards,
          ...(all.some(
            (each) => each.cut.reading.cards === cards && each.cut.reading.separator !== 'none',
          ) && { separator }),
        };
  return {
    ...(akin.some((each) => each.cards !== cards) && { cards }),
    separator,
    ...(akin.some((each) => each.split !== split) && { split }),
  };
}

function doubtOfCut(best: Candidate, all: readonly Candidate[], given: Reading): Doubt[] {
  if (given.columns || (given.separator && given.split) || (given.cards && given.cards !== 'lines'))
    return [];
  const keyOf = ({ cut }: Candidate) => JSON.stringify(cut.reading);
  // Options name a kind of cut, and get the best of that kind.
  const rivals = all.filter(
    (each) => all.find((other) => keyOf(other) === keyOf(each)) === each && isRival(each, best),
  );
  const [first] = rivals;
  if (!first) return [];
  const isShape = first.cut.reading.cards !== best.cut.reading.cards;
  const code = isShape
    ? 'cards'
    : !isSingles(best) && coverage(best) <= 0.5
      ? 'skipped'
      : 'separator';
  return doubtBetween(
    code,
    [best, ...rivals].map((each) => ({ reading: optionsFor(each, all), pairs: each.deck.pairs })),
  );
}

function doubtsOfLayout({ layout }: Dealt, { table }: Candidate, options: ReadOptions): Doubt[] {
  const choice = (reading: Reading): Choice => {
    const dealt = tableToDeck(table, { ...options, ...reading });
    return { reading, pairs: dealt.ok ? dealt.value.deck.pairs : [] };
  };
  const { header, faces, rivals } = layout;
  return [
    ...(rivals.length > 0
      ? doubtBetween(
          'columns',
          [faces, ...rivals].map((columns) => choice({ columns })),
        )
      : []),
    ...(header.isSure
      ? []
      : doubtBetween(
          'header',
          [header.is, !header.is].map((is) => choice({ header: is })),
        )),
  ];
}

/** What a reading took for granted about the lines that look otherwise. */
function notesOn(best: Candidate, all: readonly Candidate[]): DeckNote[] {
  if (isMost(best.deck.pairs, ([, second]) => isToBeMatched(second)))
    return [{ code: 'matching-exercise' }];
  const texts = best.cards.map(({ text = '' }) => text);
  if (best.cut.reading.separator === '-') {
    const maySubtract = isMost(texts, (text) => {
      const [, from, taken] = /^(\d+) [–-] (\d+)$/.exec(text) ?? [];
      return Number(from) >= Number(taken);
    });
    return maySubtract ? [{ code: 'split-subtractions' }] : [];
  }
  if (best.cut.reading.separator !== 'none' || !isSingles(best)) return [];
  if (shareOf(texts, (text) => DECIMAL.test(text)) >= 0.5) return [{ code: 'decimal-column' }];
  const odd = all
    .filter(
      ({ cut, value }) =>
        value > 0 && cut.reading.cards === 'lines' && cut.reading.separator !== ',',
    )
    .flatMap(({ cards }) => cards.find((row) => isWide(row) && (row.weight ?? 0) >= 0.75) ?? []);
  return odd[0] ? [{ code: 'unsplit-line', line: odd[0].line }] : [];
}

function withPictures({ deck, cards }: Dealt, lang: Lang): ReadDeck {
  const found = picturesFor(deck.pairs, lang);
  const lacks = deck.pairs.map((pair, at) => isBareWord(pair) && !found[at]);
  return {
    ...deck,
    pairs: deck.pairs.map(([a, b], at): Pair => [found[at] ?? a, b]).filter((_, at) => !lacks[at]),
    skipped: [
      ...deck.skipped,
      ...cards.filter((_, at) => lacks[at]).map((row) => skip(row, 'no-picture')),
    ].sort((a, b) => a.line - b.line),
    notes: deck.pairs.some(isBareWord) ? deck.notes : [...deck.notes, { code: 'no-single-words' }],
    leftOut: [...deck.leftOut, ...deck.pairs.filter((_, at) => lacks[at]).map(([word]) => word)],
  };
}

/** Tries every way to read a text on a sample of it, and reads all of it in the way that fits best. */
export function readText(text: string, options: ReadOptions): Result<ReadDeck, DeckProblem> {
  const list = listOf(text);
  if (!list.ok) return list;
  const { outline, declared } = list.value;
  if (outline.lines.length + outline.rows.length === 0) return fail({ code: 'empty' });
  const sample = sampled(outline);
  const candidates: Candidate[] = [];
  let refusal: { weight: number; error: DeckProblem } | undefined;
  for (const cut of cutsOf(sample, options, declared)) {
    const table = cut.table(sample);
    const dealt = tableToDeck(table, options);
    if (dealt.ok)
      candidates.push({ cut, table, ...dealt.value, ...scoreOf(cut, table, sample, dealt.value) });
    else {
      const weight = mean(table.rows.filter(({ skip }) => !skip).map(({ weight = 0 }) => weight));
      if (!refusal || weight > refusal.weight) refusal = { weight, error: dealt.error };
    }
  }
  const [best] = candidates.sort((a, b) => b.value - a.value);
  // The reading that fits may have no pairs. A worse one must not make some up.
  if (!best || (refusal && refusal.weight > Math.max(WEAK, 1.25 * best.value))) {
    return fail(refusal?.error ?? { code: 'no-such-reading' });
  }
  if (outline.isCut && !(best.cut.isDelimited && outline.verbatim)) return fail(TOO_MANY_PAIRS);
  const whole = sample === outline ? ok(best) : tableToDeck(best.cut.table(outline), options);
  if (!whole.ok) return whole;
  const deck = options.pictures
    ? withPictures(whole.value, options.lang ?? 'pt')
    : whole.value.deck;
  const unpictured = deck.skipped.find(({ reason }) => reason === 'no-picture');
  if (deck.pairs.length === 0 && unpictured)
    return fail({ code: 'no-pictures', first: unpictured });
  return ok({
    ...deck,
    notes: [...(options.separator ? [] : notesOn(best, candidates)), ...deck.notes],
    doubts: [
      ...doubtOfCut(best, candidates, options),
      ...doubtsOfLayout(whole.value, best, options),
    ],
  });
}
