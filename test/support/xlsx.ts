import { strToU8, zipSync } from 'fflate';

const escaped = (text) => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

/**
 * A small .xlsx file from `{ sheetName: rows }`. A cell is text, a number, `{ value, format }` with a
 * format's code or number, or `{ xml }` for what follows a cell's reference.
 */
export function xlsx(sheets, { hidden = [], settings = '', parts = {} } = {}) {
  const strings = [];
  const formats = [0];
  function cellXml(cell) {
    if (typeof cell === 'string') return `t="s"><v>${strings.push(cell) - 1}</v>`;
    if (typeof cell === 'number') return `><v>${cell}</v>`;
    if (cell.xml) return cell.xml;
    if (!formats.includes(cell.format)) formats.push(cell.format);
    return `t="${cell.type ?? 'n'}" s="${formats.indexOf(cell.format)}"><v>${cell.value}</v>`;
  }
  const rowXml = (cells, r) =>
    `<row r="${r + 1}">${cells
      .map((cell, c) => (cell === '' ? '' : `<c r="${'ABCDEFGH'[c]}${r + 1}" ${cellXml(cell)}</c>`))
      .join('')}</row>`;
  const each = (items, xml) => items.map(xml).join('');
  const names = Object.keys(sheets);
  const files = Object.fromEntries(
    names.map((name, n) => [
      `xl/worksheets/s${n}.xml`,
      `<worksheet><sheetData>${each(sheets[name], rowXml)}</sheetData></worksheet>`,
    ]),
  );
  const idOf = (format, n) => (typeof format === 'number' ? format : 164 + n);
  Object.assign(files, {
    'xl/workbook.xml': `<workbook><workbookPr ${settings}/><sheets>${each(
      names,
      (name, n) =>
        `<sheet name="${escaped(name)}" r:id="r${n}"${hidden.includes(name) ? ' state="hidden"' : ''}/>`,
    )}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(
      names,
      (_, n) => `<Relationship Id="r${n}" Target="worksheets/s${n}.xml"/>`,
    )}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${each(strings, (text) => `<si><t>${escaped(text)}</t></si>`)}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${each(formats, (format, n) =>
      typeof format === 'number'
        ? ''
        : `<numFmt numFmtId="${idOf(format, n)}" formatCode="${escaped(format)}"/>`,
    )}</numFmts><cellXfs>${each(formats, (format, n) => `<xf numFmtId="${idOf(format, n)}"/>`)}</cellXfs></styleSheet>`,
  });
  return zip({ ...files, ...parts });
}

export const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, part]) => [
        name,
        typeof part === 'string' ? strToU8(part) : part,
      ]),
    ),
    { level: 1, mtime: '2020-06-01' },
  );
