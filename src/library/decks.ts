import * as v from 'valibot';
import type { Deck } from '../core/deck.ts';
import { MAX_DECK_NAME_LENGTH } from '../core/deck.ts';
import { same } from '../core/lists.ts';
import type { MediaFile } from '../core/media.ts';
import { compareNames, nameKey, numberedName } from '../core/names.ts';
import type { Patch } from '../decks/patch.ts';
import { patched } from '../decks/patch.ts';
import type { Card, DeckTable, KeptList } from '../decks/table.ts';
import { asTable, cardsAfter, cardsOf, idFrom, KeptDeckSchema, toPlay } from '../decks/table.ts';
import { keepFiles } from './media.ts';
import type { Job, Shelves } from './shelves.ts';
export function* listTables(shelves: Shelves): Job<DeckTable[]> {
  return (yield* shelves.decks.all()).sort((a, b) => compareNames(a.name, b.name));
}

/** Those with a card to deal. */
export function* listDecks(shelves: Shelves): Job<Deck[]> {
  return (yield* listTables(shelves)).map(toPlay).filter(({ pairs }) => pairs.length > 0);
}

/** For whoever types a deck's id or its name, which several may share. */
export function tablesCalled(tables: readonly DeckTable[], typed: string): DeckTable[] {
  const byId = tables.filter(({ id }) => id === typed);
  return byId.length > 0 ? byId : tables.filter(({ name }) => nameKey(name) === nameKey(typed));
}

export const foldersOf = (tables: readonly DeckTable[]): string[] =>
  [...new Map(tables.map(({ folder }) => [nameKey(folder), folder])).values()]
    .filter(Boolean)
    .sort(compareNames);

/** Stores it under a name that no other deck has. */
function* putNumbered(shelves: Shelves, table: DeckTable): Job<string> {
  const others = (yield* shelves.decks.all()).filter(({ id }) => id !== table.id);
  const taken = new Set(others.map(({ name }) => nameKey(name)));
  const name = numberedName(
    table.name,
    MAX_DECK_NAME_LENGTH,
    (tried) => !taken.has(nameKey(tried)),
  );
  shelves.decks.put(table.id, { ...table, name });
  return name;
}

/** In one order of fields, however a card was made. */
const contentOf = ({ front, back, wrong, group }: Card): string =>
  JSON.stringify([
    wrong,
    group,
    ...[front, back].map(({ text, photo, isHeard, sound }) => [text, photo, isHeard, sound?.hash]),
  ]);

/** Whether nothing of `other` would be lost if only `table` were kept. */
function covers(table: DeckTable, other: DeckTable): boolean {
  const has = new Set(table.cards.map(contentOf));
  return other.cards.every((card) => has.has(contentOf(card)));
}

/**
 * Takes in a deck from an export, a link or the bin. One that is here already, whole, is not added
 * again. Where its two copies each have something of their own, both stay.
 */
export function* addDeck(
  shelves: Shelves,
  table: DeckTable,
): Job<{ name: string; added: boolean }> {
  const there = yield* shelves.decks.get(table.id);
  if (!there) return { name: yield* putNumbered(shelves, table), added: true };
  if (covers(there, table)) return { name: there.name, added: false };
  if (!covers(table, there))
    return yield* addDeck(shelves, {
      ...table,
      id: idFrom([table.id, table.cards.map(contentOf)]),
    });
  shelves.decks.put(table.id, { ...there, cards: table.cards });
  return { name: there.name, added: true };
}

/** Keeps a deck that was made from a lesson's words, unless the same choices made one before. Returns the one to use. */
export function* keepOnce(shelves: Shelves, table: DeckTable): Job<DeckTable> {
  const { pairs } = toPlay(table);
  const twin = (yield* shelves.decks.all()).find(
    (each) => each.name.replace(/ \(\d+\)$/, '') === table.name && same(toPlay(each).pairs, pairs),
  );
  return twin ?? { ...table, name: yield* putNumbered(shelves, table) };
}

/** Applies a window's edits to the stored copy, with their files, all or nothing. `whole` is for when there is no copy. */
export function* editDeck(
  shelves: Shelves,
  patch: Patch,
  files: readonly MediaFile[],
  whole: DeckTable,
): Job<DeckTable> {
  const stored = yield* shelves.decks.get(whole.id);
  const table = stored ? patched(stored, patch) : whole;
  shelves.decks.put(table.id, table);
  yield* keepFiles(shelves, files);
  return table;
}

/** Edits that a window could not save in its time. They give way to whatever was saved since. */
export function* editDeckLate(shelves: Shelves, patch: Patch): Job<void> {
  const [head] = patch.head;
  const stored = yield* shelves.decks.get(head.id);
  shelves.decks.put(head.id, patched(stored ?? { ...head, cards: [] }, patch, 'table'));
}

export interface DeckSaved {
  id: string;
  /** Whether it took the place, and the id, of the deck of this name. */
  replaced: boolean;
  /** The new name of the deck that had this one. */
  keptAs: string | null;
  capitals?: boolean | undefined;
}

/** Saves a list under its own name. The deck that had the name moves to a numbered one, unless nothing of it would be lost, or `replace` says so. */
export function* saveDeck(
  shelves: Shelves,
  list: KeptList,
  newId: () => string,
  replace = false,
): Job<DeckSaved> {
  const [older] = tablesCalled(yield* listTables(shelves), list.name);
  const revised = older && {
    ...older,
    name: list.name,
    leftOut: asTable(list).leftOut,
    ...(list.capitals !== undefined && { capitals: list.capitals }),
    cards: cardsAfter(older, list, newId),
  };
  if (revised && (replace || covers(revised, older))) {
    shelves.decks.put(revised.id, revised);
    return { id: revised.id, replaced: true, keptAs: null, capitals: revised.capitals };
  }
  const table = { ...asTable(list), id: newId(), cards: cardsOf(list, newId) };
  shelves.decks.put(table.id, table);
  return {
    id: table.id,
    replaced: false,
    keptAs: older ? yield* putNumbered(shelves, older) : null,
    capitals: table.capitals,
  };
}

export const isKeptDeck = (value: unknown): boolean => v.is(KeptDeckSchema, value);

/** Formats 1 and 2 kept a deck as its pairs, by its name. Returns how many could not be read. */
export function* upgradeDecks(shelves: Shelves): Job<number> {
  let unreadable = 0;
  for (const key of yield* shelves.decks.keys()) {
    const kept = yield* shelves.decks.get(key);
    const parsed = v.safeParse(KeptDeckSchema, kept);
    if (parsed.success && 'cards' in parsed.output) continue;
    shelves.decks.delete(key);
    if (parsed.success) shelves.decks.put(asTable(parsed.output).id, asTable(parsed.output));
    else {
      shelves.unreadable.put(`decks ${key}`, { text: JSON.stringify(kept) });
      unreadable++;
    }
  }
  return unreadable;
}
