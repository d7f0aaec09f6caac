import { sum } from '../../core/lists.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { splitDelimited } from './delimited.ts';
import { sampleOf } from './rows.ts';
import { typedWeight } from './typed.ts';
import type { DeckNote, DeckProblem, Row } from './types.ts';

type Form = { separator: string; notes?: DeckNote[] } | 'typed';

const SAMPLE_ROWS = 500;

/** `0,5`, `1.234,50`, `R$ 2,50`, `1,5 kg`: a comma that belongs to a number. */
const DECIMAL =
  /^\s*(?:R?\$|€)?\s?[-+−]?\d+(?:\.\d{3})*,\d+\s?(?:%|€|°C?|[kcm]?[gml][²³]?|h|s)?\s*$/i;

const SUM = /^ *\d+(?: ?[-+−×x*÷/] ?\d+)+ *$/;

/** How surely a separator that split a row was meant to: prose puts a space after its own. */
function weightOf(separator: string, text: string): number {
  if (separator === '\t') return 1.5;
  if (separator === '|') return 0.99;
  const unquoted = text.replace(/"[^"]*"/g, '"');
  if (separator === ';') return /;(?!\s)/.test(unquoted) ? 1 : 0.75;
  return /(?:^|\D),(?!\s)|,(?![\s\d])|",/.test(unquoted) ? 1 : 0.6;
}

interface Reading {
  form: Form;
  /** One for each row: 0 if it did not split. */
  weights: number[];
  /** Rows where the separator stands beside one cell only, as in `gato;`. */
  padded: number;
  split: Row[];
}

function readWith(sample: string, separator: string): Reading {
  const { rows } = splitDelimited(sample, separator, undefined, SAMPLE_ROWS);
  const isPadded = ({ cells, text = '' }: Row) =>
    cells.size === 1 && (!cells.has(1) || text.replace(/ +$/, '').endsWith(separator));
  return {
    form: { separator },
    weights: rows.map(({ cells, text = '' }) => (cells.size > 1 ? weightOf(separator, text) : 0)),
    padded: rows.filter(isPadded).length,
    split: rows.filter(({ cells }) => cells.size > 1),
  };
}

const scoreOf = ({ weights, padded }: Reading) => (sum(weights) + padded / 2) / weights.length;

/** A few lines that split prove little, unless they do so as no sentence would. */
function isConvincing({ weights, padded }: Reading): boolean {
  const atLeast = (weight: number) => weights.filter((each) => each >= weight).length + padded;
  const rows = weights.length;
  if (rows === 0) return false;
  if (weights.some((weight) => weight > 1)) return true;
  return 2 * atLeast(0.1) > rows || 2 * atLeast(0.75) >= rows || 3 * atLeast(0.99) >= rows;
}

/** Tells what stands between the faces, by trying each candidate on the first lines. */
export function detectForm(text: string): Result<Form, DeckProblem> {
  const lines = sampleOf(text);
  if (lines.length === 0) return fail({ code: 'empty' });
  const sample = lines.map(([, line]) => line).join('\n');
  const lineOf = (row: Row) => lines[row.line - 1]?.[0] ?? 1;
  const [tab, semicolon, pipe, comma] = [...'\t;|,'].map((each) => readWith(sample, each)) as [
    Reading,
    Reading,
    Reading,
    Reading,
  ];
  // Signs inside quotes belong to a CSV cell.
  const unquoted = lines.map(([, line]) => line.replace(/^\s*"[^"]*"\s*$/, ''));
  const typed: Reading = {
    form: 'typed',
    weights: unquoted.map(typedWeight),
    padded: 0,
    split: [],
  };
  // A title may have a comma of its own, but a header's has no space after it.
  const commas = comma.split.filter(({ line, text = '' }) => line > 1 || !text.includes(', '));
  const decimals = commas.length > 0 && commas.every(({ text = '' }) => DECIMAL.test(text));

  // Among `2 + 2` and its like, `9 - 3` is one more sum.
  const sums = typed.weights.includes(0) && lines.every(([, line]) => SUM.test(line));
  const [best] = [tab, semicolon, pipe, ...(decimals ? [] : [comma]), ...(sums ? [] : [typed])]
    .filter(isConvincing)
    .sort((a, b) => scoreOf(b) - scoreOf(a));
  if (!best) {
    const odd = [...semicolon.split, ...pipe.split][0];
    const signed = sums ? undefined : lines.find((_, index) => (typed.weights[index] ?? 0) >= 0.8);
    const line = odd ? lineOf(odd) : signed?.[0];
    const notes: DeckNote[] = line ? [{ code: 'unsplit-line', line }] : [];
    if (decimals && isConvincing(comma)) notes.push({ code: 'decimal-column' });
    return ok({ separator: '\n', notes });
  }
  const isSure = ({ weights }: Reading) => weights.length > 0 && weights.every((w) => w === 1);
  if (best === semicolon && isSure(semicolon) && isSure(comma)) {
    const isEven = ({ split }: Reading) => new Set(split.map(({ cells }) => cells.size)).size === 1;
    if (isEven(semicolon) !== isEven(comma)) return ok((isEven(comma) ? comma : semicolon).form);
    return fail({ code: 'ambiguous-separator', line: lines[0]?.[0] ?? 1, separators: [';', ','] });
  }
  return ok(best.form);
}
