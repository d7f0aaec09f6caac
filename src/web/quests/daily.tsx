import { useEffect } from 'preact/hooks';
import { dayName } from '../../app/history.ts';
import { dailyResult, partName, partState } from '../../app/quests.ts';
import { dayOf } from '../../core/dates.ts';
import type { KeptAttempt } from '../../library/history.ts';
import { dailyPlan, dailyTasks, hasCome, isDone, type Part, partsOf } from '../../quests/daily.ts';
import { starsOf } from '../../quests/stars.ts';
import { commonText } from '../../text/common.ts';
import { questText } from '../../text/quests.ts';
import { usePlayer } from '../comfort/use-player.tsx';
import { loadLibrary } from '../media/art.tsx';
import { go, keepHere, pathTo, type Route } from '../state/route.ts';
import { useLang } from '../state/settings.ts';
import { Icon } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { ShareText } from '../ui/sharing.tsx';
import { playQuest, useAttempts } from './attempts.tsx';
import { Stars } from './stars.tsx';
import { TaskArt } from './task-art.tsx';

/** The argument is a date, or anything else for today. */
export function DailyScreen({ argument: asked }: Route) {
  const lang = useLang();
  const t = questText[lang].daily;
  const day = hasCome(asked, Date.now()) ? asked : dayOf(Date.now());
  const { name, canPlay, field } = usePlayer();
  const attempts = useAttempts(name, 'daily');
  useEffect(() => void loadLibrary(), []);
  if (!attempts) return null;

  const parts = partsOf(attempts, day);
  const left = parts.find((part) => !isDone(part));
  function open({ game, attempt }: Part<KeptAttempt>): void {
    // Whoever comes back after midnight must find the day that they played.
    keepHere(undefined, pathTo('daily', day));
    if (attempt?.result) go(pathTo('review', attempt.match));
    else if (canPlay) playQuest(() => dailyPlan(day, game, name), attempt);
  }
  return (
    <Page title={commonText[lang].quests.daily} kind="daily">
      <p data-said>
        <strong>{dayName(day, lang)}.</strong> {t.about}
      </p>
      <div class="fields">{field}</div>
      {parts.some(isDone) && (
        <section class="panel">
          <h2>{t.result}</h2>
          <p>{t.toShare}</p>
          <ShareText
            text={dailyResult(day, parts, lang)}
            label={t.result}
            copy={t.copy}
            copied={t.copied}
            rows={2 + 2 * parts.filter(isDone).length}
          />
        </section>
      )}
      {parts.map((part) => (
        <button key={part.game} type="button" class="panel entry" onClick={() => open(part)}>
          <TaskArt task={dailyTasks(day)[part.game]} />
          <span class="about">
            <strong>{partName(day, part, lang)}</strong>
            {part.attempt?.result && <Stars count={starsOf(part.attempt)} />}
            <small>{partState(part, lang)}</small>
          </span>
          <Icon name={isDone(part) ? 'lens' : 'play'} />
        </button>
      ))}
      {left && (
        <div class="start">
          <button type="button" class="button primary large" data-first onClick={() => open(left)}>
            <Icon name="play" />
            {commonText[lang].play}
          </button>
        </div>
      )}
    </Page>
  );
}
