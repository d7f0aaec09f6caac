import { webText } from '../../text/web.ts';
import { route } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { signal, useSignal } from '../state/signal.ts';
import { Button } from './button.tsx';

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

route.follow(() => announcements.set([]));

/** Says something to a screen reader, once. */
export function announce(text: string): void {
  if (!text) return;
  announcements.set([...announcements.get(), { id: count++, text }].slice(-KEPT_ANNOUNCEMENTS));
}

export function Notices() {
  const t = webText[useLang()];
  const text = useSignal(notice);
  if (!text) return null;
  return (
    <aside class="notice">
      <p role="alert">{text}</p>
      <Button look="round" icon="close" label={t.close} onPress={() => notify('')} />
    </aside>
  );
}

/** The one live region. Lines are only ever added to it, so each is read once. */
export const Announcer = () => (
  <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
    {useSignal(announcements).map(({ id, text }) => (
      <p key={id}>{text}</p>
    ))}
  </div>
);
