import type { Book } from '../classes/book.ts';
import { HOMEWORK_MARK, withPupil } from '../classes/book.ts';
import type { SentResult } from '../classes/result-code.ts';
import { deckIdOf, digestOf, isAttemptAt, isSameActivity } from '../classes/work.ts';
import type { Pair } from '../core/deck.ts';
import { compareText, same } from '../core/lists.ts';
import { distinctPairs } from '../core/pairs.ts';
import { writeActivity } from '../decks/activity.ts';
import { builtInDeck } from '../decks/built-in/decks.ts';
import { BUILT_IN_NAMES } from '../decks/built-in/names.ts';
import { dealtPairs } from '../match/plan.ts';
import { asSaved } from './decks.ts';
import type { Job, Shelves } from './shelves.ts';

export function* listBooks(shelves: Shelves): Job<Book[]> {
  return (yield* shelves.classes.all()).sort((a, b) => compareText(b.openedAt, a.openedAt));
}

/** Undefined when there is none, as after another window has deleted it. */
export function* changeBook(
  shelves: Shelves,
  id: string,
  change: (book: Book) => Book,
): Job<Book | undefined> {
  const book = yield* shelves.classes.get(id);
  const changed = book && change(book);
  if (changed) shelves.classes.put(id, changed);
  return changed;
}

/** Takes in a copy from an export, the bin or a server. Returns whether it was new here. */
export function* mergeBook(shelves: Shelves, book: Book): Job<boolean> {
  const there = yield* shelves.classes.get(book.id);
  const pairs = there && distinctPairs([...there.work.deck.pairs, ...book.work.deck.pairs]);
  const merged =
    pairs &&
    book.pupils.reduce(withPupil, { ...withPairs(there, pairs), live: there.live ?? book.live });
  shelves.classes.put(book.id, merged ?? book);
  return !there;
}

const withPairs = (book: Book, pairs: Pair[]): Book => ({
  ...book,
  work: { ...book.work, deck: { ...book.work.deck, pairs } },
});

/** The deck itself where this library has it, so that the report has its photos and its unseen words too. */
function* bookFor({ deckId, deck: name, activity }: SentResult, shelves: Shelves): Job<Book> {
  const decks = [...(yield* shelves.decks.all()), ...BUILT_IN_NAMES.map(builtInDeck)];
  const known = decks.find((deck) => deckIdOf(deck) === deckId);
  const deck = known?.builtIn ? known : asSaved({ pairs: [], ...known, name, leftOut: [] }, name);
  const id =
    HOMEWORK_MARK +
    digestOf(deckId + writeActivity(activity))
      .slice(0, 6)
      .toUpperCase();
  return { id, work: { deck, activity }, deckId, openedAt: shelves.now, pupils: [] };
}

export interface Filed {
  /** The books that results went to, the last one first. */
  books: Book[];
  /** Results that brought something new, and those that had all been counted before. */
  added: number;
  repeated: number;
  /** Pupils whose cards are not their activity's. */
  refused: string[];
}

/** Each result joins the book of its class, else `preferred` or the latest one for the same work, else a new one. */
export function* fileResults(
  shelves: Shelves,
  results: readonly SentResult[],
  preferred?: string,
): Job<Filed> {
  const books = yield* listBooks(shelves);
  const filed: Filed = { books: [], added: 0, repeated: 0, refused: [] };
  for (const result of results) {
    const { id, name, attempts } = result;
    const fitting = books.filter(
      ({ deckId, work }) =>
        deckId === result.deckId && isSameActivity(work.activity, result.activity),
    );
    const found =
      fitting.find((book) => book.id === result.code) ??
      fitting.find((book) => book.id === preferred) ??
      fitting[0];
    let book = found ?? (yield* bookFor(result, shelves));
    if (deckIdOf(book.work.deck) !== book.deckId)
      book = withPairs(
        book,
        distinctPairs([...book.work.deck.pairs, ...attempts.flatMap(dealtPairs)]),
      );
    const { work } = book;
    if (!attempts.every((record) => isAttemptAt(record, work))) {
      filed.refused.push(name);
      continue;
    }
    const changed = withPupil(book, { id, name, attempts });
    filed[same(changed.pupils, book.pupils) ? 'repeated' : 'added']++;
    books.splice(found ? books.indexOf(found) : 0, found ? 1 : 0, changed);
    filed.books = [changed, ...filed.books.filter((other) => other.id !== changed.id)];
  }
  for (const book of filed.books) shelves.classes.put(book.id, book);
  return filed;
}
