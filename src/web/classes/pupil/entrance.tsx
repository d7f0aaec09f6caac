import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { titleOf } from '../../../activities/list.ts';
import { activityNamed } from '../../../activities/registry.ts';
import { classProblemLine } from '../../../app/class-report.ts';
import { spokenFace } from '../../../app/faces.ts';
import { dayName } from '../../../app/history.ts';
import { deckLabel } from '../../../app/labels.ts';
import { assignedPlan, attemptPlan } from '../../../app/pupil.ts';
import { problemLine } from '../../../app/set-up.ts';
import type { Enrolment } from '../../../classes/enrolment.ts';
import { attemptUnderWay, isSameWho, playsAs } from '../../../classes/enrolment.ts';
import type { Offer } from '../../../classes/slip.ts';
import { pictureOf } from '../../../classes/slip.ts';
import type { Who, Work } from '../../../classes/work.ts';
import { cleanText } from '../../../core/clean-text.ts';
import type { Lang } from '../../../core/language.ts';
import { hashesOf } from '../../../core/media.ts';
import { filesOfClass } from '../../../online/client/ask-class.ts';
import type { Door } from '../../../online/client/door.ts';
import { doorOf, enter } from '../../../online/client/door.ts';
import { newEnrolment } from '../../../online/client/outbox.ts';
import { reportText } from '../../../text/class-report.ts';
import { pupilText } from '../../../text/classes.ts';
import { commonText } from '../../../text/common.ts';
import { webDecksText } from '../../../text/web-decks.ts';
import { ComfortButton } from '../../comfort/comfort-button.tsx';
import { SpeechButton } from '../../comfort/speech-button.tsx';
import { sleep } from '../../host/page.ts';
import { startMatch } from '../../match/start-match.ts';
import { hold, loadFiles, storeFiles } from '../../media/files.ts';
import { library } from '../../state/library.ts';
import { whoIsHere } from '../../state/people.ts';
import { keptHere } from '../../state/route.ts';
import { useLang } from '../../state/settings.ts';
import { useLoaded } from '../../state/signal.ts';
import { ART } from '../../ui/art.ts';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/fields.tsx';
import { Missing, Page } from '../../ui/page.tsx';
import { Picture } from '../../ui/picture.tsx';
import type { Arriving } from './outboxes.ts';
import { adopt, enrolmentsHere, passOn } from './outboxes.ts';
import { UnsentResult, UnsentResults } from './send-result.tsx';
import { AskName, AskNumber, PlayButton, WasItYou } from './who.tsx';

/** After this, play starts with the photos' names, and they show as they come. */
const LONGEST_FETCH_MS = 8000;

async function fetchFiles({ live, token, work }: Enrolment): Promise<void> {
  const hashes = hashesOf(work.deck);
  if (!live || (await loadFiles(hashes)).length === hashes.length) return;
  const files = await filesOfClass(live, token);
  if (files.ok) await hold(files.value).then(() => storeFiles(hashes));
}

/** Returns why it could not, if so. */
async function begin(door: Door, pupil: Enrolment, lang: Lang): Promise<string> {
  const outbox = await enter(door, pupil, library);
  if (!outbox.ok)
    return classProblemLine(outbox.error, (door.live ?? pupil.live)?.server ?? '', lang);
  const { enrolment } = adopt(outbox.value);

  await Promise.race([fetchFiles(enrolment), sleep(LONGEST_FETCH_MS)]);
  const underWay = attemptUnderWay(enrolment);
  const kept = { pupil: { ...enrolment, attempts: [] }, isByLink: !door.live };
  const invalid = startMatch(attemptPlan(enrolment), { ...kept, underWay });
  return invalid ? problemLine(invalid, lang) : '';
}

function Cover({
  offer: { work, slip },
  children,
  actions,
}: {
  offer: Offer;
  children: ComponentChildren;
  actions: ComponentChildren;
}) {
  const lang = useLang();
  const { kind } = work.activity;
  return (
    <Page
      title={titleOf(kind, lang)}
      kind="activity"
      tools={
        <>
          <SpeechButton />
          <ComfortButton look="round" />
        </>
      }
    >
      <div class="panel">
        {!slip?.seats.length && <Picture face={ART.gift} />}
        <h2 dir="auto">{deckLabel(work.deck, lang)}</h2>
        <p data-said>{activityNamed(kind).narrator.words[lang].task}</p>
        {slip?.due && <p class="note">{reportText[lang].dueOn(dayName(slip.due, lang))}</p>}
        {children}
      </div>
      <div class="actions">{actions}</div>
    </Page>
  );
}

const nameHere = (lang: Lang): string => cleanText(whoIsHere()) || commonText[lang].player(1);

/** What a pupil sees: the deck's name, who they are, and one large button. */
export function Entrance({ door, children }: { door: Door; children?: ComponentChildren }) {
  const lang = useLang();
  const t = pupilText[lang];
  const { needsName } = door.work.activity;
  const [pupil, setPupil] = useState(
    () =>
      door.known.find(({ isPassedOn }) => !isPassedOn) ??
      (needsName
        ? undefined
        : newEnrolment(door, {
            name: door.known[0] ? commonText[lang].player(1) : nameHere(lang),
          })),
  );
  const [problem, setProblem] = useState('');
  const [isBusy, setBusy] = useState(false);

  async function play(enrolment: Enrolment): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    const why = await begin(door, enrolment, lang);
    // The next try is then the same pupil's.
    if (why) setPupil(enrolment);
    setProblem(why);
    setBusy(false);
  }
  const [doubt, setDoubt] = useState<{ who: Who; known: Enrolment[] }>();
  /** A number is shown large before it plays, since a finger may have slipped. */
  function settle(who: Who, known?: Enrolment): void {
    const enrolment = known ?? newEnrolment(door, who, true);
    setDoubt(undefined);
    if (who.number) setPupil(enrolment);
    else void play(enrolment);
  }
  function arrive(who: Who): void {
    const all = door.known.filter((each) => isSameWho(each, who));
    const known = all.filter(({ attempts }) => attempts.length > 0);
    if (known.length > 0) setDoubt({ who, known });
    else settle(who, all[0]);
  }
  function leave(last: Enrolment): void {
    if (door.known.includes(last)) void passOn(last);
    setPupil(undefined);
    setProblem('');
  }

  const picture = pupil && pictureOf(door, pupil);
  const seat = pupil?.number ? t.seat(pupil.number, spokenFace(picture ?? '', lang)) : '';
  const isBack = pupil?.name !== undefined && needsName && door.known.includes(pupil);
  const actions = (
    <>
      {pupil ? <UnsentResult enrolment={pupil} /> : <UnsentResults known={door.known} />}
      {pupil && needsName && (
        <Button icon="people" label={t.someoneElse} onPress={() => leave(pupil)} />
      )}
      {children}
    </>
  );
  return (
    <Cover offer={door} actions={actions}>
      {pupil?.number && (
        <p
          id="seat"
          class="own-number"
          role="img"
          aria-label={seat}
          data-said={`${seat}. ${t.ifNotYou}`}
        >
          {picture && <Picture face={picture} />}
          {pupil.number}
        </p>
      )}
      <Problem text={problem} />
      {pupil ? (
        <PlayButton
          label={isBack ? t.goOnAs(pupil.listedAs ?? playsAs(pupil)) : undefined}
          about={seat && 'seat'}
          isBusy={isBusy}
          isFirst
          onPress={() => play(pupil)}
        />
      ) : door.slip?.seats.length ? (
        <AskNumber door={door} onWho={arrive} />
      ) : (
        <AskName isBusy={isBusy} onWho={arrive} />
      )}
      {doubt && (
        <WasItYou
          known={doubt.known}
          onPupil={(known) => settle(doubt.who, known)}
          onClose={() => setDoubt(undefined)}
        />
      )}
    </Cover>
  );
}

/** For work that came in a link or a page. */
export function Homework({ offer, children }: { offer: Offer; children?: ComponentChildren }) {
  const all = useLoaded(enrolmentsHere);
  return all ? <Entrance door={doorOf(offer, all)}>{children}</Entrance> : null;
}

/** For a deck that was shared to open on an activity, and whose results go to nobody. */
export function SharedWork({ work, children }: { work: Work; children: ComponentChildren }) {
  const lang = useLang();
  const [problem, setProblem] = useState('');
  function play(): void {
    const invalid = startMatch(assignedPlan(work, nameHere(lang)));
    if (invalid) setProblem(problemLine(invalid, lang));
  }
  return (
    <Cover offer={{ work }} actions={children}>
      <Problem text={problem} />
      <PlayButton isFirst onPress={play} />
    </Cover>
  );
}

/** The match that opened this screen left its work in the history entry. */
export function NextPupil() {
  const t = webDecksText[useLang()];
  const offer = keptHere<Arriving>()?.offer;
  return offer ? <Homework offer={offer} /> : <Missing text={t.noDeckInPage} />;
}
