import type { Lang } from '../core/language.ts';
import { archiveText } from '../text/archive.ts';
import { Failure } from './failure.ts';

/** Runs work on a file that the user named, and puts the system's refusal into words. */
export function onFile<T>(path: string, lang: Lang, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    throw new Failure(archiveText[lang].fileFailed(path, String(error.code)));
  }
}
