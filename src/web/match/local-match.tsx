import type { ComponentChild } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { activityOf, deckOf } from '../../activities/registry.ts';
import { openRecord } from '../../app/open-record.ts';
import { attemptWithId } from '../../classes/enrolment.ts';
import { languagesOf } from '../../core/media.ts';
import { fail, must, ok, type Result } from '../../core/result.ts';
import { enrolmentOf } from '../../library/enrolments.ts';
import { lessonToday } from '../../library/lessons.ts';
import { findMatch, writeOrWarn } from '../../library/matches.ts';
import type { Frame } from '../../match/live-match.ts';
import { type Plan, planOf } from '../../match/plan.ts';
import { furthest, levelOf, type MatchRecord, namesOf, progressOf } from '../../match/record.ts';
import { type Host, Referee } from '../../match/referee.ts';
import { canStudy } from '../../study/progress.ts';
import { webText } from '../../text/web.ts';
import { LessonMatch } from '../classes/lesson/lesson-match.tsx';
import { host, loadMind } from '../host/host.ts';
import { preloadDeck } from '../media/files.ts';
import { library, readOrWarn, warnOnce } from '../state/library.ts';
import { keepHere, keptHere, pathTo, type Route } from '../state/route.ts';
import { remember, settings } from '../state/settings.ts';
import { useLoaded } from '../state/signal.ts';
import { AfterRound, StudyButton } from '../study/buttons.tsx';
import { Missing } from '../ui/page.tsx';
import { MatchScreen } from './match-screen.tsx';
import type { Kept } from './start-match.ts';

async function open(
  id: string,
): Promise<Result<{ referee: Referee; screen: ComponentChild }, string>> {
  const { lang } = settings.get();
  const { plan: asked, unstored, pupil, isFromQuest = false } = keptHere<Partial<Kept>>() ?? {};
  const found = await readOrWarn((shelves) => findMatch(shelves, id));
  const enrolment =
    (await readOrWarn(function* (shelves) {
      return yield* pupil ? shelves.enrolments.get(pupil.token) : enrolmentOf(shelves, id);
    })) ?? pupil;
  const stored = enrolment?.isApart ? attemptWithId(enrolment, id) : found?.record;
  const record = unstored ? furthest(stored, unstored) : stored;
  if (!record) return fail(webText[lang].noSuchMatch);
  const opened = openRecord(id, record, lang);
  if (!opened.ok) return opened;
  const plan = asked ?? planOf(opened.value.record, found?.deck);
  await preloadDeck(deckOf(plan));
  const referee = (own: Host, usual: Plan) =>
    Referee.resume(opened.value.record, own, asked ?? usual, stored ? progressOf(stored) : 0);
  if (enrolment)
    return ok((await import('../classes/pupil/attempt.tsx')).seatPupil(enrolment, referee));
  const match = referee(host, plan);
  if (opened.value.record.quest) {
    const { QuestMatch } = await import('../quests/screens.ts');
    return ok({ referee: match, screen: <QuestMatch match={match} isFromQuest={isFromQuest} /> });
  }
  const { record: dealt } = opened.value;
  const held =
    dealt.lesson &&
    (await writeOrWarn(library, warnOnce, (shelves) =>
      lessonToday(shelves, must(dealt.lesson), dealt.players.length),
    ));
  if (held) return ok({ referee: match, screen: <LessonMatch match={match} held={held} /> });
  const deck = (asked ?? found?.deck) && namesOf(dealt.players).length === 1 ? deckOf(plan) : null;
  const afterwards = dealt.study ? (
    <AfterRound match={match} isFromStudy={isFromQuest} />
  ) : deck && canStudy(deck) ? (
    <StudyButton deck={deck} />
  ) : undefined;
  return ok({
    referee: match,
    screen: (
      <MatchScreen match={match} voices={languagesOf(deckOf(plan) ?? {})} afterwards={afterwards} />
    ),
  });
}

/** A match that this browser referees. */
export function LocalMatch({ argument: id }: Route) {
  const opened = useLoaded(() => open(id));

  useLayoutEffect(() => {
    if (!opened?.ok) return undefined;
    const { referee: match } = opened.value;
    const before = keptHere<Partial<Kept>>();
    loadMind(activityOf(match.plan).name);
    let kept: MatchRecord | string | undefined;
    // A rematch has a new id, and the address follows it.
    const follow = ({ id: now, stored }: Frame) => {
      const unstored = stored ? undefined : match.record;
      if ((unstored ?? now) !== kept)
        keepHere({ ...before, plan: match.plan, unstored } satisfies Kept, pathTo('match', now));
      kept = unstored ?? now;
    };
    follow(match.frame());
    const stop = match.watch((frame, [event]) => {
      follow(frame);
      // The set-up then starts on the opponent that was suggested and taken.
      if (event?.type === 'start' && levelOf(frame.players) === 'auto')
        remember(`${activityOf(match.plan).name}.level`, 'auto');
    });
    return () => {
      stop();
      void match.leave();
    };
  }, [opened]);

  if (!opened) return null;
  return opened.ok ? opened.value.screen : <Missing text={opened.error} />;
}
