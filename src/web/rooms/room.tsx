import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cleanText, excerpt } from '../../core/clean-text.ts';
import { parseName } from '../../core/names.ts';
import type { Result } from '../../core/result.ts';
import { ok } from '../../core/result.ts';
import type { Claim, RemoteTable } from '../../online/client/remote-table.ts';
import { parseCode } from '../../online/protocol/address.ts';
import { commonText } from '../../text/common.ts';
import { roomText, webRoomsText } from '../../text/rooms.ts';
import { setUpProblems } from '../../text/set-up.ts';
import { word } from '../../text/translated.ts';
import { webText } from '../../text/web.ts';
import { keepHere, keptHere, pathTo, reopen } from '../state/route.ts';
import { changeSettings, settings, useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Button } from '../ui/button.tsx';
import { Field, Problem } from '../ui/fields.tsx';
import { Empty, Missing, Page } from '../ui/page.tsx';
import { device, enter, ownServer } from './enter.ts';
import { RoomTable } from './room-table.tsx';

/** In the history entry, so that each tab comes back to its own seat. */
interface Kept {
  server?: string;
  ticket?: Claim;
}

let justOpened: RemoteTable | undefined;

/** Replaces the set-up screen with the room that it opened. */
export function showRoom(seated: RemoteTable): void {
  justOpened = seated;
  keepHere({ ticket: seated.ticket } satisfies Kept);
  reopen(pathTo('room', seated.ticket.code));
}

/** This tab's seat, or one that this browser left. Null when a new one must be taken. */
async function earlierSeat(code: string): Promise<Result<RemoteTable, string> | null> {
  const opened = justOpened;
  justOpened = undefined;
  if (opened) return ok(opened);
  const { ticket } = keptHere<Kept>() ?? {};
  if (ticket) return enter(ticket.server, (client) => client.returnToRoom([ticket], device));
  const left = (await device.tickets()).filter((held) => held.code === code);
  const retaken =
    left[0] && (await enter(left[0].server, (client) => client.retakeSeat(left, device)));
  return retaken?.ok ? retaken : null;
}

function JoinForm({ code, onSeated }: { code: string; onSeated(seated: RemoteTable): void }) {
  const lang = useLang();
  const [typed, setTyped] = useState(settings.get().names[0] ?? '');
  const [problem, setProblem] = useState('');
  const joining = useRef(false);
  const nameless = commonText[lang].player(2);

  async function join(event: Event): Promise<void> {
    event.preventDefault();
    const name = parseName(cleanText(typed) || nameless);
    if (!name.ok) return setProblem(word(setUpProblems[lang], name.error));
    if (joining.current) return;
    joining.current = true;
    setProblem('');
    changeSettings({ names: [typed, ...settings.get().names.slice(1)] });
    const server = keptHere<Kept>()?.server ?? ownServer();
    const seated = await enter(server, (client) =>
      client.joinRoom({ server, code }, name.value, device),
    ).finally(() => {
      joining.current = false;
    });
    if (seated.ok) onSeated(seated.value);
    else setProblem(seated.error);
  }

  return (
    <form class="panel" onSubmit={join}>
      <Field
        label={webText[lang].yourName}
        placeholder={nameless}
        value={typed}
        onType={setTyped}
      />
      <Problem text={problem} />
      <button type="submit" class="button primary large" data-first>
        {webRoomsText[lang].join}
      </button>
    </form>
  );
}

function Visit({ code }: { code: string }) {
  const lang = useLang();
  const [seat, setSeat] = useState<Result<RemoteTable, string> | null | 'entering'>('entering');
  const visit = useRef<{ over: boolean; seated?: RemoteTable }>({ over: false }).current;

  function arrive(found: Result<RemoteTable, string> | null): void {
    if (found?.ok) visit.seated = found.value;
    // The player went elsewhere while the server was answering.
    if (visit.over) return void visit.seated?.leave();
    if (found?.ok) keepHere({ ticket: found.value.ticket } satisfies Kept);
    setSeat(found);
  }
  useLayoutEffect(() => {
    void earlierSeat(code).then(arrive);
    return () => {
      visit.over = true;
      void visit.seated?.leave();
    };
  }, []);

  if (seat !== 'entering' && seat?.ok) return <RoomTable table={seat.value} />;
  const t = webRoomsText[lang];
  return (
    <Page title={roomText[lang].room(code)} kind="rooms">
      {seat === null && <JoinForm code={code} onSeated={(seated) => arrive(ok(seated))} />}
      {seat === 'entering' && <Empty art={ART.globe} text={t.entering} />}
      {seat !== 'entering' && seat && (
        <Empty art={ART.lens} text={seat.error}>
          <Button look="primary" icon="again" label={t.retry} onPress={() => reopen()} />
        </Empty>
      )}
    </Page>
  );
}

export function Room({ typed }: { typed: string }) {
  const code = parseCode(typed);
  const t = roomText[useLang()];
  return code ? <Visit code={code} /> : <Missing text={t.badCode(excerpt(typed))} />;
}
