// The single words of a table, and the pairs that take their place.

import { cleanText } from '../../core/clean-text.ts';
import type { Pair } from '../../core/deck.ts';
import type { Lang } from '../../core/language.ts';
import { isBareWord } from '../pictures/illustrate.ts';
import { type Card, isBlank, type Side } from '../table.ts';
import { type Made, wordsOfList } from './pairs.ts';
import type { Word } from './word.ts';

/** A card with one side, which is a word. */
export const isWordCard = ({ front, back, wrong }: Card): boolean =>
  !front.photo &&
  !front.isHeard &&
  isBlank(back) &&
  wrong.length === 0 &&
  isBareWord([front.text, front.text]);

export const wordsOfCards = (cards: readonly Card[], lang: Lang): Word[] =>
  wordsOfList(
    cards.map((card): Pair => {
      const text = cleanText(card.front.text);
      return [text, isWordCard(card) ? text : ''];
    }),
    lang,
  );

/** The table once its word cards are what was made of them. Each keeps its id, and a recording stays with its word. */
export function withPairsMade(cards: readonly Card[], made: readonly Made[]): Card[] {
  const words = cards.filter(isWordCard);
  const byId = new Map(words.map(({ id }, at) => [id, made[at]]));
  const absorbed = new Map(
    words.filter((_, at) => made[at] === null).map(({ front }) => [cleanText(front.text), front]),
  );
  return cards.flatMap((card) => {
    const pair = byId.get(card.id);
    if (pair === null)
      return card.front.sound && !made.flat().includes(card.front.text) ? card : [];
    if (!Array.isArray(pair)) return card;
    const [front, back] = pair.map((text) => absorbed.get(text) ?? { text }) as [Side, Side];
    const isFront = pair[0] === cleanText(card.front.text);
    return isFront ? { ...card, back } : { ...card, front, back: { ...card.front, ...back } };
  });
}
