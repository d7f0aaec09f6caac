import { fail, ok, type Result } from '../../../core/result.ts';
import { MAX_UNPACKED_BYTES, UNPACKED_TOO_LARGE } from '../limits.ts';
import type { DeckProblem, ForeignKind, ReadOptions, Source } from '../types.ts';
import { openArchive } from './archive.ts';
import { chooseSheet } from './choose-sheet.ts';
import { textOfDocx } from './docx.ts';
import { sheetsOfOds, textOfOdt } from './open-document.ts';
import { sheetsOfXlsx } from './xlsx/workbook.ts';
import { Damaged, Overgrown } from './xml.ts';

const OTHER_ZIPS: [ForeignKind, RegExp][] = [
  ['slides', /^ppt\//],
  ['anki-package', /^collection\.anki/],
  ['other-spreadsheet', /^xl\/workbook\.bin$|^index\/tables\//],
  ['document', /^index\/document\.iwa$/],
];

function open(bytes: Uint8Array, { sheet, lang = 'pt' }: ReadOptions): Result<Source, DeckProblem> {
  const archive = openArchive(bytes);
  const find = (part: RegExp) => archive.names.find((name) => part.test(name));
  const [workbook, word] = [find(/^xl\/workbook\d*\.xml$/), find(/^word\/document\d*\.xml$/)];
  if (!workbook && !word && !find(/^mimetype$/)) {
    return fail({
      code: 'not-a-list',
      kind: OTHER_ZIPS.find(([, part]) => find(part))?.[0] ?? 'archive',
    });
  }
  if (archive.unpackedBytes > MAX_UNPACKED_BYTES) throw new Overgrown();
  if (workbook) return chooseSheet(sheetsOfXlsx(archive, workbook, lang), sheet);

  function part(name: string): string {
    const text = archive.text(name);
    if (!text) throw new Damaged(`${name} is missing`);
    return text;
  }
  const type = word ? 'text' : /opendocument\.(\w+)/.exec(archive.text('mimetype') ?? '')?.[1];
  if (type !== 'text' && type !== 'spreadsheet') {
    return fail({ code: 'not-a-list', kind: type === 'presentation' ? 'slides' : 'archive' });
  }
  if (archive.text('meta-inf/manifest.xml')?.includes('encryption-data'))
    return fail({ code: 'locked-file' });
  if (type === 'spreadsheet') return chooseSheet(sheetsOfOds(part('content.xml')), sheet);
  if (sheet !== undefined) return fail({ code: 'no-sheets' });
  const text = word
    ? textOfDocx(part(word), archive.text('word/styles.xml') || '<none/>')
    : textOfOdt(part('content.xml'));
  return ok({ text, notes: [], doubts: [] });
}

/** The text of a workbook or a document, or what else the zip file is. */
export function openZip(bytes: Uint8Array, options: ReadOptions): Result<Source, DeckProblem> {
  try {
    return open(bytes, options);
  } catch (error) {
    if (error instanceof Overgrown) return fail(UNPACKED_TOO_LARGE);
    if (error instanceof Damaged) return fail({ code: 'damaged-file' });
    throw error;
  }
}
