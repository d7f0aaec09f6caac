import { useState } from 'preact/hooks';
import { excerpt } from '../../core/clean-text.ts';
import { parseServer } from '../../online/protocol/address.ts';
import { webRoomsText } from '../../text/joining.ts';
import { roomText } from '../../text/rooms.ts';
import { askOwnServer, ownServer } from '../host/own-server.ts';
import { remember, settings, useLang } from '../state/settings.ts';
import { useLoaded } from '../state/signal.ts';
import { Field } from '../ui/fields.tsx';

/** The server for rooms and classes: the page's own, or else one whose address is typed. Null until that is known. */
export function useServer(whyOne: string, onProblem: (problem: string) => void) {
  const lang = useLang();
  const t = roomText[lang];
  const hosted = useLoaded(askOwnServer);
  const [typed, setTyped] = useState(settings.get().choices.server ?? '');
  if (hosted === undefined) return null;

  function withServer(use: (server: string) => void): void {
    const server = hosted ? ownServer() : parseServer(typed);
    if (!server)
      onProblem(typed.trim() ? t.badServer(excerpt(typed)) : webRoomsText[lang].typeServer);
    else {
      if (!hosted) remember('server', server);
      use(server);
    }
  }
  const field = !hosted && (
    <section class="panel">
      <p class="warning">{whyOne}</p>
      <Field
        label={t.askServer}
        placeholder="http://192.168.0.10:7373"
        inputMode="url"
        value={typed}
        onType={setTyped}
      />
    </section>
  );
  return { withServer, field };
}
