export type StoreFault =
  | { code: 'read-only' | 'disk-full' | 'busy' | 'newer-store'; path: string }
  | { code: 'damaged'; keptAs: string }
  | { code: 'store-failed'; path: string; cause: string };

export class NewerStore extends Error {}
export class ForeignFile extends Error {}

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

// By message, since the SQLite driver for Node 20 leaves the code out of some errors.
export const isDamage = (error: unknown): boolean =>
  error instanceof ForeignFile ||
  error instanceof SyntaxError ||
  /malformed|not a database|unsupported file format|no such (table|column)/.test(messageOf(error));

export function faultOf(error: unknown, path: string): StoreFault {
  const cause = messageOf(error);
  if (error instanceof NewerStore) return { code: 'newer-store', path };
  if (/disk is full|disk I\/O|ENOSPC|EDQUOT/.test(cause)) return { code: 'disk-full', path };
  if (/readonly|unable to open|EACCES|EPERM|EROFS/.test(cause)) return { code: 'read-only', path };
  if (/is locked/.test(cause)) return { code: 'busy', path };
  return { code: 'store-failed', path, cause };
}
