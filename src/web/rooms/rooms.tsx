import { useState } from 'preact/hooks';
import { excerpt } from '../../core/clean-text.ts';
import type { GameName } from '../../core/game.ts';
import { GAMES } from '../../core/game.ts';
import { listUnfinished } from '../../library/history.ts';
import { parseCode, parseLink, parseServer, wholeCode } from '../../online/protocol/address.ts';
import { commonText } from '../../text/common.ts';
import { webRoomsText } from '../../text/joining.ts';
import { menuText } from '../../text/menus.ts';
import { roomText } from '../../text/rooms.ts';
import { askOwnServer, ownServer } from '../host/own-server.ts';
import { Entries } from '../records/entries.tsx';
import { useLibrary } from '../state/library.ts';
import { go, pathTo } from '../state/route.ts';
import { changeSettings, settings, useLang } from '../state/settings.ts';
import { useLoaded } from '../state/signal.ts';
import { Button } from '../ui/button.tsx';
import { Field, Problem } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';

function SeatsLeft() {
  const lang = useLang();
  const rooms = useLibrary(listUnfinished, [])?.filter(({ ticket }) => ticket) ?? [];
  if (rooms.length === 0) return null;
  return (
    <>
      <h2>{menuText[lang].resume}</h2>
      <Entries entries={rooms} />
    </>
  );
}

/** The way into rooms: by a code, by opening one, or back to a seat. */
export function Rooms() {
  const lang = useLang();
  const [t, web, menu] = [roomText[lang], webRoomsText[lang], menuText[lang]];
  const hosted = useLoaded(askOwnServer);
  const [typedServer, setTypedServer] = useState(settings.get().choices.server ?? '');
  const [typedCode, setTypedCode] = useState('');
  const [problem, setProblem] = useState('');
  if (hosted === undefined) return null;

  function withServer(use: (server: string) => void): void {
    const server = hosted ? ownServer() : parseServer(typedServer);
    if (!server)
      setProblem(typedServer.trim() ? t.badServer(excerpt(typedServer)) : web.typeServer);
    else {
      if (!hosted) changeSettings({ choices: { ...settings.get().choices, server } });
      use(server);
    }
  }
  function join(event: Event): void {
    event.preventDefault();
    const [link, code] = [parseLink(typedCode), parseCode(typedCode)];
    if (link) go(pathTo('room', wholeCode(link)), { server: link.server });
    else if (code) withServer((server) => go(pathTo('room', wholeCode(code)), { server }));
    else setProblem(typedCode.trim() ? t.badCode(excerpt(typedCode)) : web.typeCode);
  }
  const open = (game: GameName) => withServer((server) => go(pathTo('open', game), server));

  return (
    <Page title={menu.rooms} kind="rooms">
      <SeatsLeft />
      {!hosted && (
        <section class="panel">
          <p class="warning">{web.noServerHere}</p>
          <Field
            label={t.askServer}
            placeholder="http://192.168.0.10:7373"
            inputMode="url"
            value={typedServer}
            onType={setTypedServer}
          />
        </section>
      )}
      <Problem text={problem} />
      <form class="panel" onSubmit={join}>
        <h2>{menu.joinRoom}</h2>
        <Field label={t.askCode} value={typedCode} onType={setTypedCode} />
        <button type="submit" class="button primary">
          {web.join}
        </button>
      </form>
      <section class="panel">
        <h2>{web.open}</h2>
        <div class="actions even">
          {GAMES.map((game) => (
            <Button key={game} label={commonText[lang].games[game]} onPress={() => open(game)} />
          ))}
        </div>
      </section>
    </Page>
  );
}
