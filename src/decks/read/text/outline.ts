import { MAX_ROWS } from '../limits.ts';
import { filledLines, firstCell, MAX_CELL_UNITS, rowOf, sampleOf, shareOf } from '../rows.ts';
import type { Row } from '../types.ts';
import { beforeTail, cellsOf, hasMarkup, isTableRule, leadOf, withoutMarkup } from './markdown.ts';

/** A line that may hold a card, or a part of one. */
export interface Line {
  line: number;
  /** Without its bullet or number, and without markup. */
  text: string;
  style: 'plain' | 'item' | 'quote' | 'code' | 'heading';
  /** A heading's level, or any other line's indentation. */
  depth: number;
  /** The bold text that opens it. */
  lead: string;
  /** What stands before the bold text that ends it. */
  beforeBold?: string;
  /** How many blank lines and rules come before it. The first line has one. */
  gap: number;
}

/** What a text's own form settles, before any separator is tried. */
export interface Outline {
  lines: readonly Line[];
  /** The rows of tables, and comments. */
  rows: readonly Row[];
  /** The text itself, when its lines needed no change. */
  verbatim?: string | undefined;
  /** It has more lines than any deck. */
  isCut: boolean;
}

const MAX_LINES = 2 * MAX_ROWS;

const NO_SIGN = '(?![-–—=:]\\s)';
const MARKER = new RegExp(
  `^\\s{0,40}(?:${[
    // `1. `, `(2) `, `[3] `, `a) `, `- `, `- [x] `, unless a sign follows, as in `+ - mais`.
    `(?:\\(?\\d{1,5}(?:\\)|\\.-?|[º°]\\))|\\[\\d{1,5}\\]\\.?|[a-z]\\)|[-*+–—](?: \\[[ xX]\\])?)\\s+${NO_SIGN}(?=\\S)`,
    '\\d{1,5}[.)、．](?=\\p{L})',
    // `1 - gato = cat`, but not `1 - um`, where the number is a face.
    '\\d{1,5} ?[-–] (?=\\p{L}{2}.{0,200}?(?: = |: ))',
    '\\d{1,5}- ?(?=\\p{L}.{0,200}? [-–—] )',
    // The last two are the bullets of text copied from Word.
    `[✅🔹🔸👉📌•◦▪▫‣⁃●○■□·・✓✔➢➤\\uf0a7\\uf0b7]\\s*${NO_SIGN}(?=[^\\s,;|])`,
  ].join('|')})`,
  'u',
);

/** When and by whom a copied chat message was sent. */
const STAMP =
  /^\u200e?\[?(?:[\d/.]{3,10},? [\d:]{4,8}(?: ?[AP]M)?|[\d:]{4,8}(?: ?[AP]M)?, [\d/.]{3,10})(?:\]| -) [^:]{1,40}: /;

const RULE = /^\s*(?:([-=_*~#—─])(?: ?\1){2,})\s*$/;
const SHORT_RULE = /^(?:--|==)\s*$/;
const QUERY = /^\?\??\s*$/;
/** A definition list puts `: ` before the meaning. */
const DEFINITION = /^: +(?![-–—=] )/;
const FENCE = /^\s*(?:`{3,}[^`]*|~~~\w*\s*)$/;
const HEADING = new RegExp(`^ {0,3}(#{1,6}) +${NO_SIGN}([^\\s,;|][^\\t]*)$`);
/** `#Animais`, `== Animais ==`, `[Animais]`: a heading only among lines that are not like it. */
const LOOSE_HEADING =
  /^(?:(?:#+|% )(\p{L}[^\t,;|=:–—-]*)|[-=*#]{2,} (\p{L}[^\t=*#]*) [-=*#]{2,}|\[(\p{L}[^[\]\t]*)\])\s*$/u;
const COMMENT = /^\s*(?:<!--.*-->|%%.*%%|#flashcards?\S*)\s*$|^\s*(?:[-*]|\d+\.) \**\[[^[\]]+\]\(#/;
/** Lines that a saved deck left out come back to the editor like this, if they would make a card. */
const SET_ASIDE = new RegExp(`^// ${NO_SIGN}[^\\t]*$`);
/** A quoted cell with a line break: inside one, nothing is a heading or a bullet. */
const SPANNING_CELL = /(?:^|[,;\t])"[^"\n]*\n[^"]*"(?:[",;\t]|$)/m;

type Raw = [line: number, text: string];

/** How many lines the settings take that stand between two `---` at the top of a note. */
function frontMatterOf(raws: readonly Raw[]): number {
  if (raws[0]?.[1].trim() !== '---') return 0;
  const end = raws.slice(0, 60).findIndex(([, text], at) => at > 0 && text.trim() === '---');
  const [key] = /^[\p{L}\w -]+:/u.exec(raws[1]?.[1] ?? '') ?? [];
  const rest = raws.slice(end + 1, end + 20);
  const isCard = !key || rest.some(([, text]) => text.startsWith(key));
  return end < 0 || isCard || rest.length === 0 ? 0 : end + 1;
}

function frontMatterRow([line, text]: Raw): Row {
  const [, title] = /^title: *["']?(.*?)["']?$/.exec(text.slice(0, 200)) ?? [];
  return rowOf(line, [title || text], { skip: title ? 'heading' : 'comment' });
}

/** The rows of the table that starts at `start`, and where it ends. */
function tableAt(raws: readonly Raw[], start: number): { rows: Row[]; end: number } | null {
  const textAt = (at: number) => raws[at]?.[1] ?? '';
  const hasHeader = textAt(start).includes('|') && isTableRule(textAt(start + 1));
  const isFenced = (at: number) => /^\s*\|[^\t]+\|\s*$/.test(textAt(at));
  if (!hasHeader && !isFenced(start)) return null;
  const first = cellsOf(textAt(start));
  const table = hasHeader ? first.join('|') : `${first.length}`;
  const rows: Row[] = [];
  let at = start;
  for (; textAt(at).includes('|'); at++) {
    const [line = 0, text = ''] = raws[at] ?? [];
    const isNext =
      at > start &&
      !isTableRule(text) &&
      isTableRule(textAt(at + 1)) &&
      !isTableRule(textAt(at - 1));
    const isApart = at > start && line > (raws[at - 1]?.[0] ?? 0) + 1;
    if ((isNext && isApart) || (!isFenced(at) && (isApart || !hasHeader))) break;
    if (isTableRule(text)) continue;
    const row = rowOf(line, cellsOf(text), { table, weight: 1 });
    if (hasHeader && at === start) row.skip = 'header';
    if (row.cells.size > 0) rows.push(row);
  }
  // Notes for Anki write a card as a table of one column and two rows.
  const [front, back] = rows.map(firstCell);
  const isCard = hasHeader && first.length === 1 && rows.length === 2;
  const card = rowOf(rows[0]?.line ?? 0, [front ?? '', back ?? ''], {
    table: 'card',
    weight: 1,
    isQuoted: true,
  });
  return { rows: isCard ? [card] : rows, end: Math.max(at, start + 1) };
}

/** Which conventions a text follows. Each is believed only where enough of its lines do. */
function habitsOf(raws: readonly Raw[]) {
  const sample = sampleOf(raws).map(([, text]) => text);
  const share = (test: (text: string) => unknown) => shareOf(sample, test);
  const isMarkdown =
    share((text) => !text.includes('\t') && (hasMarkup(text) || isTableRule(text))) > 0;
  const count = (pattern: RegExp) => sample.filter((text) => pattern.test(text)).length;
  const marked = share((text) => MARKER.test(text));
  return {
    isMarkdown,
    // Flashcard notes put `?` alone between a question and its answer.
    hasQueries: count(QUERY) > (isMarkdown ? 0 : 1),
    // Cells in quotes are a program's, not Markdown's.
    hasTables: sample.some(isTableRule) || !sample.some((text) => text.includes('|"')),
    hasShortRules: count(SHORT_RULE) > 2,
    hasDefinitions: count(DEFINITION) > 1,
    hasMarkers:
      marked > 0.5 ||
      (count(MARKER) > 1 && (marked > 0.3 || isMarkdown)) ||
      (marked > 0 && count(HEADING) > 0),
    hasHeadings: share((text) => HEADING.test(text)) < 1,
    hasLooseHeadings: share((text) => LOOSE_HEADING.test(text)) < 0.3,
  };
}

const indentOf = (text: string) =>
  text.slice(0, text.search(/\S|$/)).replaceAll('\t', '    ').length;

function lineOf([line, raw]: Raw, habits: ReturnType<typeof habitsOf>, gap: number): Line {
  const shown = (text: string) =>
    habits.isMarkdown && !/\S\t/.test(text) ? withoutMarkup(text) : text;
  const [, level, heading] = (habits.hasHeadings && HEADING.exec(raw)) || [];
  const loose = habits.hasLooseHeadings && LOOSE_HEADING.exec(raw)?.slice(1).join('');
  const title = heading?.replace(/ #+ *$/, '') ?? loose;
  if (title) {
    return {
      line,
      text: shown(title),
      style: 'heading',
      depth: level?.length ?? Math.max(1, raw.search(/[^#]/)),
      lead: '',
      gap,
    };
  }
  const [quote = ''] = (habits.isMarkdown && /^ {0,8}>(?! ?[-–—=:] ) ?/.exec(raw)) || [];
  const rest = raw.slice(quote.length);
  const [marker = ''] = STAMP.exec(rest) || (habits.hasMarkers && MARKER.exec(rest)) || [];
  const [colon = ''] = (habits.hasDefinitions && DEFINITION.exec(rest)) || [];
  const bare = rest.slice(marker.length || colon.length);
  // In a bulleted line that has its sign, a later tab is only where a word processor wrapped it.
  const body = marker && /^[^\t]* [-–—=] [^\t]/.test(bare) ? bare.replace(/\s+/g, ' ') : bare;
  const text = shown(body);
  return {
    line,
    text,
    style: quote ? 'quote' : marker ? 'item' : 'plain',
    depth: colon ? 2 : indentOf(rest),
    lead: text === body ? '' : leadOf(body.trimStart()),
    beforeBold: text === body ? '' : beforeTail(body),
    gap,
  };
}

/** A lone line over `===` is a heading; over `---`, unless that only parts one pair from the next. */
function underline(above: Line | undefined, [line, rule]: Raw): void {
  if (above?.style !== 'plain' || above.gap === 0 || above.line !== line - 1) return;
  const isDouble = rule.includes('=');
  if (isDouble || !/[\t;=:]| [-–—] |,\S/.test(above.text)) {
    Object.assign(above, { style: 'heading', depth: isDouble ? 1 : 2 });
  }
}

function rawLines(text: string): Raw[] {
  const raws: Raw[] = [];
  for (const [line, content] of filledLines(text, /[^\s,;|"]/g)) {
    if (raws.push([line, content.slice(0, 2 * MAX_CELL_UNITS)]) > MAX_LINES) break;
  }
  return raws;
}

/** Every line as it stands, for a text in which nothing is markup. */
export function plainOutline(text: string, raws = rawLines(text)): Outline {
  const lines = raws.map(([line, text], at): Line => {
    const gap = at === 0 ? 1 : line - (raws[at - 1]?.[0] ?? 0) - 1;
    return { line, text, style: 'plain', depth: 0, lead: '', gap };
  });
  return { lines, rows: [], verbatim: text, isCut: raws.length > MAX_LINES };
}

export function outlineOf(text: string): Outline {
  const raws = rawLines(text);
  if (SPANNING_CELL.test(text) && !/^(?:#+ |---\n)|\n\| ?:?---/.test(text))
    return plainOutline(text, raws);
  const habits = habitsOf(raws);
  const top = frontMatterOf(raws);
  const rows = raws.slice(1, Math.max(1, top - 1)).map(frontMatterRow);
  const lines: Line[] = [];
  let isCode = false;
  let isChanged = false;
  let lastLine = -1;
  for (let at = top; at < raws.length; at++) {
    const raw = raws[at] as Raw;
    const [number, content] = raw;
    const table = isCode || !habits.hasTables || !content.includes('|') ? null : tableAt(raws, at);
    if (table) {
      for (const row of table.rows) rows.push(row);
      at = table.end - 1;
    } else if (FENCE.test(content)) isCode = !isCode;
    else if (RULE.test(content) || isTableRule(content)) underline(lines.at(-1), raw);
    // Where both are used, `==` ends a card and `--` only a side of one.
    else if (habits.hasShortRules && SHORT_RULE.test(content))
      lastLine -= Number(content[0] === '=');
    else if (SET_ASIDE.test(content)) rows.push(rowOf(number, [content], { skip: 'set-aside' }));
    else if (COMMENT.test(content)) rows.push(rowOf(number, [content], { skip: 'comment' }));
    else if (habits.hasQueries && QUERY.test(content) && number === lastLine + 1) lastLine++;
    else {
      const line = lineOf(
        raw,
        isCode ? { ...habits, isMarkdown: false } : habits,
        lines.length === 0 ? 1 : number - lastLine - 1,
      );
      if (isCode) line.style = 'code';
      isChanged ||= line.text !== content || line.style === 'heading';
      if (/\S/.test(line.text)) lines.push(line);
      lastLine = number;
    }
  }
  isChanged ||= lines.length < raws.length || lines.some(({ style }) => style === 'heading');
  return { lines, rows, verbatim: isChanged ? undefined : text, isCut: raws.length > MAX_LINES };
}

/** As much of an outline as is needed to compare the ways of reading it. */
export function sampled(outline: Outline): Outline {
  const lines = sampleOf(outline.lines);
  const rows = sampleOf(outline.rows);
  const isWhole =
    lines === outline.lines && rows === outline.rows && (outline.verbatim ?? '').length < 2 ** 18;
  if (isWhole) return outline;
  return {
    lines: lines.map((line) => ({ ...line, text: line.text.slice(0, 2000) })),
    rows,
    isCut: false,
  };
}

export const isHeading = ({ style }: Line): boolean => style === 'heading';

export const contentOf = ({ lines }: Outline): Line[] => lines.filter((line) => !isHeading(line));

/** The lines that may be cards, each still on its own line. */
export function bodyOf(outline: Outline): string {
  if (outline.verbatim !== undefined) return outline.verbatim;
  return contentOf(outline)
    .map(({ line, text }, at, all) => '\n'.repeat(line - (all[at - 1]?.line ?? 1)) + text)
    .join('');
}
