import type { Book, Live, PupilOrder } from '../../classes/book.ts';
import { afterOrder, withNews } from '../../classes/book.ts';
import type { Work } from '../../classes/work.ts';
import { deckIdOf } from '../../classes/work.ts';
import type { MediaFile } from '../../core/media.ts';
import { fitsDeck } from '../../core/media.ts';
import type { Result } from '../../core/result.ts';
import { fail, ok } from '../../core/result.ts';
import { changeBook, mergeBook } from '../../library/books.ts';
import { keepFiles } from '../../library/media.ts';
import type { Job, Library, Shelves, StoreFault } from '../../library/shelves.ts';
import type { ClassAddress } from '../protocol/address.ts';
import type { ClassProblem } from '../protocol/classes.ts';
import { LIMITS } from '../protocol/limits.ts';
import { askClass, filesOfClass } from './ask-class.ts';
import { newToken } from './http.ts';

export type TeacherProblem =
  ClassProblem | { code: 'not-stored'; fault: StoreFault } | { code: 'no-such-book' };
type Done = Promise<Result<Book, TeacherProblem>>;

async function write(library: Library, job: (shelves: Shelves) => Job<Book | undefined>): Done {
  const done = await library.write(job);
  if (!done.ok) return fail({ code: 'not-stored', fault: done.error });
  return done.value ? ok(done.value) : fail({ code: 'no-such-book' });
}

const change = (library: Library, { id }: Book, how: (book: Book) => Book): Done =>
  write(library, (shelves) => changeBook(shelves, id, how));

const keep = (library: Library, book: Book, files: readonly MediaFile[]): Done =>
  write(library, function* (shelves) {
    yield* keepFiles(shelves, files);
    yield* mergeBook(shelves, book);
    return yield* shelves.classes.get(book.id);
  });

const bookOf = (work: Work, openedAt: string, live: Live): Book => ({
  id: live.code,
  work,
  deckId: deckIdOf(work.deck),
  openedAt,
  live,
  pupils: [],
});

const closed = ({ live: _, ...book }: Book): Book => book;

export async function openClass(
  server: string,
  set: Work,
  days: number,
  files: MediaFile[],
  library: Library,
): Done {
  const { leftOut: _, ...deck } = set.deck;
  const work = { deck, activity: set.activity };
  if (deck.pairs.length > LIMITS.classPairs || !fitsDeck(files)) return fail({ code: 'too-large' });
  const key = newToken();
  const opened = await askClass(server, 'open', {
    key,
    days,
    work,
    ...(files.length > 0 && { files }),
  });
  if (!opened.ok) return opened;
  const live = { server, key, ...opened.value, isLocked: false, revision: 0 };
  const kept = await keep(library, bookOf(work, new Date().toISOString(), live), files);
  // Nobody could read a class whose key was not kept.
  if (!kept.ok)
    await askClass(server, 'order', { code: live.code, key, order: { type: 'forget' } });
  return kept;
}

/** Makes this device the teacher's too. */
export async function adoptClass(address: ClassAddress & { key: string }, library: Library): Done {
  const { server, code, key } = address;
  const reply = await askClass(server, 'news', { code, key, since: 0, waits: false });
  if (!reply.ok) return reply;
  const { opening, ...news } = reply.value;
  if (!opening) return fail({ code: 'other-version' });
  const files = opening.work.deck.media ? await filesOfClass(address, key) : null;
  const book = bookOf(opening.work, opening.openedAt, {
    server,
    code,
    key,
    expiresAt: news.expiresAt,
    isLocked: false,
    revision: 0,
  });
  return keep(library, withNews(book, news), files?.ok ? files.value : []);
}

/** Brings her copy up to date. Once the server has forgotten the class, her copy is marked as closed. */
export async function refreshClass(book: Book, library: Library, waits = false): Done {
  if (!book.live) return ok(book);
  const { server, code, key, revision, expiresAt } = book.live;
  const reply = await askClass(server, 'news', { code, key, since: revision, waits });
  if (!reply.ok) {
    const isGone = reply.error.code === 'no-such-class' || Date.parse(expiresAt) < Date.now();
    return isGone ? change(library, book, closed) : reply;
  }
  const { opening: _, ...news } = reply.value;
  return waits && news.revision === revision
    ? ok(book)
    : change(library, book, (held) => withNews(held, news));
}

/** A pupil who is known only from a message, or a class that has closed, is no business of a server's. */
export async function orderClass(
  book: Book,
  order: PupilOrder | { type: 'lock'; isLocked: boolean },
  library: Library,
): Done {
  const isLocal =
    'pupil' in order && !(book.live && book.pupils.find(({ id }) => id === order.pupil)?.isLive);
  if (isLocal)
    return change(library, book, (held) => ({ ...held, pupils: afterOrder(held.pupils, order) }));
  if (!book.live) return fail({ code: 'no-such-class' });
  const { server, code, key } = book.live;
  const reply = await askClass(server, 'order', { code, key, order });
  return reply.ok ? refreshClass(book, library) : reply;
}

/** The server forgets a class only once all that it took is in her copy. */
export async function closeClass(book: Book, library: Library): Done {
  if (!book.live) return ok(book);
  const { server, code, key } = book.live;
  const order = async (type: 'close' | 'forget') => {
    const reply = await askClass(server, 'order', { code, key, order: { type } });
    return reply.ok || reply.error.code === 'no-such-class' ? null : reply;
  };
  const last = (await order('close')) ?? (await refreshClass(book, library));
  if (!last.ok) return last;
  return (await order('forget')) ?? change(library, book, closed);
}
