import { MAX_ROWS } from '../limits.ts';
import { faceOf, filledLines, markUnusable, rowOf } from '../rows.ts';
import type { Row } from '../types.ts';
import type { Declared } from './cuts.ts';
import { htmlToText } from './html.ts';

const HEADER =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)$/i;
const SOUND = /\[sound:[^[\]\n]*\]|\[anki:play:[^[\]\n]*\]/g;
/** What Anki's editor leaves in a field, and nobody types. */
const EDITOR_HTML = /[^>]<\/(?:div|span|ruby|rt)>|\p{L}(?:<br ?\/?>|&nbsp;)/iu;
/** `日本[にほん]`: a reading to be shown above the word. */
const FURIGANA = / ?(\p{sc=Han}{1,20})\[[\p{sc=Hira}\p{sc=Kana}ー]{1,40}\]/gu;

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

interface AnkiExport extends Declared {
  /** The notes, on the lines where the file has them. */
  body: string;
  comments: Row[];
}

const fieldText =
  (isHtml: boolean, metadata: ReadonlySet<number>) => (raw: string, column: number, row: Row) => {
    if (metadata.has(column)) return raw;
    const silent = raw.replace(SOUND, ' ');
    const text = (isHtml ? htmlToText(silent) : silent).replace(FURIGANA, '$1');
    if (/\{\{c\d+::/.test(text)) markUnusable(row, column, 'cloze');
    else if (/<img|\[sound:/i.test(raw) && !faceOf(text)) markUnusable(row, column, 'no-text');
    return text;
  };

/** Anki's text export is known by its `#` lines or, from versions before those, by its fields. */
export function asAnkiExport(text: string): AnkiExport | null {
  const settings = new Map<string, string>();
  const comments: Row[] = [];
  let lastLine = 0;
  for (const [line, content] of filledLines(text)) {
    if (content[0] !== '#' || comments.length > MAX_ROWS) break;
    const [, key, value = ''] = HEADER.exec(content) ?? [];
    if (key) settings.set(key.toLowerCase(), value.replace(/(\w)[\t,; ]{1,99}$/, '$1'));
    else comments.push(rowOf(line, [content], { skip: 'comment' }));
    lastLine = line;
  }
  if (settings.size === 0) {
    const isOld = text.search(SOUND) >= 0 || (/^[^\n|]*\t/.test(text) && EDITOR_HTML.test(text));
    return isOld ? { body: text, comments: [], prepare: fieldText(true, new Set()) } : null;
  }
  const body = text
    .split('\n')
    .map((content, index) => (index < lastLine ? '' : content))
    .join('\n');
  const named = settings.get('separator') ?? '';
  const separator = named.length === 1 ? named : SEPARATORS.get(named.trim().toLowerCase());
  const columns = [...settings].filter(([key]) => key.endsWith(' column'));
  const metadata = new Set(columns.map(([, value]) => Number(value)));
  const names = rowOf(0, settings.get('columns')?.split(separator ?? /[\t;,|]/, 100) ?? []).cells;
  return {
    body,
    comments,
    // A spreadsheet may have saved the export again with another separator.
    separator: separator && body.includes(separator) ? separator : undefined,
    prepare: fieldText(settings.get('html')?.trim().toLowerCase() !== 'false', metadata),
    table: { metadata, names },
  };
}
