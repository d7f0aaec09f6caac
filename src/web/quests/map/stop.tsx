import { taskName } from '../../../app/quests.ts';
import type { KeptAttempt } from '../../../library/history.ts';
import type { Progress } from '../../../quests/trail.ts';
import { matchText } from '../../../text/match.ts';
import { questText } from '../../../text/quests.ts';
import { useLang } from '../../state/settings.ts';
import { Icon } from '../../ui/button.tsx';
import { Stars } from '../stars.tsx';
import { TaskArt } from '../task-art.tsx';
import { spotOf, styleAt } from './road.ts';

export type Step = Progress<KeptAttempt>;

export function Stop({
  stage,
  isNext,
  onPress,
}: {
  stage: Step;
  isNext: boolean;
  onPress(): void;
}) {
  const lang = useLang();
  const t = questText[lang];
  const name = taskName(stage.task, lang) + (stage.isSide ? `, ${t.side}` : '');
  const state = stage.isOpen ? matchText[lang].stars(stage.stars) : t.locked;
  return (
    <button
      type="button"
      class="stop"
      style={styleAt(spotOf(stage))}
      aria-label={`${t.stage(stage.number)}: ${name}. ${state}`}
      aria-current={isNext ? 'step' : undefined}
      aria-disabled={!stage.isOpen || undefined}
      onClick={onPress}
    >
      <TaskArt task={stage.task} />
      <span class="plaque">
        {stage.number}
        {stage.isOpen ? <Stars count={stage.stars} /> : <Icon name="lock" />}
      </span>
    </button>
  );
}
