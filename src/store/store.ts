import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ok, type Result } from '../core/result.ts';
import { faultOf, isDamage, type StoreFault, setAside } from './faults.ts';
import { salvage } from './salvage.ts';
import { migrate } from './schema.ts';
import { Sqlite } from './sqlite.ts';

const inodeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.ino;

/** The database of one data folder. It opens on first use and turns every failure into a fault. */
export class Store {
  readonly path: string;
  private db: Sqlite | null = null;
  private inode: number | undefined;

  constructor(readonly folder: string) {
    this.path = join(folder, 'recreio.db');
  }

  use<T>(work: (db: Sqlite) => T): Result<T, StoreFault> {
    try {
      return ok(work(this.open()));
    } catch (error) {
      this.close();
      return fail(isDamage(error) ? this.setAside() : faultOf(error, this.path));
    }
  }

  close(): void {
    this.db?.close();
    this.db = null;
  }

  private open(): Sqlite {
    // Another process may have set the file aside, or someone put a backup in its place.
    if (this.inode !== inodeOf(this.path)) this.close();
    if (!this.db) {
      mkdirSync(this.folder, { recursive: true });
      this.db = new Sqlite(this.path);
      this.inode = inodeOf(this.path);
    }
    migrate(this.db);
    return this.db;
  }

  private setAside(): StoreFault {
    // Another process has just done it, and the file in its place is sound.
    if (this.inode !== inodeOf(this.path)) return { code: 'damaged', keptAs: this.folder };
    const fault = setAside(this.path);
    if (fault.code !== 'damaged') return fault;
    try {
      return { ...fault, recovered: salvage(fault.keptAs, this.open()) };
    } catch {
      return fault;
    }
  }
}
