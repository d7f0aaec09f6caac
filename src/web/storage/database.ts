import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Deck } from '../../core/deck.ts';
import type { MatchRecord } from '../../match/record.ts';
import type { Summary } from '../../match/summary.ts';
import { webText } from '../../text/web.ts';
import { settings } from '../state/settings.ts';
import { signal, useLoaded, useSignal } from '../state/signal.ts';
import { notify } from '../ui/notices.tsx';

interface Schema extends DBSchema {
  records: { key: string; value: MatchRecord };
  summaries: {
    key: string;
    /** `leftAt` is when an unfinished match was last played. A finished one has none. */
    value: Summary & { leftAt?: string };
    indexes: { startedAt: string; table: string; leftAt: string };
  };
  /** By `nameKey`. */
  decks: { key: string; value: Deck };
}

type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

export const STORES = ['records', 'summaries', 'decks'] as const;

/** Step N takes a database from version N to N + 1. Add steps; never change one. */
const MIGRATIONS: ((db: Database) => void)[] = [
  (db) => {
    db.createObjectStore('records', { keyPath: 'id' });
    db.createObjectStore('decks');
    const summaries = db.createObjectStore('summaries', { keyPath: 'id' });
    for (const index of ['startedAt', 'table', 'leftAt'] as const)
      summaries.createIndex(index, index);
  },
];

/** An open request can wait for ever behind another tab, and play must not wait with it. */
const LONGEST_WAIT_MS = 8000;

let opening: Promise<Database> | undefined;
let warned = false;

function open(): Promise<Database> {
  const forget = () => {
    opening = undefined;
  };
  opening ??= new Promise((resolve, reject) => {
    setTimeout(reject, LONGEST_WAIT_MS);
    const opened = openDB<Schema>('recreio', MIGRATIONS.length, {
      upgrade(db, from) {
        for (const migrate of MIGRATIONS.slice(from)) migrate(db);
      },
      // A newer version of the app, in another tab, wants to migrate.
      blocking: () => void opened.then((db) => db.close()).then(forget),
      terminated: forget,
    });
    opened.then((db) => {
      opening = opened;
      resolve(db);
    }, reject);
  });
  return opening;
}

/** Null when storage fails, of which the player is told once. */
export async function read<T>(work: (db: Database) => Promise<T>): Promise<T | null> {
  try {
    return await work(await open());
  } catch (error) {
    const t = webText[settings.get().lang];
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    if (!warned) notify(full ? t.storageFull : t.noStorage, true);
    warned = true;
    return null;
  }
}

const writes = signal(0);
const countWrite = () => writes.set(writes.get() + 1);
const otherTabs = new BroadcastChannel('recreio-writes');
otherTabs.onmessage = countWrite;

/** All of `work` or none of it. Transactions of different tabs take turns. */
export const write = <T>(work: (transaction: Transaction) => Promise<T>): Promise<T | null> =>
  read(async (db) => {
    const transaction = db.transaction(STORES, 'readwrite');
    const working = work(transaction).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([working, transaction.done]);
    countWrite();
    otherTabs.postMessage(null);
    return result;
  });

/** Loads again after each write, by this tab or another. */
export const useStored = <T>(load: () => Promise<T>): T | undefined =>
  useLoaded(load, useSignal(writes));
