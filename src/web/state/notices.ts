import { signal } from './signal.ts';

/** A message that stays above every screen until it is dismissed. */
export const notice = signal('');
export const notify = notice.set;

const KEPT_ANNOUNCEMENTS = 8;
let count = 0;

export const announcements = signal<{ id: number; text: string }[]>([]);

/** Says something to a screen reader, once. */
export function announce(text: string): void {
  if (!text) return;
  announcements.set([...announcements.get(), { id: count++, text }].slice(-KEPT_ANNOUNCEMENTS));
}
