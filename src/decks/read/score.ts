import { sum } from '../../core/lists.ts';
import {
  commonest,
  firstCell,
  isMost,
  isWide,
  mean,
  shareOf,
  varietyOf,
  wordCount,
} from './rows.ts';
import { namesColumns } from './table/names.ts';
import type { Dealt } from './table/table-to-deck.ts';
import { sidesDiffer } from './text/contrast.ts';
import type { Cut } from './text/cuts.ts';
import type { Outline } from './text/outline.ts';
import { leftoverSign } from './text/signs.ts';
import type { Row, Table } from './types.ts';

/** `0,5`, `1.234,50`, `R$ 2,50`, `1,5 kg`: a comma that belongs to a number. */
export const DECIMAL =
  /^\s*(?:R?\$|€)?\s?[-+−]?\d+(?:\.\d{3})*,\d+\s?(?:%|€|°C?|[kcm]?[gml][²³]?|h|s)?\s*$/i;

const SUM = /^ *\d+(?: ?[-+−×x*÷/] ?\d+)+ *$/;

/** Prose around a list counts for this much of a line that was left unexplained. */
const PROSE = 0.25;

/** The mean weight of the lines: how much of the text a table explains, and how surely. */
function explained({ rows }: Table, { lines }: Outline, { layout, cards }: Dealt): number {
  const above = new Set(cards.length > 1 ? layout.above.slice(0, 3) : []);
  const dealt = new Set(cards);
  const indexOf = new Map(lines.map(({ line }, index) => [line, index]));
  const spanOf = ({ line, lastLine = line }: Row) =>
    1 + Math.max(0, (indexOf.get(lastLine) ?? 0) - (indexOf.get(line) ?? 0));
  const counted = rows.filter(({ skip }) => !skip || skip === 'prose');
  const isAside = (row: Row) => row.skip === 'prose' || above.has(row);
  const total = sum(counted.map((row) => (isAside(row) ? PROSE : spanOf(row))));
  // Any lines can be joined, so a card of several proves something only beside others that fit.
  const weightOf = (row: Row) =>
    (row.weight ?? 0) *
    (!row.lastLine || row.text
      ? 1
      : cards.length < 2 && rows.length > 1
        ? 0.1
        : dealt.has(row)
          ? 1
          : 0.7);
  return sum(counted.map((row) => (isAside(row) ? 0 : weightOf(row) * spanOf(row)))) / (total || 1);
}

/** Typed lines are columns only where the extra ones are plainly no part of the answer. */
function asColumns({ layout }: Dealt, rows: readonly Row[], separator?: string): number {
  if (layout.isPlain || layout.names.size > 2) return 1.25;
  const isBrief = isMost(rows, ({ cells }) =>
    [...cells.values()].every((cell) => wordCount(cell) <= 3),
  );
  return isBrief && separator !== ':' ? 0.9 : 0.6;
}

export interface Score {
  value: number;
  /** A separator that the first faces all have, as if they had been cut too late. */
  leftover?: string | undefined;
}

/** How consistently a reading explains a list: about 1 for a clean file, and 0.3 for single items. */
export function scoreOf(
  { reading, isDelimited, prior = 1 }: Cut,
  table: Table,
  outline: Outline,
  dealt: Dealt,
): Score {
  let value = prior * explained(table, outline, dealt);
  const cut = dealt.cards.filter(
    (row) => isWide(row) && !row.isStray && !row.table && !row.isQuoted,
  );
  if (cut.length === 0) return { value };
  const [left, right] = dealt.layout.faces;
  const [terms = [], meanings = []] = [left, right].map((column) =>
    cut.map(({ cells }) => cells.get(column) ?? ''),
  );
  const firsts = cut.map(firstCell);
  const weight = mean(cut.map((row) => row.weight ?? 0));
  // A tab can stray into a typed line, but then not in the same place on every one.
  const tabs = cut.map(({ text = '' }) => text.split('\t', 99).length);
  const usualTabs = commonest(tabs);
  const isTabbed =
    reading.separator === 'tab' && shareOf(tabs, (count) => count === usualTabs) >= 0.7;
  const isWritten = isDelimited && weight > 0.9;

  const width = commonest(cut.map(({ cells }) => cells.size));
  if (reading.separator !== 'tab')
    value *= 0.75 + 0.25 * shareOf(cut, ({ cells }) => cells.size === width);
  if (!isDelimited && reading.split === 'every' && width !== 2 && reading.separator !== 'space') {
    value *= asColumns(dealt, cut, reading.separator);
  }
  if (namesColumns(dealt.layout.names.values()) && reading.cards === 'lines') value *= 1.2;
  // `P:` and `R:`, `to` before verbs, `(m)` after nouns: a face that repeats is part of the form.
  if ((!isWritten || isMost(terms, (term) => term.endsWith(':'))) && cut.length > 3) {
    value *= Math.min(1, varietyOf(terms) / 0.7) ** 2;
    if (weight < 0.55) value *= Math.min(1, varietyOf(meanings) / 0.8) ** 3;
  }
  // `mico-leão` and `janela-window` have one form.
  if (weight < 0.4 && !sidesDiffer(terms.map((term, at) => [term, meanings[at] ?? ''])))
    value *= 0.86;
  // Some phrases have a comma, and some do not.
  if (reading.separator === ',' && weight < 0.7)
    value *= Math.min(1, (1.25 * cut.length) / table.rows.filter(({ skip }) => !skip).length);
  // A term is short. Prose that happens to have the mark is not.
  if (weight < 0.84)
    value *= 1 - 0.5 * shareOf(terms, (term) => wordCount(term) > 12 && !/[?.]$/.test(term));
  const isUnclosed = (face: string) => /[([（][^)\]）]*$/.test(face.slice(-200));
  if (reading.separator !== 'tab') value *= 1 - 0.6 * shareOf(firsts, isUnclosed);

  const texts = table.rows.map(({ text }) => text ?? '');
  if (
    reading.separator === ',' &&
    !dealt.layout.header.is &&
    cut.every(({ text = '' }) => DECIMAL.test(text))
  ) {
    value = texts.every((text) => /^\d+,\d+$/.test(text)) ? 0.29 : 0.1;
  }
  // Among `2 + 2` and its like, `9 - 3` is one more sum.
  if (cut.length < texts.length && texts.every((text) => SUM.test(text))) value = 0;

  const leftover = isTabbed ? undefined : leftoverSign(firsts);
  if (!leftover || leftover.name === reading.separator) return { value };
  // `Área - A = l²` ends in a formula. `bo - la = bola` does not, and may be cut at either.
  const isFormula = isMost(cut, ({ text = '' }) =>
    /[-–—:] \S{1,3} ?=.*[\d²³π√+*/·×^]|[-–—:] \p{L} ?=/u.test(text),
  );
  const mayBeEither = reading.separator === '=' && !isFormula;
  return {
    value: value * (reading.separator === 'tab' ? 0.4 : mayBeEither ? 0.9 : isWritten ? 0.85 : 0.6),
    leftover: leftover.name,
  };
}
