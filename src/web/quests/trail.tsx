import { useEffect, useLayoutEffect } from 'preact/hooks';
import { taskName } from '../../app/quests.ts';
import { dayOf } from '../../core/dates.ts';
import { sum } from '../../core/lists.ts';
import type { KeptAttempt } from '../../library/history.ts';
import { MOST_STARS } from '../../quests/stars.ts';
import { LANDS, type Land, type Progress, stagePlan, trailOf } from '../../quests/trail.ts';
import { commonText } from '../../text/common.ts';
import { matchText } from '../../text/match.ts';
import { questText } from '../../text/quests.ts';
import { avatarOf } from '../comfort/avatars.ts';
import { ComfortButton } from '../comfort/comfort-button.tsx';
import { usePlayer } from '../comfort/use-player.tsx';
import { host } from '../host/host.ts';
import { Art, loadLibrary } from '../media/art.tsx';
import { pathTo } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Icon } from '../ui/button.tsx';
import { tell } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { Picture } from '../ui/picture.tsx';
import { playQuest, useAttempts } from './attempts.tsx';
import { Stars } from './stars.tsx';
import { TaskArt } from './task-art.tsx';

const SCENERY: Record<Land, { tone: number; face: string }> = {
  garden: { tone: 2, face: '🌷' },
  beach: { tone: 4, face: '🏝️' },
  forest: { tone: 1, face: '🌲' },
  mountain: { tone: 0, face: '🌋' },
  space: { tone: 3, face: '🚀' },
};

/** Through the middles of a land's eight stages: along the top, round the side and back. */
const PATH = 'M12.5 -8V25H87.5Q98 25 98 50T87.5 75H12.5V108';

type Step = Progress<KeptAttempt>;

function StageButton({
  stage,
  avatar,
  onPress,
}: {
  stage: Step;
  avatar: string | null;
  onPress(): void;
}) {
  const lang = useLang();
  const t = questText[lang];
  const state = stage.isOpen ? matchText[lang].stars(stage.stars) : t.locked;
  return (
    <button
      type="button"
      class="stop"
      aria-label={`${t.stage(stage.number)}: ${taskName(stage.task, lang)}. ${state}`}
      aria-current={avatar ? 'step' : undefined}
      aria-disabled={!stage.isOpen || undefined}
      onClick={onPress}
    >
      <TaskArt task={stage.task} />
      <span class="count">{stage.number}</span>
      {avatar && (
        <span class="walker">
          <Picture face={avatar} />
        </span>
      )}
      {stage.isOpen ? <Stars count={stage.stars} /> : <Icon name="lock" />}
    </button>
  );
}

export function TrailScreen() {
  const lang = useLang();
  const t = questText[lang];
  const { name, canPlay, field } = usePlayer();
  const attempts = useAttempts(name, 'trail');
  const { stages, next } = trailOf(attempts ?? []);
  useEffect(() => void loadLibrary(), []);
  const isFinished = stages.every(({ stars }) => stars > 0);
  useLayoutEffect(() => {
    document
      .querySelector(isFinished ? '.finish' : '.stop[aria-current]')
      ?.scrollIntoView({ block: 'nearest' });
  }, [attempts === undefined]);
  if (!attempts) return null;

  const play = (stage: Step) =>
    canPlay && playQuest(() => stagePlan(stage, name, lang, host.random), stage.underWay);
  function sayLocked({ number }: Step): void {
    const first = stages.findLast((stage) => stage.isOpen && stage.number < number) ?? next;
    tell(t.playFirst(number, first.number));
  }
  const earned = sum(stages.map(({ stars }) => stars));
  const total = (
    <span class="total" role="img" aria-label={t.allStars(earned, MOST_STARS * stages.length)}>
      <Picture face={ART.star} />
      {earned}
    </span>
  );
  return (
    <Page
      title={commonText[lang].quests.trail}
      kind="trail"
      tools={
        <>
          {total}
          <ComfortButton look="round" />
        </>
      }
    >
      <div class="fields">
        {field}
        <a class="button" href={pathTo('daily')}>
          <span class="calendar" aria-hidden="true">
            {Number(dayOf(Date.now()).slice(-2))}
          </span>
          {commonText[lang].quests.daily}
        </a>
      </div>
      {LANDS.map((land) => (
        <section key={land} class="land" data-tone={SCENERY[land].tone}>
          <h2>
            {t.lands[land]}
            <Art face={SCENERY[land].face} />
          </h2>
          <div class="way">
            <svg class="path" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
              <path d={PATH} />
            </svg>
            {stages
              .filter((stage) => stage.land === land)
              .map((stage) => (
                <StageButton
                  key={stage.id}
                  stage={stage}
                  avatar={stage === next ? (avatarOf(name) ?? ART.child) : null}
                  onPress={() => (stage.isOpen ? play(stage) : sayLocked(stage))}
                />
              ))}
          </div>
        </section>
      ))}
      <p class={isFinished ? 'panel finish reached' : 'panel finish'}>
        <Picture face={ART.trophy} />
        {isFinished ? t.finished : t.toFinish}
      </p>
      <div class="start">
        <button type="button" class="button primary large" data-first onClick={() => play(next)}>
          <Icon name="play" />
          {t.playStage(next.number)}
        </button>
      </div>
    </Page>
  );
}
