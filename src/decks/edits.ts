import { kindOfFace } from '../core/faces.ts';
import type { KeptList, Side } from './table.ts';
import { cardsOf, isEmpty } from './table.ts';
// What can be done to a table. Each change keeps a card's photos and recordings with its id.

import { characters, cleanText, plainWord } from '../core/clean-text.ts';
import { MAX_DECK_NAME_LENGTH } from '../core/deck.ts';
import { clamp, range } from '../core/lists.ts';
import { nameKey } from '../core/names.ts';
import { must } from '../core/result.ts';
import type { Card, DeckTable } from './table.ts';
import { blankCard, isBlank, SIDES } from './table.ts';

/** A number is a wrong choice's place. */
export type Column = (typeof SIDES)[number] | 'group' | number;

export const cellOfCard = (card: Card, column: Column): string =>
  typeof column === 'number'
    ? (card.wrong[column] ?? '')
    : column === 'group'
      ? card.group
      : card[column].text;

export function withCell(card: Card, column: Column, text: string): Card {
  if (column === 'group') return { ...card, group: text };
  if (typeof column !== 'number') return { ...card, [column]: { ...card[column], text } };
  const wrong = range(Math.max(column + 1, card.wrong.length)).map((at) =>
    at === column ? text : cellOfCard(card, at),
  );
  return { ...card, wrong: wrong.slice(0, wrong.findLastIndex(Boolean) + 1) };
}

/** One of a question's choices is the right one. */
export const withAnswer = (card: Card, choice: number): Card => ({
  ...withCell(card, 'back', cellOfCard(card, choice)),
  wrong: spliced(card.wrong, choice, 1),
});

export const spliced = <T>(
  items: readonly T[],
  at: number,
  count: number,
  added: readonly T[] = [],
): T[] => [...items.slice(0, at), ...added, ...items.slice(at + count)];

export const moved = (cards: readonly Card[], from: number, to: number): Card[] =>
  spliced(spliced(cards, from, 1), clamp(to, 0, cards.length - 1), 0, cards.slice(from, from + 1));

/**
 * A block of cells written from a row down, as in a spreadsheet. Where that would give a photo another
 * name, the block becomes new rows above it.
 */
export function pasted(
  cards: readonly Card[],
  row: number,
  columns: readonly Column[],
  block: readonly string[][],
  newId: () => string,
): { cards: Card[]; isInserted: boolean; replaced: number } {
  const write = (card: Card, cells: string[]) =>
    cells.reduce((written, text, at) => withCell(written, must(columns[at]), text), card);
  const changesWords = (card: Card, cells: string[]) =>
    SIDES.filter(
      (side) =>
        !isBlank({ text: card[side].text }) &&
        nameKey(write(card, cells)[side].text) !== nameKey(card[side].text),
    );
  const under = cards.slice(row, row + block.length);
  const isInserted = under.some((card, at) =>
    changesWords(card, must(block[at])).some(
      (side) => card[side].photo || SIDES.some((each) => card[each].photo && !card[each].text),
    ),
  );
  const replaced = under.flatMap((card, at) =>
    must(block[at]).filter(
      (text, column) => ![text, ''].includes(cellOfCard(card, must(columns[column]))),
    ),
  ).length;
  const written = block.map((cells, at) => {
    const card = isInserted ? undefined : under[at];
    // With other words on both sides it is another card, which must not take over what was learnt of this one.
    const isAnother =
      !card ||
      changesWords(card, cells).length === SIDES.filter((side) => !isBlank(card[side])).length;
    return write({ ...(card ?? blankCard('')), id: isAnother ? newId() : card.id }, cells);
  });
  return {
    cards: spliced(cards, row, isInserted ? 0 : under.length, written),
    isInserted,
    replaced,
  };
}

/** Wrong choices stand in for a back, so a card that has them stays as it is. */
export const withSidesSwapped = ({ cards, voices, ...table }: DeckTable): DeckTable => ({
  ...table,
  ...(voices && { voices: [voices[1], voices[0]] }),
  cards: cards.map((card) =>
    card.wrong.length > 0 || isBlank(card.back)
      ? card
      : { ...card, front: card.back, back: card.front },
  ),
});

/** Text as the name of a deck or a folder. */
export const asName = (text: string): string =>
  characters(cleanText(text)).slice(0, MAX_DECK_NAME_LENGTH).join('').trim();

/** A new deck of copies, which share no id with their originals. */
export const copyOf = (
  table: DeckTable,
  name: string,
  newId: () => string,
  cards = table.cards,
): DeckTable => ({
  ...table,
  id: newId(),
  name: asName(name),
  cards: cards.map((card) => ({ ...card, id: newId() })),
});

/** A card with no group takes its deck's name, so that the two can be parted again. A side speaks only a language that both gave it. */
export function combined(first: DeckTable, second: DeckTable, newId: () => string): DeckTable {
  const cards = [first, second].flatMap(({ name, cards }) =>
    cards.map((card) => ({ ...card, group: card.group || name })),
  );
  const voiceOf = (side: 0 | 1) =>
    (first.voices?.[side] === second.voices?.[side] && first.voices?.[side]) || null;
  return copyOf(
    { ...first, voices: [voiceOf(0), voiceOf(1)] },
    `${first.name} + ${second.name}`,
    newId,
    cards,
  );
}

export function groupsIn({ cards }: DeckTable): Card[][] {
  const groups = new Map<string, Card[]>();
  for (const card of cards.filter((card) => !isEmpty(card)))
    if (!groups.get(nameKey(card.group))?.push(card)) groups.set(nameKey(card.group), [card]);
  return [...groups.values()];
}

/** A deck for each group, in the folder of the whole or one named after it. */
export const splitByGroup = (table: DeckTable, newId: () => string): DeckTable[] =>
  groupsIn(table).map((cards) =>
    copyOf(
      { ...table, folder: table.folder || table.name },
      [table.name, cards[0]?.group].filter(Boolean).join(': '),
      newId,
      cards,
    ),
  );

/** For a search by part of a word, in any case and with or without accents. */
export const wordsOfCard = ({ front, back, wrong, group }: Card): string =>
  plainWord([front.text, back.text, ...wrong, group].join('\n'));

export const wordsOfTable = ({ name, folder, cards }: DeckTable): string =>
  [plainWord(name), plainWord(folder), ...cards.map(wordsOfCard)].join('\n');

export type PhotoMate = 'itself' | 'name';

/** What most photos pair with, of those that pair with themselves or their names. */
export function photoMateOf(cards: readonly Card[]): PhotoMate | null {
  const photos = cards.filter(
    ({ front, back }) => front.photo && !back.photo && !(front.text && back.text),
  );
  const named = photos.filter(({ back }) => back.text).length;
  return photos.length === 0 ? null : 2 * named > photos.length ? 'name' : 'itself';
}

export function withPhotoMate(card: Card, mate: PhotoMate): Card {
  const { front, back } = card;
  if (!front.photo || back.photo || back.sound || (front.text && back.text)) return card;
  const name = front.text || back.text;
  return withCell(
    withCell(card, 'front', mate === 'name' ? '' : name),
    'back',
    mate === 'name' ? name : '',
  );
}

/** A word that paired with itself now pairs with its picture. */
export function withPicture(card: Card, side: (typeof SIDES)[number], text: string): Card {
  const other = side === 'front' ? 'back' : 'front';
  const { photo, sound } = card[side];
  const isWord = !photo && kindOfFace(card[side].text) === 'text' && !isBlank(card[side]);
  return isWord && isBlank(card[other])
    ? { ...card, [side]: { text }, [other]: card[side] }
    : { ...card, [side]: { text, ...(sound && { sound }) } };
}

/** One more card, for a photo, paired as the deck's other photos are. */
export const withPhoto = (cards: readonly Card[], front: Side, id: string): Card[] => [
  ...cards,
  withPhotoMate({ ...blankCard(id), front }, photoMateOf(cards) ?? 'itself'),
];

/** A list that was read, after the cards that are there, with the lines that made none. */
export function withList(table: DeckTable, list: KeptList, newId: () => string): DeckTable {
  const leftOut = [...(table.leftOut ?? []), ...(list.leftOut ?? [])];
  return {
    ...table,
    cards: [...table.cards, ...cardsOf(list, newId)],
    ...(leftOut.length > 0 && { leftOut }),
  };
}
