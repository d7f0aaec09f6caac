import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { docx, odf } from '../../../../test/support/documents.ts';
import { brief, PETS } from '../../../../test/support/reading.ts';
import { zip } from '../../../../test/support/xlsx.ts';
import { readDeck } from '../read-deck.ts';

const fixture = async (name, options) =>
  (await readDeck(readFileSync(`test/fixtures/decks/${name}`), options)).value;
const pairsOf = async (bytes) => brief((await readDeck(bytes)).value);

test.each(['docx', 'odt'])(
  'a .%s that LibreOffice wrote gives its table and its lists',
  async (type) => {
    const table = await fixture(`table.${type}`);
    expect(table).toMatchObject({ name: 'Vocabulário da fazenda', doubts: [] });
    expect(brief(table)).toBe(
      'vaca~cow ¦ porco~pig (ou hog) ¦ H₂O | água~2*3*4 m² ¦ maçã~apple ¦ pera~pear',
    );
    const list = await fixture(`list.${type}`);
    expect(list).toMatchObject({ name: 'Ciências – 5º ano', doubts: [] });
    expect(list.pairs.map(([term]) => term)).toEqual(['Célula', 'Átomo', 'Tecido']);
  },
);

test('an .ods reads as it shows, sheet by sheet', async () => {
  const deck = await fixture('libreoffice.ods');
  expect(Object.fromEntries(deck.pairs)).toMatchObject({
    metade: '50%',
    agente: '007',
    almoço: '12:30',
  });
  expect(deck.skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '4 header',
    '15 cell-error',
  ]);
  const sheet = { sheet: 'Inglês' };
  expect((await fixture('libreoffice.ods', sheet)).pairs).toEqual(
    (await fixture('libreoffice.xlsx', sheet)).pairs,
  );
});

const run = (text, style = '') => `<w:r><w:rPr>${style}</w:rPr><w:t>${text}</w:t></w:r>`;

test('what Word does not show is not read', async () => {
  const unseen = `<w:del>${run('x')}</w:del>${run('y', '<w:vanish/>')}<w:r><w:instrText>z</w:instrText></w:r>`;
  const stops = '<w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs></w:pPr>';
  expect(
    await pairsOf(
      docx(
        `<w:p>${stops}${run('ga')}${unseen}<w:ins>${run('to')}</w:ins><w:r><w:tab/></w:r>${run('cat')}<w:r><w:br/></w:r>${run('cão - dog')}</w:p>`,
      ),
    ),
  ).toBe(PETS);
});

const cell = (text, more = '') =>
  `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
const sheet = (rows) => odf('spreadsheet', `<table:table table:name="A">${rows}</table:table>`);

test('repeated cells and rows are counted, and cannot fill the memory', async () => {
  const row = (cells, repeats = 1) =>
    `<table:table-row table:number-rows-repeated="${repeats}">${cells}</table:table-row>`;
  const noted = cell('cat<office:annotation><text:p>nota</text:p></office:annotation>');
  const blank = cell('', 'table:number-columns-repeated="16000"');
  const twice = cell('rã', 'table:number-columns-repeated="2"');
  expect(
    await pairsOf(sheet(row(cell('gato') + noted + blank) + row(twice) + row(blank, 1e6))),
  ).toBe('gato~cat ¦ rã');
  expect((await readDeck(sheet(row(twice, 1e9)))).error.code).toBe('too-many-pairs');
  const wide = cell('a'.repeat(3000), 'table:number-columns-repeated="16000"');
  expect((await readDeck(sheet(row(wide, 1e6)))).error.code).toBe('unpacked-too-large');
});

test.each([
  ['empty', docx('<w:p/>')],
  ['damaged-file', docx('<w:p><w:r')],
  ['damaged-file', zip({ mimetype: 'application/vnd.oasis.opendocument.text' })],
  ['locked-file', odf('text', '', { 'META-INF/manifest.xml': '<manifest:encryption-data/>' })],
  ['unpacked-too-large', odf('text', '', { 'Pictures/a.png': new Uint8Array(51 * 2 ** 20) })],
  ['no-sheets', docx(''), { sheet: 'A' }],
  ['no-encoding', docx(''), { encoding: 'utf-8' }],
])('a document is refused as %s', async (code, bytes, options) => {
  expect((await readDeck(bytes, options)).error.code).toBe(code);
});
