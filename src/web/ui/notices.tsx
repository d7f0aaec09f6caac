import { webText } from '../../text/catalog/web.ts';
import { announcements, notice, notify } from '../state/notices.ts';
import { useLang } from '../state/settings.ts';
import { useSignal } from '../state/signal.ts';
import { Button } from './button.tsx';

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
