import { route } from './route.ts';
import { signal } from './signal.ts';

/** A message above the screen. */
export const notice = signal('');
let lasting = false;

/** It goes with the screen that it is about, unless it is `untilDismissed`. */
export function notify(text: string, untilDismissed = false): void {
  lasting = untilDismissed;
  notice.set(text);
}

route.follow(() => lasting || notice.set(''));

const KEPT_ANNOUNCEMENTS = 8;
let count = 0;

export const announcements = signal<{ id: number; text: string }[]>([]);

/** Says something to a screen reader, once. */
export function announce(text: string): void {
  if (!text) return;
  announcements.set([...announcements.get(), { id: count++, text }].slice(-KEPT_ANNOUNCEMENTS));
}
