import { excerpt } from '../../core/clean-text.ts';
import { splitDelimited } from './delimited.ts';
import { htmlToText } from './html.ts';
import { MAX_ROWS } from './limits.ts';
import { faceOf, filledLines, markUnusable } from './rows.ts';
import type { Row, Skipped, Table } from './types.ts';

const HEADER =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)$/i;
const SOUND = /\[sound:[^[\]\n]*\]|\[anki:play:[^[\]\n]*\]/g;

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

interface AnkiExport {
  /** The notes, on the lines where the file has them. */
  body: string;
  separator: string | undefined;
  html: boolean;
  metadata: Set<number>;
  comments: Skipped[];
}

/** Anki's text export is known by its `#` lines or, from versions before those, by its sounds. */
export function asAnkiExport(text: string): AnkiExport | null {
  const settings = new Map<string, string>();
  const comments: Skipped[] = [];
  let lastLine = 0;
  for (const [line, content] of filledLines(text)) {
    if (content[0] !== '#' || comments.length > MAX_ROWS) break;
    const [, key, value = ''] = HEADER.exec(content) ?? [];
    if (key) settings.set(key.toLowerCase(), value.replace(/(\w)[\t,; ]{1,99}$/, '$1'));
    else comments.push({ line, reason: 'comment', text: excerpt(content, 60) });
    lastLine = line;
  }
  if (settings.size === 0) {
    if (text.search(SOUND) < 0) return null;
    return { body: text, separator: undefined, html: true, metadata: new Set(), comments: [] };
  }
  const named = settings.get('separator') ?? '';
  const columns = [...settings].filter(([key]) => key.endsWith(' column'));
  return {
    body: text
      .split('\n')
      .map((content, index) => (index < lastLine ? '' : content))
      .join('\n'),
    separator: named.length === 1 ? named : SEPARATORS.get(named.trim().toLowerCase()),
    html: settings.get('html')?.trim().toLowerCase() !== 'false',
    metadata: new Set(columns.map(([, value]) => Number(value))),
    comments,
  };
}

export function splitAnki(anki: AnkiExport, separator: string): Table {
  const { body, html, metadata, comments } = anki;
  function fieldText(raw: string, column: number, row: Row): string {
    if (metadata.has(column)) return raw;
    const silent = raw.replace(SOUND, ' ');
    const text = html ? htmlToText(silent) : silent;
    if (/\{\{c\d+::/.test(text)) markUnusable(row, column, 'cloze');
    else if (/<img|\[sound:/i.test(raw) && !faceOf(text)) markUnusable(row, column, 'no-text');
    return text;
  }
  return {
    ...splitDelimited(body, separator, fieldText),
    declared: { skipped: comments, metadata },
  };
}
