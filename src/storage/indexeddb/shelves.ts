import type { IDBPTransaction } from 'idb';

import type {
  Job,
  MatchShelf,
  Shelf,
  ShelfName,
  Shelves,
  StoredMatch,
} from '../../library/shelves.ts';
import { SHELF_NAMES, shelvesOf } from '../../library/shelves.ts';
import { idsOf, type MatchRecord } from '../../match/record.ts';
import type { Summary } from '../../match/summary.ts';

export const STORES = ['records', 'summaries', ...SHELF_NAMES];

export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** A summary as it is stored, with what its indexes go by. A finished match has no `leftAt`, and no other a `doneAt`. */
type Indexed = Summary & { leftAt?: string; doneAt?: string; playerIds?: string[] };

/** The seal is beside its record, so that an export takes one request for both. */
type Sealed = MatchRecord & { seal?: number | null };

const unsealed = ({ seal: _, ...record }: Sealed): MatchRecord => record;

/** About how many keys can be listed in the time of one request. */
const KEYS_PER_REQUEST = 30;
/** Likewise, whole rows. */
const ROWS_PER_REQUEST = 3;

function* wait<T>(request: Promise<T>): Job<T> {
  return (yield request) as T;
}

/** A write that fails aborts the transaction, and is heard of there. */
const send = (request: Promise<unknown>): void => void request.catch(() => {});

const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

function shelfIn(transaction: Transaction, name: ShelfName): Shelf<unknown> {
  const store = () => transaction.objectStore(name);
  return {
    get: (key) => wait(store().get(key)),
    all: (prefix = '') => wait(store().getAll(startingWith(prefix))),
    keys: () => wait(store().getAllKeys() as Promise<string[]>),
    put: (key, value) => send(store().put(value, key)),
    delete: (key) => send(store().delete(key)),
    clear: (prefix = '') => send(store().delete(startingWith(prefix))),
  };
}

function matchesIn(transaction: Transaction): MatchShelf {
  const [records, summaries] = [
    transaction.objectStore('records'),
    transaction.objectStore('summaries'),
  ];
  const keys = (index: string, value?: string) =>
    wait(summaries.index(index).getAllKeys(value) as Promise<string[]>);
  function* read(ids: readonly string[]): Job<Omit<StoredMatch, 'record'>[]> {
    const isMost =
      ids.length > KEYS_PER_REQUEST &&
      (yield* wait(summaries.count())) < ROWS_PER_REQUEST * ids.length;
    const all: Indexed[] = isMost ? yield* wait(summaries.getAll()) : [];
    const byId = new Map(all.map((summary) => [summary.id, summary]));
    const found: (Indexed | undefined)[] = isMost
      ? ids.map((id) => byId.get(id))
      : yield* wait(Promise.all(ids.map((id) => summaries.get(id))));
    return found
      .filter((indexed) => indexed !== undefined)
      .map(({ leftAt, doneAt, playerIds: _, ...summary }) => ({
        summary,
        savedAt: leftAt ?? doneAt ?? summary.startedAt,
      }));
  }
  return {
    *ids({ game, player, state }) {
      let ids = yield* keys(
        state ? { finished: 'doneAt', unfinished: 'leftAt' }[state] : 'startedAt',
      );
      for (const [index, value] of [
        ['game', game],
        ['playerIds', player],
      ] as const) {
        const wanted = value !== undefined && new Set(yield* keys(index, value));
        if (wanted) ids = ids.filter((id) => wanted.has(id));
      }
      return ids.reverse();
    },
    countOf: (player) => wait(summaries.index('playerIds').count(player)),
    *idsAround(ranges) {
      if ((yield* wait(records.count())) < KEYS_PER_REQUEST * ranges.length)
        return yield* wait(records.getAllKeys() as Promise<string[]>);
      const asked = ranges.map(([low, high]) => records.getAllKeys(IDBKeyRange.bound(low, high)));
      return (yield* wait(Promise.all(asked))).flat() as string[];
    },
    *get(ids) {
      const found = yield* read(ids);
      const all = yield* wait(Promise.all(found.map(({ summary }) => records.get(summary.id))));
      return found.map((match, index) => ({ record: unsealed(all[index] ?? {}), ...match }));
    },
    *summaries(ids) {
      return (yield* read(ids)).map(({ summary }) => summary);
    },
    *sealed(ids) {
      const found: (Sealed | undefined)[] = yield* wait(
        Promise.all(ids.map((id) => records.get(id))),
      );
      return found
        .filter((row) => row !== undefined)
        .map((row) => ({ json: JSON.stringify(unsealed(row)), seal: row.seal ?? null }));
    },
    put(match, sealOf) {
      const { record, summary, savedAt } = match;
      const when = summary.outcome ? { doneAt: savedAt } : { leftAt: savedAt };
      send(
        records.put({ ...record, seal: sealOf?.(JSON.stringify(record)) ?? null } satisfies Sealed),
      );
      send(
        summaries.put({ ...summary, ...when, playerIds: idsOf(record.players) } satisfies Indexed),
      );
    },
    delete(id) {
      for (const store of [records, summaries]) send(store.delete(id));
    },
    clear() {
      for (const store of [records, summaries]) send(store.clear());
    },
  };
}

/** Runs a job to its end, or aborts the transaction. It waits for nothing but the transaction's own requests. */
export async function runJob<T>(
  transaction: Transaction,
  job: (shelves: Shelves) => Job<T>,
): Promise<T> {
  async function drive(): Promise<T> {
    const steps = job(
      shelvesOf(
        matchesIn(transaction),
        (name) => shelfIn(transaction, name),
        new Date().toISOString(),
      ),
    );
    let step = steps.next();
    while (!step.done) step = steps.next(await step.value);
    return step.value;
  }
  const driven = drive().catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  const [result] = await Promise.all([driven, transaction.done]);
  return result;
}
