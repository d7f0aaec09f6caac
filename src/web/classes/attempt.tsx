import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { deliveryLine } from '../../app/delivery.ts';
import { attemptPlan, resultMessage } from '../../app/pupil.ts';
import { problemLine } from '../../app/set-up.ts';
import type { Enrolment } from '../../classes/enrolment.ts';
import { languagesOf } from '../../core/media.ts';
import { parseName, unnamedNumber } from '../../core/names.ts';
import { must } from '../../core/result.ts';
import type { Plan } from '../../match/plan.ts';
import type { MatchRecord } from '../../match/record.ts';
import type { Host, Referee } from '../../match/referee.ts';
import type { Courier } from '../../online/client/courier.ts';
import { PupilTable } from '../../online/client/pupil-table.ts';
import { isLoopback } from '../../online/protocol/address.ts';
import { pupilText } from '../../text/classes.ts';
import { webDecksText } from '../../text/web-decks.ts';
import { host } from '../host/host.ts';
import { ownServer } from '../host/own-server.ts';
import { MatchScreen } from '../match/match-screen.tsx';
import { go, pathTo } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Problem } from '../ui/fields.tsx';
import { copyFrom, MAX_QR_LENGTH, openShareSheet, QrCode, whatsAppLink } from '../ui/sharing.tsx';
import type { Arriving } from './couriers.ts';
import { courierOf } from './couriers.ts';

function SendResult({ courier, onClose }: { courier: Courier; onClose(): void }) {
  const lang = useLang();
  const t = pupilText[lang];
  const { enrolment } = courier;
  const mustAsk = useRef(!enrolment.work.activity.needsName).current;
  const [typed, setTyped] = useState(unnamedNumber(enrolment.name) ? '' : enrolment.name);
  const [told, tell] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);
  const name = parseName(typed);
  // The teacher could not open this device's own address, nor the server that this pupil cannot reach.
  const page =
    enrolment.live || !ownServer() || isLoopback(ownServer())
      ? ''
      : location.href.replace(/[?#].*/, '');
  const message = useMemo(
    () => name.ok && resultMessage({ ...enrolment, name: name.value }, page, lang),
    [typed],
  );
  const fitsQr = message && message.code.length <= MAX_QR_LENGTH;
  const copy = async () => tell((await copyFrom(must(field.current))) ? t.copied : '');
  const close = () => {
    if (name.ok && mustAsk) void courier.change((held) => ({ ...held, name: name.value }));
    onClose();
  };

  return (
    <Dialog title={t.sendResult} kind={fitsQr ? 'with-qr' : ''} onClose={close}>
      <div class="beside">
        <div class="sharing">
          {mustAsk && <Field label={t.yourName} value={typed} onType={setTyped} />}
          {typed && !name.ok && <Problem text={problemLine(name.error, lang)} />}
          {message && (
            <>
              <p>
                {t.howToSend} {fitsQr && t.orScan}
              </p>
              <textarea ref={field} readOnly rows={3} aria-label={t.message} value={message.text} />
              <div class="actions even">
                {'share' in navigator && (
                  <Button
                    look="primary"
                    icon="share"
                    label={webDecksText[lang].send}
                    onPress={() => openShareSheet({ text: message.text })}
                  />
                )}
                <Button
                  look={'share' in navigator ? undefined : 'primary'}
                  label={t.copy}
                  onPress={copy}
                />
                <a
                  class="button"
                  href={whatsAppLink(message.text)}
                  target="_blank"
                  rel="noreferrer"
                >
                  WhatsApp
                </a>
              </div>
            </>
          )}
          <p class="note" role="status">
            {told}
          </p>
        </div>
        {fitsQr && <QrCode text={message.code} label={t.qr} />}
      </div>
    </Dialog>
  );
}

/** A match that is a pupil's attempt: it tells where the result is, and ends on the ways to hand it in and pass the device on. */
function AttemptScreen({ table, voices }: { table: PupilTable; voices: string[] }) {
  const lang = useLang();
  const t = pupilText[lang];
  const [frame, setFrame] = useState(() => table.frame());
  const [isSending, setSending] = useState(false);
  useLayoutEffect(() => table.watch(setFrame), [table]);
  const { courier } = table;
  const { live, work } = courier.enrolment;
  const { delivery } = frame;
  const leaveFor = (isAnother: boolean) =>
    live
      ? go(pathTo('class', live.code), { server: live.server, isAnother } satisfies Arriving)
      : go(pathTo('pupil'), { work, isAnother } satisfies Arriving);
  const line = deliveryLine(frame, lang);
  const isWell = delivery === 'sent' || delivery === 'sending';

  return (
    <>
      <MatchScreen
        table={table}
        voices={voices}
        kind={live ? `in-room ${line && !isWell ? 'with-news' : ''}` : ''}
        extras={
          delivery === 'removed' && (
            <Button look="round" icon="people" label={t.comeBack} onPress={() => leaveFor(false)} />
          )
        }
        afterwards={
          <>
            {delivery === 'removed' && (
              <Button label={t.comeBack} onPress={() => leaveFor(false)} />
            )}
            {!isWell && delivery !== 'removed' && (
              <Button
                look={delivery === 'waiting' ? 'tool' : 'primary'}
                icon="share"
                label={t.sendResult}
                onPress={() => setSending(true)}
              />
            )}
            <Button label={t.nextPupil} onPress={() => leaveFor(true)} />
          </>
        }
      >
        {live && (
          <p class={isWell ? 'room-note delivered' : 'room-note warning'} role="status">
            {line}
          </p>
        )}
      </MatchScreen>
      {isSending && <SendResult courier={courier} onClose={() => setSending(false)} />}
    </>
  );
}

/** The table and the screen for one of a pupil's attempts. */
export function seatPupil(
  enrolment: Enrolment,
  referee: (host: Host, plan: Plan) => Referee,
  record: MatchRecord,
) {
  const courier = courierOf(enrolment);
  const table = new PupilTable(
    referee(courier.over(host), attemptPlan(courier.enrolment, record)),
    courier,
  );
  return {
    referee: table.referee,
    screen: <AttemptScreen table={table} voices={languagesOf(enrolment.work.deck)} />,
  };
}
