import * as v from 'valibot';
import { cleanText, excerpt, isLongerThan } from '../core/clean-text.ts';
import type { Deck, Pair } from '../core/deck.ts';
import { MAX_CELL_LENGTH, MAX_DECK_PAIRS, MAX_FACE_LENGTH, MAX_WRONG } from '../core/deck.ts';
import { kindOfFace, labelOf, markedFace } from '../core/faces.ts';
import { same } from '../core/lists.ts';
import type { FaceMedia, Voices } from '../core/media.ts';
import { extrasFor } from '../core/media.ts';
import { nameKey, numberedName } from '../core/names.ts';
import { pairKey } from '../core/pairs.ts';
import { randomId, seededRandom } from '../core/random.ts';
import { must } from '../core/result.ts';
import { DeckName, DeckSchema, EXTRAS, Hash, Id } from '../core/schemas.ts';
import { inCapitals } from './capitals.ts';

/** What one side of a card shows and says. An emoji as its text is a picture. */
export interface Side {
  /** As typed. It is a photo's label, and what a side that `isHeard` says. */
  text: string;
  /** Files are named by their hashes. */
  photo?: string | undefined;
  isCropped?: true | undefined;
  /** It shows no text, and only speaks. */
  isHeard?: true | undefined;
  sound?: { hash: string; says: string } | undefined;
}

/** With only one side, it pairs with itself. */
export interface Card {
  id: string;
  front: Side;
  back: Side;
  /** For a quiz, in place of the back. */
  wrong: string[];
  group: string;
}

/** A deck as a person keeps and edits it. It holds whatever was typed, even what cannot be dealt yet. */
export interface DeckTable {
  id: string;
  name: string;
  folder: string;
  voices?: Voices | undefined;
  /** It is dealt, sent and printed in capitals. Its cards stay as typed. */
  capitals?: boolean | undefined;
  /** Lines of an import that made no card, kept until they are mended or dropped. */
  leftOut?: string[] | undefined;
  cards: Card[];
}

/** A deck that was read from a list, or stored before tables. */
export type KeptList = Deck & Pick<DeckTable, 'leftOut' | 'capitals'>;

export const SIDES = ['front', 'back'] as const;

const Typed = v.pipe(v.string(), v.maxLength(MAX_CELL_LENGTH));
const Yes = v.optional(v.literal(true));

const SideSchema = v.object({
  text: Typed,
  photo: v.optional(Hash),
  isCropped: Yes,
  isHeard: Yes,
  sound: v.optional(v.object({ hash: Hash, says: Typed })),
});

const LeftOut = v.optional(v.array(v.pipe(v.string(), v.transform(cleanText))));

const TableSchema = v.object({
  id: Id,
  name: DeckName,
  folder: v.union([v.literal(''), DeckName]),
  voices: EXTRAS.voices,
  capitals: v.optional(v.boolean()),
  leftOut: LeftOut,
  cards: v.pipe(
    v.array(
      v.object({
        id: Id,
        front: SideSchema,
        back: SideSchema,
        wrong: v.pipe(v.array(Typed), v.maxLength(MAX_WRONG)),
        group: Typed,
      }),
    ),
    v.maxLength(MAX_DECK_PAIRS),
    v.check((cards) => new Set(cards.map(({ id }) => id)).size === cards.length),
  ),
});

/** A deck of any format, as it was stored or exported. */
export const KeptDeckSchema = v.lazy((kept) =>
  'cards' in Object(kept) ? TableSchema : v.object({ ...DeckSchema.entries, leftOut: LeftOut }),
);

export const blankCard = (id: string): Card => ({
  id,
  front: { text: '' },
  back: { text: '' },
  wrong: [],
  group: '',
});

export const isBlank = ({ text, photo }: Side): boolean => !photo && cleanText(text) === '';

/** A recording belongs to the words that it was made for, so other words stay silent until it is confirmed. */
export const hasStaleSound = ({ text, photo, sound }: Side): boolean =>
  sound !== undefined && !photo && nameKey(sound.says) !== nameKey(text);

/** Room for a mark and a number before and after it. */
const LONGEST_LABEL = MAX_FACE_LENGTH - 10;

export const isTooLong = ({ text, photo, isHeard }: Side): boolean =>
  isLongerThan(cleanText(text), MAX_FACE_LENGTH - (photo || isHeard ? 2 : 0));

/** One side as a face. A photo with no label goes by the other side's words, or else by `unnamed`. */
export function faceOf(side: Side, other: Side, unnamed = '?'): FaceMedia {
  const { photo, isCropped, isHeard, sound } = side;
  // After a photo's mark, an emoji would make the whole face a row of pictures.
  const isLabel = (text: string) =>
    text !== '' && (!photo || kindOfFace(markedFace('photo', text)) === 'photo');
  const label = [cleanText(side.text), excerpt(other.text, LONGEST_LABEL)].find(isLabel) ?? unnamed;
  return {
    face: markedFace(photo ? 'photo' : isHeard ? 'sound' : 'text', label),
    ...(photo && { photo, ...(isCropped && { isCropped }) }),
    ...(sound && !hasStaleSound(side) && { sound: sound.hash }),
  };
}

/** The parallel lists of a deck, with nothing where there is none. */
export const detailsOfPairs = (
  rows: readonly { wrong: string[]; group: string | undefined }[],
): Pick<Deck, 'wrong' | 'groups'> => ({
  ...(rows.some(({ wrong }) => wrong.length > 0) && { wrong: rows.map(({ wrong }) => wrong) }),
  ...(rows.some(({ group }) => group) && { groups: rows.map(({ group }) => group || null) }),
});

export const isEmpty = ({ front, back }: Card): boolean => isBlank(front) && isBlank(back);

/** A question needs both its sides. */
export const isDealt = ({ front, back, wrong }: Card): boolean =>
  [front, back].filter(isBlank).length < (wrong.length > 0 ? 1 : 2) &&
  !isTooLong(front) &&
  !isTooLong(back);

const inItsCase = (table: DeckTable, deck: Deck) => (table.capitals ? inCapitals(deck) : deck);

/** The cards that can be dealt. */
export const toPlay = (table: DeckTable): Deck => inItsCase(table, asTyped(table));

export function asTyped({ id, name, voices, cards }: DeckTable): Deck {
  const media = new Map<string, FaceMedia>();
  // A deal finds a face's files by its words, so two photos, or two sounds alone, never share those.
  function show(side: Side, other: Side, at: number): string {
    const shown = faceOf(side, other, `${at + 1}`);
    const isOwn = (face: string) => same({ ...shown, face }, media.get(face) ?? { ...shown, face });
    const face =
      (side.photo || side.isHeard) && !isOwn(shown.face)
        ? numberedName(shown.face, LONGEST_LABEL, isOwn)
        : shown.face;
    if (!media.has(face) && (side.photo || side.isHeard || shown.sound))
      media.set(face, { ...shown, face });
    return face;
  }
  const fits = (text: string) => text !== '' && !isLongerThan(text, MAX_FACE_LENGTH);
  const dealt = cards.filter(isDealt);
  const pairs = dealt.map(({ front, back }, at): Pair => {
    const [first, second] = [isBlank(front) ? back : front, isBlank(back) ? front : back];
    return [show(first, second, at), show(second, first, at)];
  });
  const rows = dealt.map(({ wrong, group }) => ({
    wrong: wrong.map(cleanText).filter(fits),
    group: [cleanText(group)].find(fits),
  }));
  return {
    ...{ name, pairs, ...extrasFor(pairs, { media: [...media.values()], voices }) },
    ...{ ...detailsOfPairs(rows), ids: dealt.map((card) => card.id), id },
  };
}

/** Every row's words, for a spreadsheet: also those that cannot be dealt yet. */
export function toRows(table: DeckTable): Deck {
  const cards = table.cards.filter((card) => !isEmpty(card));
  const wordsOf = (side: Side, other: Side) => (isBlank(side) ? '' : faceOf(side, other).face);
  const pairs = cards.map(({ front, back, wrong }): Pair => {
    const [a, b] = [wordsOf(front, back), wordsOf(back, front)];
    return wrong.length > 0 ? [a, b] : [a || b, b || a];
  });
  return inItsCase(table, {
    ...asTyped(table),
    ids: undefined,
    pairs,
    wrong: cards.map(({ wrong }) => wrong.filter(Boolean)),
    groups: cards.map(({ group }) => group || null),
  });
}

/** The rows of a deck that was read or received. */
export function cardsOf(
  { pairs, wrong, groups, media }: Omit<Deck, 'name'>,
  idOf: (at: number) => string,
): Card[] {
  const files = new Map(media?.map((each) => [each.face, each]));
  function sideOf(face: string): Side {
    const { photo, isCropped, sound } = files.get(face) ?? {};
    const isHeard = kindOfFace(face) === 'sound';
    const hasPhoto = photo && kindOfFace(face) === 'photo';
    const text = hasPhoto || isHeard ? labelOf(face) : face;
    return {
      text,
      ...(hasPhoto && { photo, ...(isCropped && { isCropped }) }),
      ...(isHeard && { isHeard }),
      ...(sound && { sound: { hash: sound, says: text } }),
    };
  }
  return pairs.map(([a, b], at) => {
    const front = sideOf(a);
    // So that a new name renames its photo too.
    if (front.photo && front.text === b && !isLongerThan(b, LONGEST_LABEL)) front.text = '';
    return {
      id: idOf(at),
      front,
      back: a === b ? { text: '' } : sideOf(b),
      wrong: wrong?.[at] ?? [],
      group: groups?.[at] ?? '',
    };
  });
}

/** The cards of a list. Each whose pair is in the older table is that card still, with its files. */
export function cardsAfter(older: DeckTable, list: Deck, idOf: (at: number) => string): Card[] {
  const dealt = older.cards.filter(isDealt);
  const known = new Map<string, Card[]>();
  // The list may be what was typed, or what was dealt of it.
  const keyOf = (pair: Pair) => (older.capitals ? pairKey(pair).toUpperCase() : pairKey(pair));
  for (const [at, pair] of asTyped(older).pairs.entries())
    known.set(keyOf(pair), [...(known.get(keyOf(pair)) ?? []), must(dealt[at])]);
  return cardsOf(list, idOf).map((card, at) => {
    const kept = known.get(keyOf(must(list.pairs[at])))?.shift() ?? card;
    return {
      ...kept,
      wrong: (list.wrong ? card : kept).wrong,
      group: (list.groups ? card : kept).group,
    };
  });
}

/** The same on every machine for the same content. */
export const idFrom = (content: unknown): string => randomId(seededRandom(JSON.stringify(content)));

/** Any deck as a table. One from before ids gets the same ones wherever and however often it is opened. */
export function asTable(deck: DeckTable | KeptList): DeckTable {
  if ('cards' in deck) return deck;
  const { name, pairs, voices, leftOut, capitals, ids, id = idFrom([nameKey(name), pairs]) } = deck;
  const own = new Set(ids).size === pairs.length ? ids : undefined;
  return {
    ...{ id, name, folder: '', ...(voices && { voices }), ...(leftOut?.length && { leftOut }) },
    ...(capitals && { capitals }),
    cards: cardsOf(deck, (at) => own?.[at] ?? at.toString(36)),
  };
}

/** Every photo and recording, those of cards that cannot be dealt too. */
export const filesIn = ({ cards }: Pick<DeckTable, 'cards'>): string[] => [
  ...new Set(
    cards.flatMap(({ front, back }) =>
      [front.photo, front.sound?.hash, back.photo, back.sound?.hash].filter(
        (hash) => hash !== undefined,
      ),
    ),
  ),
];
