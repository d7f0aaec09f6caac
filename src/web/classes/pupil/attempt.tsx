import { useLayoutEffect, useState } from 'preact/hooks';
import { deliveryLine } from '../../../app/narration.ts';
import { attemptPlan } from '../../../app/pupil.ts';
import type { Enrolment } from '../../../classes/enrolment.ts';
import { playsAs } from '../../../classes/enrolment.ts';
import { pictureOf } from '../../../classes/slip.ts';
import { languagesOf } from '../../../core/media.ts';
import { isGoingWell } from '../../../match/live-match.ts';
import type { Plan } from '../../../match/plan.ts';
import type { Host, Referee } from '../../../match/referee.ts';
import { PupilMatch } from '../../../online/client/outbox.ts';
import { pupilText } from '../../../text/classes.ts';
import { rollPictures } from '../../comfort/avatars.ts';
import { host } from '../../host/host.ts';
import { MatchScreen } from '../../match/match-screen.tsx';
import type { Kept } from '../../match/start-match.ts';
import { keptHere, pathTo, swap } from '../../state/route.ts';
import { useLang } from '../../state/settings.ts';
import { Button } from '../../ui/button.tsx';
import { type Arriving, outboxOf, passOn } from './outboxes.ts';
import { SendResultButton } from './send-result.tsx';

/** A match that is a pupil's attempt: it tells where the result is, and ends on the ways to hand it in and pass the device on. */
function AttemptScreen({ match, voices }: { match: PupilMatch; voices: string[] }) {
  const lang = useLang();
  const t = pupilText[lang];
  const [frame, setFrame] = useState(() => match.frame());

  useLayoutEffect(() => match.watch(setFrame), [match]);
  const { outbox } = match;
  const { live, work, slip } = outbox.enrolment;
  const { delivery } = frame;
  // In place of this screen, so that Back never shows the next pupil this one's result.
  async function leaveFor(isAnother: boolean): Promise<void> {
    if (isAnother) await passOn(outbox.enrolment);
    // One who came by a link may have no way to the server.
    if (live && !keptHere<Kept>()?.isByLink)
      swap(pathTo('class', live.code), { server: live.server } satisfies Arriving);
    else swap(pathTo('pupil'), { offer: { work, slip } } satisfies Arriving);
  }
  const line = deliveryLine(frame, lang);
  const isWell = isGoingWell(delivery);

  return (
    <MatchScreen
      match={match}
      voices={voices}
      kind={live ? `in-room ${line && !isWell ? 'with-news' : ''}` : ''}
      extras={
        delivery === 'removed' && (
          <Button look="round" icon="people" label={t.comeBack} onPress={() => leaveFor(false)} />
        )
      }
      afterwards={
        <>
          {delivery === 'removed' && <Button label={t.comeBack} onPress={() => leaveFor(false)} />}
          {!isWell && delivery !== 'removed' && (
            <SendResultButton
              outbox={outbox}
              look={delivery === 'waiting' ? undefined : 'primary'}
            />
          )}
          <Button icon="people" label={t.nextPupil} onPress={() => leaveFor(true)} />
        </>
      }
    >
      {live && (
        <p class={isWell ? 'room-note delivered' : 'room-note warning'} role="status">
          {line}
        </p>
      )}
    </MatchScreen>
  );
}

/** The referee and the screen for one of a pupil's attempts. */
export function seatPupil(enrolment: Enrolment, referee: (host: Host, plan: Plan) => Referee) {
  const outbox = outboxOf(enrolment);
  rollPictures.set(playsAs(enrolment), pictureOf(enrolment, enrolment));
  const match = new PupilMatch(referee(outbox.over(host), attemptPlan(outbox.enrolment)), outbox);
  return {
    referee: match.referee,
    screen: <AttemptScreen match={match} voices={languagesOf(enrolment.work.deck)} />,
  };
}
