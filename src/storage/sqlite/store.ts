import {
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fail, must, ok } from '../../core/result.ts';
import type { Job, Library, Shelves, Stored, StoreFault } from '../../library/shelves.ts';
import { UnreadableRow } from '../../library/shelves.ts';
import { Sqlite, using } from './connection.ts';
import { faultOf, isDamage } from './faults.ts';
import { draftOf, migrate } from './schema.ts';
import { runJob, setApartUnreadable } from './shelves.ts';

class EmptyFile extends Error {}

const inodeOf = (path: string) =>
  existsSync(path) ? statSync(path, { bigint: true }).ino : undefined;

const isStale = (db: Sqlite) => db.one("SELECT 1 FROM flags WHERE key = 'stale'") !== undefined;

/** Of several processes that start together the first wins, and none sees an empty file. */
function create(path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  draftOf(
    path,
    () => {},
    (draft) => {
      try {
        linkSync(draft, path);
      } catch {
        // A USB stick has no hard links.
        if (!existsSync(path)) renameSync(draft, path);
      }
    },
  );
}

/** The library in a data folder. It opens on first use and turns every failure into a fault. */
export class SqliteLibrary implements Library {
  private db: Sqlite | null = null;
  private inode: bigint | undefined;
  private copy: SqliteLibrary | undefined;

  /** `warn` hears of rows that were set apart, after which the job still runs. */
  constructor(
    readonly path: string,
    private readonly warn: (fault: StoreFault) => void,
  ) {}

  async read<T>(job: (shelves: Shelves) => Job<T>): Stored<T> {
    if (this.copy) return this.copy.read(job);
    const result = await this.use((db) => db.transaction(() => runJob(db, job), 'DEFERRED'));
    return !result.ok && result.error.code === 'read-only' && this.copyToUpgrade()
      ? this.read(job)
      : result;
  }

  write<T>(job: (shelves: Shelves) => Job<T>): Stored<T> {
    return this.use((db) => db.transaction(() => runJob(db, job)));
  }

  /** Rewrites the file, so that no byte of what was deleted stays in it. */
  compact(): Stored<void> {
    return this.use((db) => db.exec('VACUUM'));
  }

  close(): void {
    this.db?.close();
    this.db = null;
  }

  private async use<T>(work: (db: Sqlite) => T, again = true): Stored<T> {
    try {
      try {
        return ok(work(await this.open()));
      } catch (error) {
        // A damaged row can still be JSON, and then lacks a field that the job reads.
        if (!(error instanceof UnreadableRow || (error instanceof TypeError && this.db)))
          throw error;
        await this.derive(must(this.db), () => true);
        return ok(work(must(this.db)));
      }
    } catch (error) {
      this.close();
      const damaged = isDamage(error) || error instanceof EmptyFile;
      const fault = damaged ? await this.recover() : faultOf(error, this.path);
      // Another process has put a sound file in the place of the one that was open here.
      const replaced = damaged
        ? !fault
        : fault?.code === 'read-only' && this.inode !== inodeOf(this.path);
      return replaced && again ? this.use(work, false) : fail(fault ?? faultOf(error, this.path));
    }
  }

  private async open(): Promise<Sqlite> {
    // Another process may have set the file aside, or someone put a backup in its place.
    if (this.inode !== inodeOf(this.path)) this.close();
    if (!this.db) {
      if (!existsSync(this.path)) create(this.path);
      this.inode = inodeOf(this.path);
      // SQLite takes a file of one byte for a new database too.
      if (statSync(this.path).size <= 1) throw new EmptyFile();
      this.db = new Sqlite(this.path);
      // What is deleted is zeroed, so salvage never brings it back. A batch that outgrew the cache would lock readers out.
      this.db.exec('PRAGMA secure_delete = ON; PRAGMA cache_size = -32000');
    }
    const { db } = this;
    migrate(db);
    if (isStale(db)) await this.derive(db, isStale);
    return db;
  }

  /** `isNeeded` is asked again under the lock, since another process may have done it. */
  private async derive(db: Sqlite, isNeeded: (db: Sqlite) => boolean): Promise<void> {
    const { rebuild } = await import('../../library/rebuild.ts');
    const count = db.transaction(() =>
      isNeeded(db) ? setApartUnreadable(db) + runJob(db, rebuild) : 0,
    );
    if (count > 0) this.warn({ code: 'unreadable-rows', path: this.path, count });
  }

  /** Puts a sound database in the place of a damaged one. Null when another process just has. */
  private async recover(): Promise<StoreFault | null> {
    const { path } = this;
    try {
      const { replaceDamaged } = await import('./salvage.ts');
      return replaceDamaged(path, () => this.inode === inodeOf(path));
    } catch (error) {
      return faultOf(error, path);
    }
  }

  /** An older database in a folder that cannot be written is read through an upgraded copy. */
  private copyToUpgrade(): boolean {
    try {
      if (!existsSync(this.path)) return false;
      const folder = mkdtempSync(join(tmpdir(), 'recreio-'));
      process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
      const path = join(folder, basename(this.path));
      using(this.path, (db) => db.run('VACUUM INTO ?', path));
      this.copy = new SqliteLibrary(path, this.warn);
      return true;
    } catch {
      return false;
    }
  }
}
