import { useLayoutEffect, useState } from 'preact/hooks';
import { playerName } from '../../app/labels.ts';
import { stateLine } from '../../app/narration.ts';
import { hostOptions, isRoomClosed, roomLine, roomNews } from '../../app/room.ts';
import type { Lang } from '../../core/language.ts';
import { must } from '../../core/result.ts';
import type { Frame, RoomStatus, Table } from '../../match/table.ts';
import type { RemoteTable } from '../../online/client/remote-table.ts';
import { faceText } from '../../text/faces.ts';
import { webRoomsText } from '../../text/joining.ts';
import { roomText } from '../../text/rooms.ts';
import { webText } from '../../text/web.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { MatchScreen } from '../match/match-screen.tsx';
import { reopen } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Button } from '../ui/button.tsx';
import { announce } from '../ui/notices.tsx';
import { Empty, Page } from '../ui/page.tsx';
import { QrCode, ShareLink } from '../ui/sharing.tsx';
import { HostOptions } from './host-options.tsx';
import { RoomCode } from './room-code.tsx';
import { useRoomKit } from './use-room-kit.ts';
import { joinAsAnother } from './use-visit.ts';

interface Props {
  table: Table;
  frame: Frame;
  room: RoomStatus;
}

const youAre = ({ frame, room }: Props, lang: Lang): string =>
  roomText[lang].youAre(playerName(frame.players[room.seat], lang));

function Lobby(props: Props) {
  const { table, frame, room } = props;
  const lang = useLang();
  const [t, sharing] = [roomText[lang], webDecksText[lang]];

  return (
    <Page title={t.room(room.code)} kind="rooms lobby">
      <section class="panel">
        <p>{t.invite}</p>
        <RoomCode code={room.code} />
        <p role="status">
          <strong>{roomLine(frame, lang)}</strong> {youAre(props, lang)}
        </p>
        {room.loopback && <p class="warning">{t.loopback}</p>}
        <ShareLink link={room.link} label={webRoomsText[lang].link} title={t.room(room.code)} />
        <div class="actions even">
          <HostOptions table={table} options={hostOptions(frame, lang)} />
          <Button label={webRoomsText[lang].asAnother} onPress={joinAsAnother} />
        </div>
      </section>
      <QrCode text={room.link} label={sharing.qr} />
    </Page>
  );
}

function Closed({ frame, room }: Props) {
  const lang = useLang();
  const text = stateLine(frame, lang);
  useLayoutEffect(() => announce(text), [text]);
  const code = frame.halted?.code;
  return (
    <Page title={roomText[lang].room(room.code)} kind="rooms">
      <Empty art={ART.lens} text={text}>
        {(code === 'taken-over' || code === 'unreachable') && (
          <Button
            look="primary"
            icon="again"
            label={webText[lang].reopen}
            onPress={() => reopen()}
          />
        )}
        {code === 'taken-over' && (
          <Button label={webRoomsText[lang].asAnother} onPress={joinAsAnother} />
        )}
      </Empty>
    </Page>
  );
}

/** Tells the room of a match once it is in sight, which in a tab behind others it is not. */
function useShown(table: Table, frame: Frame, isReady: boolean): void {
  useLayoutEffect(() => {
    const tell = () => {
      if (isReady && !document.hidden && frame.room?.empty === 0) table.shown?.(frame.id);
    };
    tell();
    document.addEventListener('visibilitychange', tell);
    return () => document.removeEventListener('visibilitychange', tell);
  }, [frame, isReady]);
}

/** The invitation until everyone is seated, and then the same match screen as a local match. */
export function RoomTable({ table }: { table: RemoteTable }) {
  const lang = useLang();
  const [frame, setFrame] = useState(() => table.frame());
  useLayoutEffect(() => {
    setFrame(table.frame());
    return table.watch(setFrame);
  }, [table]);

  const kit = useRoomKit(table);
  const [goesWithout, setGoesWithout] = useState(false);
  const isReady = kit === 'ready' || goesWithout;
  useShown(table, frame, isReady);

  const props = { table, frame, room: must(frame.room) };
  if (isRoomClosed(frame)) return <Closed {...props} />;
  if (props.room.empty > 0) return <Lobby {...props} />;
  if (!isReady) {
    const t = faceText[lang];
    return (
      <Page title={roomText[lang].room(props.room.code)} kind="rooms">
        <Empty art={ART.hourglass} text={kit === 'late' ? t.notFetched : t.fetching}>
          <Button label={t.playWithout} onPress={() => setGoesWithout(true)} />
        </Empty>
      </Page>
    );
  }
  const note = roomNews(frame, lang);
  return (
    <MatchScreen
      kind={note ? 'in-room with-news' : 'in-room'}
      table={table}
      voices={table.needs?.voices}
      extras={<HostOptions table={table} options={hostOptions(frame, lang)} look="round" />}
    >
      <p class={note ? 'room-note warning' : 'room-note'} role="status">
        {note || youAre(props, lang)}
      </p>
    </MatchScreen>
  );
}
