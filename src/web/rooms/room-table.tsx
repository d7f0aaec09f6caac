import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playerName } from '../../app/labels.ts';
import { roomLine } from '../../app/narration.ts';
import { must } from '../../core/result.ts';
import type { Frame, RoomStatus, Table } from '../../match/table.ts';
import { roomText } from '../../text/rooms.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { MatchScreen } from '../match/match-screen.tsx';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { copyFrom, QrCode } from '../ui/sharing.tsx';

function Lobby({ frame, room }: { frame: Frame; room: RoomStatus }) {
  const lang = useLang();
  const [t, sharing] = [roomText[lang], webDecksText[lang]];
  const field = useRef<HTMLInputElement>(null);
  const [told, setTold] = useState('');
  const copy = async () =>
    setTold(field.current && (await copyFrom(field.current)) ? sharing.copied : sharing.copyByHand);
  return (
    <Page title={t.room(room.code)} kind="rooms lobby">
      <section class="panel">
        <p>{t.invite}</p>
        <p class="room-code" role="img" aria-label={[...room.code].join(' ')}>
          {[...room.code].map((symbol, index) => (
            <span key={index} data-tone={[0, 4, 2, 1, 3][index % 5]}>
              {symbol}
            </span>
          ))}
        </p>
        <p role="status">
          <strong>{roomLine(frame, lang)}</strong>
        </p>
        {room.loopback && <p class="warning">{t.loopback}</p>}
        <input ref={field} type="text" readOnly aria-label={sharing.link} value={room.link} />
        <Button look="primary" label={sharing.copy} onPress={copy} />
        <p role="status">{told}</p>
      </section>
      <QrCode text={room.link} label={sharing.qr} />
    </Page>
  );
}

/** The invitation until everyone is seated, and then the same match screen as a local match. */
export function RoomTable({ table }: { table: Table }) {
  const lang = useLang();
  const [frame, setFrame] = useState(() => table.frame());
  useLayoutEffect(() => {
    setFrame(table.frame());
    return table.watch(setFrame);
  }, [table]);

  const room = must(frame.room);
  if (room.empty > 0 && !frame.halted) return <Lobby frame={frame} room={room} />;
  const note = roomLine(frame, lang);
  return (
    <MatchScreen table={table}>
      <p class={note ? 'room-note warning' : 'room-note'} role="status">
        {note || roomText[lang].youAre(playerName(frame.players[room.seat], lang))}
      </p>
    </MatchScreen>
  );
}
