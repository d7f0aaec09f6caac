import { commonest, sampleOf } from '../counting.ts';
import type { Line } from '../page.ts';

/**
 * Something that stands between two faces, by its name in `--separator`. Its patterns are tried in
 * order. A group captures what stands before the mark, since Safari 16 has no lookbehind.
 */
const sign = (name: string, ...patterns: RegExp[]) => ({ name, patterns });
export type Sign = ReturnType<typeof sign>;

/** Those that programs write, in lines that may have quotes and many cells. */
export const DELIMITERS = new Map(Object.entries({ tab: '\t', ';': ';', '|': '|', ',': ',' }));

const LOPSIDED_DASH = /(?:([\p{L}\d).?!])[-–—] |([\p{L}).?!])(?: -| ?[–—] ?))(?=[\p{L}(¿¡])/u;

/** Those that people type, which are believed even on one line of a list that uses another. */
const TYPED = [
  sign('::', / :{2,3} /, /:{2,3}/),
  sign('->', / <?[-=]{1,60}> | ?[→⇒↔⟶➔➜➡]\ufe0f? ?/, /([^=<>!-])(?:=|-{1,60})>(?=[^=])/),
  sign('=', / = |＝/, /([^=<>!])=(?=[^=>])/),
  sign('-', / (?:-{1,3}|[\u2010-\u2015]) |——|－| -$/, LOPSIDED_DASH),
  sign(':', /(^|[^:]): |：/, /(\p{L}):(?![/:]|$)|([^:]):(?=\p{L})/u),
];

/** A line that has one of these is a pair. Where it has two, the earlier here counts. */
export const SURE = [
  sign('tab', /\t/),
  // Prose puts a space after its commas and semicolons, and a decimal has digits on both sides.
  sign(';', /;(?=\S)| ;|(");/),
  sign('|', /\|/),
  sign(',', /(^|\D),(?=\S)|,(?=[^\s\d])|("),/),
  ...TYPED,
];

const BOLD = sign('bold');
const HYPHEN = sign('-', /([\p{L}\p{M}).?!])-(?=[\p{L}(¿¡])|(\d)-(?=\p{L}{2})/u);

/** These make pairs only when nearly every line has them. */
const LIKELY = [
  BOLD,
  // Columns lined up with spaces, a change of script, and a picture before its word.
  sign(
    'space',
    /\u3000/,
    /^([^\p{L}]*\p{sc=Latn}(?:\p{sc=Latn}|\P{L})*?) (?=[^\P{L}\p{sc=Latn}])/u,
    /^([^\P{L}\p{sc=Latn}]\P{sc=Latn}*?) (?=\p{sc=Latn})/u,
    /^(?![📷🔊🎴])((?:[\p{ExtPict}\p{RI}\p{EMod}]|\u200d|\ufe0f)+) (?=\p{L})/u,
  ),
  sign('/', / \/ |／/),
  sign('?', /([^?]\?) (?=[^?]+$)/),
  sign(';', /;(?=.)/),
  sign(',', /^(?!(?:R\$ ?)?-?[\d.]+,\d+(?:%| [^,]*)?$)([^,]*),(?=.)/),
  sign('x', /(\p{L}{2}) (?:[xX×≠]|vs\.?) (?=\p{L}{2})/u),
  sign('(', / ?[(（](?=x+[)）][.;,]?$)/),
];

const TWO_WORDS =
  /^(?!(?:[oa]s?|uma?|bo[am]|de|em|por|com|até|the|to|an?|good|el|l[ae]) )([\p{L}\d'’-]+) (?=\p{Ll}[\p{L}'’-]+$)/u;

/** These are as often part of an item, so the reader asks. */
export const DOUBTFUL = [
  sign('[', / ?[[【](?=[^[\]]+[\]】]$)/),
  HYPHEN,
  sign('/', /(\p{L}{2})\/(?=\p{L}{2})/u),
  sign(',', /^(\d+),(?=\d+$)/),
  sign('space', /^((?:R\$ )?\d[\d,./:%]*) (?=\p{L})/u, TWO_WORDS),
];

const literalSign = (name: string) =>
  sign(name, new RegExp(`(?:${name === 'space' ? ' ' : name.replace(/[^\w\s]/g, '\\$&')})+`));

/** A mark of the writer's own, such as `///` or `~`. Those of an address or a sum are none. */
const INVENTED =
  /[\p{L})?!] ?([-/=]{2,8}|\.\.(?=\.\.)|[~#@>*\\^•·；，｜、§¦]{1,8})\.* ?(?=[\p{L}\d(¿¡])(?![\w-]+\.\w)/u;

export function likelySigns(sample: readonly Line[]): Sign[] {
  const mark = commonest(sample.flatMap(({ text }) => INVENTED.exec(masked(text))?.[1] ?? []));
  return mark ? [literalSign(mark), ...LIKELY] : LIKELY;
}

/** Of the ways of spacing a mark, the one that the most lines have. */
export function signNamed(name: string, lines: readonly Line[]): Sign {
  const cutters = sampleOf(lines).map(cutterOf);
  const countOf = (each: Sign) => cutters.filter((cut) => cut(each)).length;
  const named = [...SURE, ...LIKELY, ...DOUBTFUL].filter((each) => each.name === name);
  const [best] = named.sort((a, b) => countOf(b) - countOf(a));
  const least = name === 'space' ? cutters.length / 2 : 0;
  return best && countOf(best) > least ? best : literalSign(name);
}

/** Words whose hyphen is their own, by a part that is common in such words. */
const COMPOUND =
  /(?:^|\s)(?:guarda|beija|arco|couve|porta|quebra|para|saca|pé|bem|mal|meia|meio|recém|vice|ex|pré|pós|anti|micro|super|auto|self|well|[etx])-(?=\p{L})|-(?:d[aeo]|in|of|to|a)-|-(?:feira|se|me|l[ao]s?|lhes?|nos)(?!\p{L})/giu;
/** What holds a sign that separates nothing: `9 - 3 = 6`, `9 - 3,6`, `1939 - 1945: …`, an address. */
const WHOLE =
  /^(?:[\d +×x*÷()–-]{1,40}|[a-z]) [–:-] (?:[\d +×x*÷()–-]{0,40}[\d)]|[a-z])(?= ?[=\t])|^\d+ [–-] [1-9]\d*(?=[,;]\d+$)|^\d{4} [-–] \d{2,4}(?= [-–—=] |: )|https?:\/\/[^\s,;|]+/g;
const LINK = /^[\s.,]*(?:[-–—=:：→]+>?\s)?/;
const ENCLOSED = /[(（][^()（）\t]+[)）]|\[[^[\]\t]+\]|"[^"\t]*"/g;

const blanked = (text: string) => 'x'.repeat(text.length);

/** A line with whatever cannot hold its separator blanked out, such as the `=` of `Força: F = m·a`. */
const masked = (line: string): string =>
  line
    .replace(WHOLE, blanked)
    .replace(ENCLOSED, (all) => all[0] + blanked(all.slice(2)) + all.at(-1))
    .replace(/((?: [-–—]|:) Δ?\p{L} )=/u, '$1x');

/** Cuts a line in two at the first place where a sign can stand. Null where it has none. */
export function cutterOf({ text: raw, lead = '' }: { text: string; lead?: string }) {
  // A tab or a wide gap stays as one character, unless it only pads another sign.
  const spaced = raw.trim().replace(/\s{2,}/g, (gap) => (gap.includes('\t') ? '\t' : '\u3000'));
  const text = spaced.replace(/\s([-–—=]|[-=]>)\s/g, ' $1 ').replace(/(:)\s|\xa0/g, '$1 ');
  const term = text.startsWith(lead) && lead !== text ? lead.replace(/ ?[-–—:=：]$/, '') : '';
  const rest = text.slice(term.length);
  const mask = blanked(term) + masked(rest);
  return (by: Sign): [string, string] | null => {
    if (by === BOLD) return term && !/^\p{L}/u.test(rest) ? [term, rest.replace(LINK, '')] : null;
    const seen = by === HYPHEN ? mask.replace(COMPOUND, blanked) : mask;
    const found = by.patterns.find((pattern) => pattern.test(seen))?.exec(seen);
    if (!found) return null;
    const before = text.slice(0, found.index + (found[1] ?? found[2] ?? '').length);
    const after = text.slice(found.index + found[0].length);
    if (!before && !DELIMITERS.has(by.name)) return null;
    return [before, /[([]/.test(by.name) ? after.replace(/[)）\]】][.;,]?$/, '') : after];
  };
}

/** The two faces of a line that is a pair in any of the usual typed ways. */
export function typedPair(line: { text: string; lead?: string }): [string, string] | null {
  const cut = cutterOf(line);
  return cut(TYPED.find(cut) ?? BOLD);
}
