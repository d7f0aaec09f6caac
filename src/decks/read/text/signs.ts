import { varietyOf } from '../rows.ts';

/** Something that people type between two faces. */
export interface Sign {
  /** As `--separator` names it. Ways of spacing one mark share a name. */
  name: string;
  /** How surely a line that has it is a pair. A spreadsheet's own separators have 1. */
  weight: number;
  /** A captured group is what must stand before the mark: Safari 16 has no lookbehind. */
  pattern: RegExp;
}

const sign = (name: string, weight: number, pattern: RegExp): Sign => ({ name, weight, pattern });

const LATIN = '\\p{sc=Latin}';
const OTHER_LETTER = `[^\\P{L}${LATIN}]`;

export const BOLD = sign('bold', 0.75, /$^/);
const BRACKETS = sign('(', 0.5, / ?[(（](?=x+[)）][.;,]?$)/);
const SQUARE_BRACKETS = sign('[', 0.4, / ?[[【](?=[^[\]]+[\]】]$)/);
const HYPHEN = sign('-', 0.36, /([\p{L}\p{M}).?!])-(?=[\p{L}(¿¡])|(\d)-(?=\p{L}{2})/u);

/** Those that are believed even on one line of a list that uses another, surest first. */
export const SURE_SIGNS = [
  sign('tab', 1, /\t/),
  sign('::', 0.95, / :{2,3} /),
  sign('->', 0.9, / <?[-=]{1,60}> | ?[→⇒↔⟶➔➜➡]\ufe0f? ?/),
  sign('=', 0.9, / = |＝/),
  sign('-', 0.8, / (?:-{1,3}|[\u2010-\u2015]) |——|－/),
  sign(':', 0.7, /(^|[^:]): |：/),
  sign('->', 0.66, /([^=<>!-])(?:=|-{1,60})>(?=[^=])/),
  sign('=', 0.65, /([^=<>!])=(?=[^=>])/),
  sign('-', 0.55, /(?:([\p{L}\d).?!])[-–—] |([\p{L}).?!])(?: -| ?[–—] ?))(?=[\p{L}(¿¡])/u),
  sign(':', 0.5, /(\p{L}):(?![/:])|([^:]):(?=\p{L})/u),
];

export const SIGNS = [
  ...SURE_SIGNS.slice(1),
  sign('::', 0.85, /:{2,3}/),
  BOLD,
  sign('/', 0.6, / \/ |／/),
  sign(
    'space',
    0.6,
    new RegExp(`^([^\\p{L}]*${LATIN}(?:${LATIN}|\\P{L})*?) (?=${OTHER_LETTER})`, 'u'),
  ),
  sign(
    'space',
    0.6,
    new RegExp(`^(${OTHER_LETTER}(?:${OTHER_LETTER}|\\P{L})*?) (?=${LATIN})`, 'u'),
  ),
  sign('space', 0.6, /^(?![📷🔊])((?:[\p{ExtPict}\p{RI}\p{EMod}]|\u200d|\ufe0f)+) (?=\p{L})/u),
  sign('space', 0.3, /^((?:R\$ )?\d[\d,./:%]*) (?=\p{L})/u),
  sign('x', 0.6, /(\p{L}{2}) (?:[xX×≠]|vs\.?) (?=\p{L}{2})/u),
  BRACKETS,
  SQUARE_BRACKETS,
  sign('?', 0.5, /([^?]\?) (?=[^?]+$)/),
  HYPHEN,
  sign('/', 0.36, /(\p{L}{2})\/(?=\p{L}{2})/u),
  sign(
    'space',
    0.2,
    /^(?!(?:[oa]s?|uma?|bo[am]|de|em|por|com|até|the|to|an?|good|el|l[ae]) )([\p{L}\d'’-]+) (?=\p{Ll}[\p{L}'’-]+$)/u,
  ),
];

const asPattern = (mark: string) => mark.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

export const literalSign = (name: string): Sign =>
  sign(name, 1, name === 'space' ? / / : new RegExp(asPattern(name)));

/** A run of marks with text on both sides. Brackets, quotes and the signs of sums are not looked at. */
const MARK_RUN =
  /[^\s\p{P}\p{S}][)\].?!]? ?(([-.:=/_])\2+|[~#@>*_&\\^•·；，｜、§¦]+) ?(?=[\p{L}\d(¿¡])(?![\w-]{1,40}\.(?:com|org|net|edu|gov)\b)/gu;

function weightOfRun(mark: string): number {
  if (mark === '...') return 0.47;
  if (/^[._]/.test(mark)) return mark.length > 1 ? 0.4 : 0.1;
  if (mark.length > 1 || /[；，｜]/.test(mark)) return 0.85;
  return /[&、]/.test(mark) ? 0.25 : 0.5;
}

/** Marks of the writer's own invention, such as `///` or `~`, found by standing on most lines. */
export function inventedSigns(lines: readonly string[]): Sign[] {
  const counts = new Map<string, number>();
  for (const line of lines) {
    const runs = Array.from(line.matchAll(MARK_RUN), ([, mark = '']) =>
      mark.replace(/^([._-])\1{2,}$/, '$1$1$1'),
    );
    for (const mark of new Set(runs)) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  }
  return [...counts]
    .filter(([mark, count]) => 2 * count > lines.length && mark.length <= 8 && !/^:::?$/.test(mark))
    .slice(0, 4)
    .map(([mark]) => {
      const more = /^([._-])\1\1$/.test(mark) ? '+' : '';
      return sign(mark, weightOfRun(mark), new RegExp(`${asPattern(mark)}${more}`));
    });
}

/** Words whose hyphen is their own, by a part that is common in such words. */
const COMPOUND =
  /(?:^|\s)(?:guarda|beija|arco|couve|porta|quebra|para|saca|pé|bem|mal|meia|meio|recém|vice|ex|pré|pós|anti|micro|super|auto|self|well|[etx])-(?=\p{L})|-(?:d[aeo]|in|of|to|a)-|-(?:feira|se|me|l[ao]s?|lhes?|nos)(?!\p{L})/giu;

const blanked = (text: string) => 'x'.repeat(text.length);

/** A line with whatever cannot hold its separator blanked out: brackets, quotes, addresses, bold. */
export function masked(line: string, lead = ''): string {
  const term =
    line.startsWith(lead) && lead.length < line.length ? lead.replace(/ ?[-–—:=：]$/, '') : '';
  const rest = line.slice(term.length).replace(/^\d{4} [-–] \d{2,4}(?= [-–—=] |: )/, blanked);
  if (!/[([（"]|:\/\//.test(rest)) return blanked(term) + rest;
  const hidden = rest
    .replace(/https?:\/\/\S+/g, blanked)
    .replace(
      /[(（][^()（）]+[)）]|\[[^[\]]+\]|^"[^"]+"/g,
      (all) => all[0] + blanked(all.slice(2)) + all.at(-1),
    );
  return blanked(term) + hidden;
}

const OPERAND = '(?:[\\d +×x*÷()–-]{1,40}|[a-z])';
/** The sign of a subtraction or a division separates nothing when the answer follows. */
const SOLVED = new RegExp(`^${OPERAND} [–:-] ${OPERAND} ?[=\\t]`);
const SOLVED_IN_CSV = new RegExp(`^${OPERAND} [–-] ${OPERAND}[,;] ?-?\\d+$`);

/** `9 - 3,6` may be a sum and its answer, so its dash proves nothing. */
export const weightIn = (line: string, { weight }: Sign): number =>
  SOLVED_IN_CSV.test(line) ? 0.1 : weight;

/** The two faces of a line, cut at the first place where the sign can stand. */
export function cut(
  line: string,
  by: Sign,
  mask = masked(line),
  lead = '',
): [string, string] | null {
  if (by === BOLD) {
    const rest = lead && line.startsWith(lead) ? line.slice(lead.length) : '';
    const meaning = rest.replace(/^[\s.,]*(?:[-–—=:：→]+>?\s)?/, '');
    // In `**cat** (noun): gato`, the term goes on to its sign.
    const goesOn = /^\p{L}|^ ?(?:[([/][^:=]{1,40}[)\]/]|\p{L}{1,8}\.?) ?(?::| [-–—=]) /u.test(rest);
    return meaning && !goesOn ? [lead.replace(/ ?[-–—:=：]$/, ''), meaning] : null;
  }
  const found = by.pattern.exec(by === HYPHEN ? mask.replace(COMPOUND, blanked) : mask);
  if (!found || ((by.name === '-' || by.name === ':') && SOLVED.test(line))) return null;
  const before = line.slice(0, found.index + (found[1] ?? found[2] ?? '').length);
  const after = line.slice(found.index + found[0].length);
  // Between two numbers, any other mark makes a sum, a fraction or a power.
  const isSum =
    by.weight < 1 && /^(?:[/>^]|\*+)$/.test(by.name) && /\d ?$/.test(before) && /^ ?\d/.test(after);
  if (!before.trim() || isSum) return null;
  return [
    before,
    by === BRACKETS || by === SQUARE_BRACKETS ? after.replace(/[)）\]】][.;,]?$/, '') : after,
  ];
}

/** The sure sign that most of some faces still have in them, if any does. */
export const leftoverSign = (faces: readonly string[]): Sign | undefined =>
  SURE_SIGNS.find((each) => {
    const cuts = faces.flatMap((face) => cut(`${face}=`, each)?.[0] ?? []);
    const isLabel = cuts.length > 3 && varietyOf(cuts) < 0.3;
    return cuts.length >= 0.8 * faces.length && !isLabel;
  });
