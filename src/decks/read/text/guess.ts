import { isMost, isNearlyAll, isRepetitive, sampleOf, shareOf, wordCount } from '../counting.ts';
import { isWide, type Line, type Page } from '../page.ts';
import { isHeader } from '../table/bank.ts';
import { counts, isAside } from '../table/columns.ts';
import { type Reading, type Rivals, SPLITS } from '../types.ts';
import { piecesOf, splitLines } from './by-line.ts';
import { contrastOf, joinRunOn, splitBlocks, splitCouples } from './several-lines.ts';
import { cutterOf, DELIMITERS, DOUBTFUL, likelySigns, type Sign, SURE } from './signs.ts';

const ITEMS: Reading = { separator: 'none' };
const COUPLES: Reading = { cards: 'two-lines' };
const BLOCKS: Reading = { cards: 'blocks' };

const among = (code: Rivals['code'], ...readings: Reading[]): Rivals => ({ code, readings });
const surely = (reading: Reading) => among('cards', reading);
const at = ({ name }: Sign): Reading => ({ separator: name });

/** A typed sign that repeats opens columns only where these show it. Otherwise the reader asks. */
export function guessSplit(lines: readonly Line[], separator: string, page: Page): Rivals {
  const [first = {}, every = {}] = SPLITS.map((split): Reading => ({ separator, split }));
  if (DELIMITERS.has(separator) || page.separator) return surely({ separator });
  const rows = splitLines(lines.slice(0, 40), every, page).map(({ cells }) => cells);
  const [left, middle] = [rows.map(([cell = '']) => cell), rows.map(([, cell = '']) => cell)];
  if (!isMost(rows, ({ length }) => length > 2)) return surely(first);
  if (counts(left) || isAside(middle) || isHeader(rows[0] ?? [])) return surely(every);
  // A colon comes back in ordinary sentences.
  const isProse = separator === ':' && isMost(middle, (cell) => wordCount(cell) > 2);
  return isProse ? surely(first) : among('separator', first, every);
}

/** How the lines that may be cards are written: the first of these rules that fits. */
export function guessReading(lines: readonly Line[], page: Page, given: Reading): Rivals {
  const sample = sampleOf(lines);
  const cutters = sample.map(cutterOf);
  const cutsAt = (sign: Sign) => cutters.map((cut) => cut(sign)).filter((faces) => faces !== null);
  const sideAt = (sign: Sign, side: 0 | 1) => cutsAt(sign).map((faces) => faces[side]);
  const maySpread = !given.cards && !page.prepare;

  // Whoever asks for pairs to be made has single words, and a hyphen is part of one.
  if (given.make && maySpread && isNearlyAll(sample, ({ text }) => /^[\p{L}-]+$/u.test(text)))
    return surely(ITEMS);
  const isRunOn = ({ text }: Line) => /^(?:[\p{L}-]+, ){2,}[\p{L}-]+[,.]?$/u.test(text.trim());
  if (given.make && maySpread && sample.every(isRunOn))
    return surely({ cards: 'cells', separator: 'space' });

  const holdsPairs = (line: Line) => piecesOf(line).filter((text) => / [-–—=] /.test(text))[1];
  if (maySpread && isNearlyAll(sample, holdsPairs))
    return among('cards', { cards: 'cells' }, { cards: 'lines' });

  // Under a header, or under `casa,house` and its like, no comma is a decimal's or a sentence's.
  const [, top = ''] = /^(?!.*(?:[;|\t]| [-–—=] |: ))(.*,.*)/.exec(sample[0]?.text ?? '') ?? [];
  const comma = isHeader(top.split(',', 100)) ? /,/ : /\p{L}"?,\S/u.test(top) && /,\S/;
  if (comma && isNearlyAll(sample, (l) => comma.test(l.text))) return surely({ separator: ',' });
  const most = Math.max(...SURE.map((sign) => cutsAt(sign).length));
  const [sure, ...others] = SURE.filter((sign) => cutsAt(sign).length > 0.9 * most);
  const isCut = cutters.map((cut) => SURE.some(cut));
  // The lines above the first pair may be a title, unless they are most of the list.
  const start = most > 1 && 2 * most >= sample.length ? isCut.indexOf(true) : 0;
  const share = shareOf(isCut.slice(start), Boolean);
  // The first line may be a title.
  const isUsual = (sign: Sign) => isNearlyAll(cutters.slice(sample[2] ? 1 : 0), (cut) => cut(sign));
  const likely = likelySigns(sample).find((sign) => isUsual(sign) && !isAside(sideAt(sign, 1)));

  const isTabbed = sure?.name === 'tab' && maySpread;
  if (isTabbed && joinRunOn(splitLines(lines.slice(0, 40), at(sure), page))) return surely(BLOCKS);
  if (sure && share > (likely && likely.name !== '(' ? 0.8 : 0.5)) {
    const isLeft = (sign: Sign) => sideAt(sign, 0).join().length < sideAt(sure, 0).join().length;
    const left = others.find((sign) => isLeft(sign) && !isRepetitive(sideAt(sign, 0)));
    if (cutsAt(sure).every((faces) => /^\d+,\d+$/.test(faces.join())) && sure.name === '-')
      return among('separator', ...(share < 1 ? [ITEMS, at(sure)] : [at(sure), ITEMS]));
    // Of a colon and a dash, the later is part of the meaning.
    if (left?.name === ':' && sure.name === '-') return surely(at(left));
    return left && sure.name !== 'tab' ? among('separator', at(sure), at(left)) : surely(at(sure));
  }
  if (maySpread && !page.rows.some(isWide) && splitBlocks(page.lines)) return surely(BLOCKS);
  if (likely) {
    // Sentences have commas too.
    const isProse = likely.name === ',' && isMost(sideAt(likely, 0), (face) => wordCount(face) > 3);
    const isLabel = isRepetitive(sideAt(likely, 1));
    return isProse || isLabel ? among('separator', at(likely), ITEMS) : surely(at(likely));
  }
  if (sure && shareOf(isCut, Boolean) > 0.15)
    return among('skipped', ...(most > 1 ? [at(sure), ITEMS, COUPLES] : [ITEMS, at(sure)]));

  const contrast = maySpread && contrastOf(sampleOf(splitCouples(lines)).filter(isWide));
  if (contrast === 'plain') return surely(COUPLES);
  const doubtful = sample[1] && DOUBTFUL.find(isUsual);
  if (doubtful?.name === '[') return among('separator', at(doubtful), ITEMS);
  if (doubtful) return among('separator', ITEMS, at(doubtful));
  if (!sample[2] && sample.every(({ text }) => wordCount(text) > 2) && maySpread)
    return among('cards', ITEMS, { cards: 'cells', separator: 'space' }, COUPLES);
  const isProse = maySpread && shareOf(sample, ({ text }) => wordCount(text) > 8) > 0.25;
  return contrast || isProse ? among('cards', ITEMS, COUPLES, BLOCKS) : surely(ITEMS);
}
