import { existsSync, renameSync } from 'node:fs';
import type { StoreFault } from '../../library/shelves.ts';

export class NewerStore extends Error {}
export class ForeignFile extends Error {}

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

// By message, since the SQLite driver for Node 20 leaves the code out of some errors.
export const isDamage = (error: unknown): boolean =>
  error instanceof ForeignFile ||
  /disk image is malformed|malformed database schema|not a database|unsupported file format/.test(
    messageOf(error),
  );

export function faultOf(error: unknown, path: string): StoreFault {
  const cause = messageOf(error);
  if (error instanceof NewerStore) return { code: 'newer-store', path };
  if (/disk is full|disk I\/O|ENOSPC|EDQUOT/.test(cause)) return { code: 'disk-full', path };
  if (/readonly|unable to open|EACCES|EPERM|EROFS/.test(cause)) return { code: 'read-only', path };
  if (/ENOTDIR|EEXIST/.test(cause)) return { code: 'not-a-folder', path };
  if (/is locked/.test(cause)) return { code: 'busy', path };
  return { code: 'store-failed', path, cause };
}

/** A moment as part of a file name that every file system accepts. */
export const fileStamp = (): string => new Date().toISOString().replace(/[:.]/g, '-');

export const damagedName = (path: string): string =>
  path.replace(/\.db$/, `.damaged-${fileStamp()}-${process.pid}.db`);

/** Keeps a damaged database under another name, so that the next use starts a new one. */
export function setAside(path: string): StoreFault {
  const keptAs = damagedName(path);
  try {
    for (const suffix of ['-journal', '-wal', '-shm', '']) {
      if (existsSync(path + suffix)) renameSync(path + suffix, keptAs + suffix);
    }
    return { code: 'damaged', keptAs };
  } catch (error) {
    return faultOf(error, path);
  }
}
