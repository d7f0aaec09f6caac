import { useEffect } from 'preact/hooks';
import { dayOf } from '../../core/dates.ts';
import { sum } from '../../core/lists.ts';
import { MOST_STARS } from '../../quests/stars.ts';
import { LANDS, stagePlan, trailOf } from '../../quests/trail.ts';
import { commonText } from '../../text/common.ts';
import { questText } from '../../text/quests.ts';
import { avatarOf } from '../comfort/avatars.ts';
import { ComfortButton } from '../comfort/comfort-button.tsx';
import { usePlayer } from '../comfort/use-player.tsx';
import { host } from '../host/host.ts';
import { loadLibrary } from '../media/art.tsx';
import { pathTo } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { ART } from '../ui/art.ts';
import { Icon } from '../ui/button.tsx';
import { tell } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { Picture } from '../ui/picture.tsx';
import { playQuest, useAttempts } from './attempts.tsx';
import { TrailMap } from './map/map.tsx';
import type { Step } from './map/stop.tsx';

export function TrailScreen() {
  const lang = useLang();
  const t = questText[lang];
  const { name, canPlay, field } = usePlayer();
  const attempts = useAttempts(name, 'trail');
  const { stages, next, finished } = trailOf(attempts ?? []);
  useEffect(() => void loadLibrary(), []);
  const isFinished = finished.length === LANDS.length;
  if (!attempts) return null;

  const play = (stage: Step) =>
    canPlay && playQuest(() => stagePlan(stage, name, lang, host.random), stage.underWay);
  function sayLocked({ number }: Step): void {
    const first =
      stages.findLast((stage) => stage.isOpen && !stage.isSide && stage.number < number) ?? next;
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
      <TrailMap
        attempts={attempts}
        avatar={avatarOf(name) ?? ART.child}
        onPress={(stage) => (stage.isOpen ? play(stage) : sayLocked(stage))}
      />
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
