import fc from 'fast-check';
import { expect, test } from 'vitest';
import { xlsx } from '../../../test/support/xlsx.ts';
import { cleanText } from '../../core/clean-text.ts';
import { deckNotes, deckProblems } from '../../text/deck-reading.ts';
import { word } from '../../text/translated.ts';
import { readDeck } from './read-deck.ts';

const RUNS = { seed: 5, numRuns: Number(process.env.RUNS ?? 150) };

const WORDS =
  'maçã pão Água céu cat dog guarda-chuva d’água € 007 1/2 0,5 56 7×8 =1+1 <b> “sim” 10:30';
const SIGNS = [' ', ' ', ', ', '; ', ' "', '" ', ' | ', ' - ', ' = ', ': ', '\n', ',', ';'];
const anyWord = fc.constantFrom(...WORDS.split(' '));
const faceWith = (signs) =>
  fc.oneof(
    { weight: 3, arbitrary: anyWord },
    fc.tuple(anyWord, fc.constantFrom(...signs), anyWord).map((parts) => parts.join('')),
  );
/** Two plain rows come first: a list of nothing but signs is truly ambiguous. */
const deckWith = (signs) =>
  fc
    .array(fc.tuple(faceWith(signs), faceWith(signs)), { minLength: 1, maxLength: 12 })
    .map((pairs) => [['gato', 'cat'], ['cão', 'dog'], ...pairs]);

const WINDOWS = { '’': 0x92, '€': 0x80, '“': 0x93, '”': 0x94 };
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text.normalize('NFD')}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  (text) => Buffer.from(text, 'utf16le'),
  (text) => Uint8Array.from(text, (char) => WINDOWS[char] ?? char.charCodeAt(0)),
];
const saved = fc
  .tuple(fc.constantFrom(...ENCODINGS), fc.constantFrom('\n', '\r\n', '\r'), fc.boolean())
  .map(
    ([encode, end, last]) =>
      (lines) =>
        encode(lines.join(end) + (last ? end : '')),
  );

const dressing = fc.record({
  title: fc.boolean(),
  header: fc.boolean(),
  numbered: fc.boolean(),
  margin: fc.boolean(),
  gaps: fc.boolean(),
});
function dressed(pairs, { title, header, numbered, margin, gaps }) {
  const rows = pairs.map((pair, n) => (numbered ? [`${n + 1}`, ...pair] : pair));
  if (header) rows.unshift([...(numbered ? ['Nº'] : []), 'TERMO', 'Definição']);
  const blank = rows[0].map(() => '');
  if (title) rows.unshift(blank.with(0, 'Aula 5'));
  return rows
    .flatMap((row) => (gaps ? [row, blank] : [row]))
    .map((row) => (margin ? ['', ...row, ''] : row));
}

async function expectBack(bytes, pairs, { title = false, header = false } = {}) {
  const { value, error } = await readDeck(bytes);
  expect(error).toBeUndefined();
  expect(value.pairs).toEqual(pairs.map((pair) => pair.map(cleanText)));
  expect(value.name).toBe(title ? 'Aula 5' : '');
  expect(value.skipped.map(({ reason }) => reason)).toEqual(header ? ['header'] : []);
}
const holds = (...args) => fc.assert(fc.asyncProperty(...args), RUNS);

test('CSV and TSV read back', () =>
  holds(
    deckWith(SIGNS),
    dressing,
    fc.constantFrom(...',;\t|'),
    fc.boolean(),
    saved,
    (pairs, dress, separator, quoteAll, save) => {
      const cell = (text) =>
        quoteAll || /["\n]/.test(text) || text.includes(separator)
          ? `"${text.replaceAll('"', '""')}"`
          : text;
      const lines = dressed(pairs, dress).map((row) => row.map(cell).join(separator));
      return expectBack(save(lines), pairs, dress);
    },
  ));

test('spreadsheets read back', () =>
  holds(deckWith(SIGNS), dressing, (pairs, dress) =>
    expectBack(xlsx({ A: dressed(pairs, dress) }), pairs, dress),
  ));

test("Quizlet's export, which never quotes, reads back", () =>
  holds(deckWith(SIGNS.filter((sign) => sign !== '\n')), saved, (pairs, save) =>
    expectBack(save(pairs.map((pair) => pair.join('\t'))), pairs),
  ));

test("Anki's export reads back", () =>
  holds(deckWith(SIGNS), saved, (pairs, save) => {
    const html = (text) =>
      text.replaceAll('<', '&lt;').replaceAll('"', '&quot;').replaceAll('\n', '<br>');
    const notes = pairs.map(([a, b]) => `Básico\t<i>${html(a)}</i>\t${html(b)}[sound:a.mp3]\ttag`);
    const top = ['#separator:tab', '#html:true', '#notetype column:1', '#tags column:4'];
    return expectBack(save([...top, ...notes]), pairs);
  }));

test('typed lists read back', () =>
  holds(
    deckWith([' ', ', ']),
    fc.constantFrom(' - ', ' = ', ': ', '  -  '),
    fc.constantFrom('', '- ', '* ', 'N. ', 'N) '),
    saved,
    (pairs, sign, marker, save) =>
      expectBack(save(pairs.map((pair, n) => marker.replace('N', n + 1) + pair.join(sign))), pairs),
  ));

test('lists of single items read back', () =>
  holds(deckWith([' ']), saved, (pairs, save) => {
    const items = pairs.map(([item]) => item);
    return expectBack(
      save(items),
      items.map((item) => [item, item]),
    );
  }));

async function expectSound(bytes) {
  const { value, error } = await readDeck(bytes);
  const sentences = error
    ? [word(deckProblems.pt, error), word(deckProblems.en, error)]
    : value.notes.map((note) => word(deckNotes.en, note));
  const faces = value?.pairs.flat() ?? [];
  const rest = value ? [value.name, ...value.skipped.map(({ text }) => text)] : [];
  expect(error || faces.length > 0).toBeTruthy();
  for (const face of faces) expect(face && cleanText(face)).toBe(face || 'a face');
  for (const text of [...sentences, ...rest]) expect(text).not.toMatch(/\p{Cc}|undefined/u);
}

test('any bytes give clean pairs or a problem in words', () => {
  const pieces = [...'a1é",;|\t\n\r -=:#<>&\0\x1b\u202e', 'sep=', '#html:true\n', '[sound:', '1. '];
  const nearlyText = fc
    .array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' })
    .map((parts) => Buffer.from(parts.join('')));
  const bytes = fc.oneof(fc.uint8Array({ maxLength: 300, size: 'max' }), nearlyText);
  return fc.assert(fc.asyncProperty(bytes, expectSound), { ...RUNS, numRuns: 10 * RUNS.numRuns });
});

test('so does a spreadsheet with bytes changed', () => {
  const book = xlsx({ A: [['gato', { value: 0.5, format: '0%' }]], B: [['a', 'b']] });
  return holds(fc.nat(book.length - 1), fc.nat(255), (at, byte) =>
    expectSound(book.with(at, byte)),
  );
});
