import { excerpt, plainWord } from '../../../core/clean-text.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { MAX_UNPACKED_BYTES, UNPACKED_TOO_LARGE } from '../limits.ts';
import { isWide } from '../top-rows.ts';
import type { DeckNote, DeckProblem, ForeignKind, ReadOptions, Row, Table } from '../types.ts';
import { type Archive, openArchive } from './archive.ts';
import { numberFormats } from './number-formats.ts';
import { sharedStrings } from './rich-text.ts';
import { rowsOfSheet } from './sheet.ts';
import { Damaged, elements } from './xml.ts';

const OTHER_ZIPS: [ForeignKind, RegExp][] = [
  ['document', /^word\//],
  ['slides', /^ppt\//],
  ['anki-package', /^collection\.anki/],
  ['other-spreadsheet', /^xl\/workbook\.bin$|^index\/tables\//],
];

function kindOfZip({ names, text, unpackedBytes }: Archive): ForeignKind {
  const type = unpackedBytes > MAX_UNPACKED_BYTES ? '' : (text('mimetype') ?? '');
  if (type.includes('spreadsheet')) return 'other-spreadsheet';
  if (type.includes('presentation')) return 'slides';
  if (type.includes('text')) return 'document';
  return OTHER_ZIPS.find(([, part]) => names.some((name) => part.test(name)))?.[0] ?? 'archive';
}

/** Bounds the work and the messages for a workbook of very many sheets. */
const MAX_SHEETS_SEARCHED = 100;
const MAX_SHEETS_NAMED = 12;

const namesOf = (sheets: { name: string }[]) =>
  sheets.slice(0, MAX_SHEETS_NAMED).map(({ name }) => excerpt(name));

const HAS_VALUES = /<(?:\w{1,9}:)?(?:v|is|f)[ >]/;
const MAX_COVER_ROWS = 3;

/** A cover of a line or two gives way to a later sheet that has a list. */
function firstWithData<Sheet>(sheets: Sheet[], rowsOf: (sheet: Sheet) => Row[]) {
  let cover: { sheet: Sheet; rows: Row[] } | undefined;
  for (const sheet of sheets) {
    const rows = rowsOf(sheet);
    if (rows.length > MAX_COVER_ROWS || rows.some(isWide)) return { sheet, rows };
    if (rows.length > 0) cover ??= { sheet, rows };
  }
  return cover;
}

function readWorkbook(bytes: Uint8Array, options: ReadOptions): Result<Table, DeckProblem> {
  const archive = openArchive(bytes);
  const main = archive.names.find((name) => /^xl\/workbook\d*\.xml$/.test(name));
  if (!main) return fail({ code: 'not-a-list', kind: kindOfZip(archive) });
  if (archive.unpackedBytes > MAX_UNPACKED_BYTES) return fail(UNPACKED_TOO_LARGE);

  function part(target = ''): string {
    const text = archive.text(
      target.startsWith('/') ? target : `xl/${target.replace(/^\.\//, '')}`,
    );
    if (text === undefined) throw new Damaged(`${target} is missing`);
    return text;
  }
  const workbook = part(`/${main}`);
  const links = elements(part(`_rels/${main.slice('xl/'.length)}.rels`), 'Relationship');
  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]));
  function optionalPart(type: string): string {
    const linked = links.find(({ Type }) => Type?.endsWith(`/${type}`))?.Target;
    const path = linked?.startsWith('/') ? linked : `xl/${linked ?? `${type}.xml`}`;
    return archive.text(path) || '<none/>';
  }

  const sheets = elements(workbook, 'sheet').map(({ name = '', id, state = 'visible' }) => ({
    name,
    target: targets.get(id),
    hidden: state !== 'visible',
  }));
  const { sheet: asked, lang = 'pt' } = options;
  const named =
    sheets.find(({ name }) => name === asked) ??
    sheets.find(({ name }) => asked !== undefined && plainWord(name) === plainWord(asked)) ??
    sheets[Number(asked) - 1];
  if (asked !== undefined && !named) {
    return fail({ code: 'no-such-sheet', sheet: excerpt(asked), sheets: namesOf(sheets) });
  }

  const strings = sharedStrings(optionalPart('sharedStrings'));
  const from1904 = /^(?:1|true)$/.test(elements(workbook, 'workbookPr')[0]?.date1904 ?? '');
  const formats = numberFormats(optionalPart('styles'), from1904, lang);
  const visible = sheets.filter(({ hidden }) => !hidden).slice(0, MAX_SHEETS_SEARCHED);
  // Sheets that share a part would unpack it again and again.
  if (new Set(visible.map(({ target }) => target)).size < visible.length) throw new Damaged();
  const filled = named ? [named] : visible.filter(({ target }) => HAS_VALUES.test(part(target)));
  const chosen = firstWithData(filled, ({ target }) => rowsOfSheet(part(target), strings, formats));
  if (!chosen) return fail({ code: 'empty' });
  const others = namesOf(filled.filter((sheet) => sheet !== chosen.sheet));
  const note: DeckNote = { code: 'other-sheets', used: excerpt(chosen.sheet.name), others };
  return ok({ rows: chosen.rows, notes: others.length > 0 ? [note] : [] });
}

/** The rows of one sheet of an .xlsx file, or what else the zip file is. */
export function tableOfZip(bytes: Uint8Array, options: ReadOptions): Result<Table, DeckProblem> {
  try {
    return readWorkbook(bytes, options);
  } catch (error) {
    if (error instanceof Damaged) return fail({ code: 'damaged-file' });
    throw error;
  }
}
