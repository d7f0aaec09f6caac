import { useLayoutEffect, useState } from 'preact/hooks';
import { deckOf } from '../../activities/registry.ts';
import { taskName } from '../../app/quests.ts';
import { languagesOf } from '../../core/media.ts';
import { must } from '../../core/result.ts';
import type { KeptAttempt } from '../../library/history.ts';
import { namesOf } from '../../match/record.ts';
import type { Referee } from '../../match/referee.ts';
import type { Attempt } from '../../match/summary.ts';
import { dailyPlan, dailyTasks, isDone, partsOf } from '../../quests/daily.ts';
import { starsOf } from '../../quests/stars.ts';
import { type Stage, stageAfter, stageNamed, stagePlan, trailOf } from '../../quests/trail.ts';
import { commonText } from '../../text/common.ts';
import { questText } from '../../text/quests.ts';
import { webText } from '../../text/web.ts';
import { host } from '../host/host.ts';
import { MatchScreen } from '../match/match-screen.tsx';
import { goBack, pathTo, swap } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { Button } from '../ui/button.tsx';
import { noteAttempt, playQuest, useAttempts } from './attempts.tsx';

interface Onward {
  attempt: Attempt;
  name: string;
  isFromQuest: boolean;
}

const leaveFor = (path: string, isFromQuest: boolean) => (isFromQuest ? goBack() : swap(path));

function AfterStage({ attempt, name, isFromQuest }: Onward) {
  const lang = useLang();
  const t = questText[lang];
  const { stages } = trailOf(useAttempts(name, 'trail') ?? []);
  const stage = stageNamed(attempt.id);
  const mayGoOn = starsOf(attempt) > 0 || Boolean(stage?.isSide);
  const next = stage && mayGoOn && stages.find(({ id }) => id === stageAfter(stage)?.id);
  // A land ends on the map, which has its medal and the way to the next.
  const isAtEnd = mayGoOn && !next;
  const play = (to: Stage, underWay?: KeptAttempt) =>
    playQuest(() => stagePlan(to, name, lang, host.random), underWay, {
      replaces: true,
      isFromQuest,
    });
  return (
    <>
      {next && (
        <Button
          look="primary"
          icon="play"
          isFirst
          label={t.nextStage}
          onPress={() => play(next, next.underWay)}
        />
      )}
      {stage && (
        <Button
          look={next || isAtEnd ? 'tool' : 'primary'}
          icon="again"
          label={webText[lang].actions.rematch}
          onPress={() => play(stage)}
        />
      )}
      <Button
        look={isAtEnd ? 'primary' : 'tool'}
        icon="map"
        isFirst={isAtEnd}
        label={t.map}
        onPress={() => leaveFor(pathTo('trail'), isFromQuest)}
      />
    </>
  );
}

function AfterPart({ attempt: { id: day, game }, name, isFromQuest }: Onward) {
  const t = questText[useLang()].daily;
  const attempts = useAttempts(name, 'daily');
  const left = partsOf(attempts ?? [], day).find((part) => part.game !== game && !isDone(part));
  const goOn = () =>
    left
      ? playQuest(() => dailyPlan(day, left.game, name), left.attempt, {
          replaces: true,
          isFromQuest,
        })
      : leaveFor(pathTo('daily', day), isFromQuest);
  const label = left
    ? t[dailyTasks(day)[left.game].kind === 'pairs' ? 'toBoard' : 'toPuzzle']
    : t.result;
  return (
    <Button
      look="primary"
      icon={left ? 'play' : 'share'}
      isFirst
      off={!attempts}
      label={label}
      onPress={goOn}
    />
  );
}

/** A stage of the trail or a part of a day's challenge, which ends on the way to the next. */
export function QuestMatch({ match, isFromQuest }: { match: Referee; isFromQuest: boolean }) {
  const lang = useLang();
  const [frame, setFrame] = useState(() => match.frame());
  useLayoutEffect(
    () =>
      match.watch((now) => {
        noteAttempt(now);
        if (now.view.outcome) setFrame(now);
      }),
    [match],
  );
  const t = questText[lang];
  const attempt = must(frame.attempt);
  const stage = attempt.kind === 'trail' && stageNamed(attempt.id);
  const [name] = namesOf(frame.players);
  const After = attempt.kind === 'trail' ? AfterStage : AfterPart;
  return (
    <MatchScreen
      match={match}
      title={
        stage
          ? t.stage(stage.number)
          : attempt.kind === 'daily'
            ? t.daily.short
            : commonText[lang].quests.trail
      }
      intro={
        stage
          ? [t.stage(stage.number), taskName(stage.task, lang)]
          : [commonText[lang].quests[attempt.kind]]
      }
      kind="quest"
      voices={languagesOf(deckOf(match.plan) ?? {})}
      afterwards={name && <After {...{ attempt, name, isFromQuest }} />}
    />
  );
}
