import { characters, cleanText, excerpt } from '../../../core/clean-text.ts';
import { MAX_CELL_LENGTH, MAX_DECK_NAME_LENGTH, MAX_DECK_PAIRS } from '../../../core/deck.ts';
import { allBest, range, same } from '../../../core/lists.ts';
import { fail, ok } from '../../../core/result.ts';
import { isBareWord } from '../../pictures/illustrate.ts';
import { UNPAIRED } from '../../words/kinds.ts';
import { pairsOfList } from '../../words/pairs.ts';
import { TOO_MANY_PAIRS } from '../limits.ts';
import { filled, type Page, type Row, textOf, withoutFaults } from '../page.ts';
import { isFrame, type ReadDeck, type ReadOptions, type SkipReason } from '../types.ts';
import { type Card, cardMaker, faultOf } from './cards.ts';
import { stacked, withFrame } from './frame.ts';
import { layoutOf } from './layout.ts';

const SHOWN_ROWS = 50;

type Outcomes = Map<Row, Card | SkipReason>;

/** Reads every row by the layout of its own table. The options are about the largest. */
function readTables(rows: readonly Row[], page: Page, options: ReadOptions) {
  const outcomes: Outcomes = new Map(rows.map((row) => [row, row.skip ?? 'prose']));
  const tables = new Map<string | undefined, Row[]>();
  for (const row of rows.filter(({ skip = 'header' }) => skip === 'header'))
    if (!tables.get(row.table)?.push(row)) tables.set(row.table, [row]);
  const [largest = [], ...others] = [...tables.values()].sort((a, b) => b.length - a.length);
  const main = layoutOf(largest, page, options);
  const layouts = [main, ...others.map((each) => layoutOf(each, page, {}))];
  for (const { guessed, rivals, frame, body, names } of layouts) {
    const isAlike = same(guessed, main.guessed);
    const make = cardMaker(body, isAlike ? main.roles : guessed, names);
    // No option could settle a doubt about a lesser table.
    const isUnsure = !isAlike && (rivals.length > 0 || !/back|key/.test(guessed.join()));
    for (const row of body) outcomes.set(row, isUnsure ? 'other-table' : make(row));
    for (const [row, reason] of frame) outcomes.set(row, reason);
  }
  return { main, outcomes };
}

const levelOf = ({ source }: Row) => (source?.style === 'heading' ? source.depth : 0);

/** The first line names the deck, unless it is a card or the first of several like headings. */
function titleIn(outcomes: Outcomes): Row | undefined {
  const [[top, is] = [], ...rest] = [...outcomes].filter(([, is]) => is !== 'comment');
  if (!top || is === 'above-list') return top;
  if (is === 'prose') return textOf(top).length <= MAX_DECK_NAME_LENGTH ? top : undefined;
  const hasSibling = rest.some(([row, is]) => is === 'heading' && levelOf(row) === levelOf(top));
  return is === 'heading' && (rest[0]?.[1] === 'heading' || !hasSibling) ? top : undefined;
}

const headingOf = (row: Row) => withoutFaults(textOf(row)).replace(/^#+ |[:,]{1,99}$/g, '');

function nameOf(title: Row | undefined, fileName = ''): string {
  const stem = (fileName.split(/[\\/]/).at(-1) ?? '').replace(/(.)\.[a-z\d]{1,5}$/i, '$1');
  const name = characters((title && headingOf(title)) || cleanText(stem));
  return name.slice(0, MAX_DECK_NAME_LENGTH).join('').trim();
}

/** Makes a pair of each single word. False if there is no such word. */
function pairWords(outcomes: Outcomes, options: ReadOptions): boolean {
  const cards = [...outcomes].filter((each): each is [Row, Card] => typeof each[1] !== 'string');
  const pairs = cards.map(([, { pair }]) => pair);
  const made = pairsOfList(pairs, options, options.lang ?? 'pt');
  for (const [at, [row, card]] of cards.entries()) {
    const pair = made[at];
    if (!pair) outcomes.delete(row);
    else if (typeof pair === 'string') outcomes.set(row, pair);
    else outcomes.set(row, faultOf(pair[0]) ?? faultOf(pair[1]) ?? { ...card, pair });
  }
  return pairs.some(isBareWord);
}

function skippedOf(row: Row, reason: SkipReason) {
  const text = /prose|above-list|heading/.test(reason) ? textOf(row) : filled(row).join(' | ');
  const whole = withoutFaults(text).slice(0, MAX_CELL_LENGTH);
  return { line: row.line, reason, text: excerpt(whole, 60), whole };
}

/** Every row becomes a card, the title, or a skipped line with its reason. */
export function deckOf(page: Page, options: ReadOptions) {
  const cut = page.rows.filter(({ cells }) => cells.some(Boolean)).sort((a, b) => a.line - b.line);
  const rows = withFrame(options.columns || page.roles ? cut : stacked(cut));
  const { main, outcomes } = readTables(rows, page, options);
  const { roles, header, notes, rivals } = main;
  const used = range(roles.length + 1).filter((at) => main.rows.some(({ cells }) => cells[at - 1]));
  const column = rows[0] && !options.roles && options.columns?.find((each) => !used.includes(each));
  if (column) return fail({ code: 'no-such-column', column, filled: used.slice(0, 12) });
  if ((options.pictures || options.make) && !pairWords(outcomes, options))
    notes.push({ code: 'no-single-words' });

  const shown = ({ cells }: Row) => roles.map((_, at) => withoutFaults(cells[at] ?? ''));
  const table = { rows: main.rows.slice(0, SHOWN_ROWS).map(shown), header, roles };
  const title = titleIn(outcomes);
  const empty = { pairs: [], wrong: [], groups: [], skipped: [], doubts: [] };
  const deck: ReadDeck = { name: nameOf(title, options.fileName), ...empty, notes, table };
  if (title && !levelOf(title)) deck.title = { line: title.line, text: deck.name };
  let heading = '';
  for (const [row, card] of outcomes) {
    if (typeof card !== 'string') {
      const { pair, wrong, group = heading } = card;
      if (deck.pairs.push(pair) > MAX_DECK_PAIRS) return fail(TOO_MANY_PAIRS);
      deck.wrong.push(wrong);
      deck.groups.push(group && !faultOf(group) ? group : null);
    } else if (row !== title) {
      if (card === 'heading') heading = headingOf(row);
      // A template numbers its rows before they are filled.
      const isBlank = roles.includes('key') && /^\d+$/.test(filled(row).join(''));
      if (!isBlank) deck.skipped.push(skippedOf(row, card));
    }
  }
  if (deck.pairs.length > 0) return ok({ deck, rivals });
  const worth = (reason: SkipReason) => (/^(?:no|one)-/.test(reason) ? 2 : +!isFrame(reason));
  const [first = title && skippedOf(title, 'heading')] = allBest(deck.skipped, (s) =>
    worth(s.reason),
  );
  if (!first) return fail({ code: 'empty' });
  const code = UNPAIRED.some((each) => each === first.reason) ? 'none-made' : 'no-pairs';
  return fail({ code: first.reason === 'no-picture' ? 'no-pictures' : code, first, table });
}
