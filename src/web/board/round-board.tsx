import { useEffect } from 'preact/hooks';
import { titleOf } from '../../activities/list.ts';
import { quizText } from '../../activities/quiz/narrator.ts';
import { roundText } from '../../activities/round/narrator.ts';
import type { RoundView } from '../../activities/round/rules.ts';
import { cardOf } from '../../core/media.ts';
import { must } from '../../core/result.ts';
import { speechText } from '../../text/speech.ts';
import { canHear, say, useHearing } from '../media/speech.tsx';
import { useLang } from '../state/settings.ts';
import { Icon } from '../ui/button.tsx';
import { Faces } from './face.tsx';
import type { BoardProps } from './grid.tsx';

const ICONS = { waiting: null, first: 'check', later: 'again', missed: 'close' } as const;

/** One for each card of a round. */
export function Pips({ view }: { view: RoundView }) {
  const lang = useLang();
  return (
    <span
      class="pips"
      role="img"
      aria-label={speechText[lang].found(view.scores?.[0] ?? 0, view.cols)}
    >
      {view.states.map((state, card) => (
        <i key={card} class={card === view.at && !view.correction ? `${state} now` : state} />
      ))}
    </span>
  );
}

/** Says a card as it comes up, if it has a voice. */
export function useSaidPrompt(view: RoundView, prompt: string | undefined): void {
  const card = cardOf(view.media, prompt ?? '');
  const isHeard = !view.correction && canHear(card);
  useEffect(() => void (isHeard && say(card)), [view.moves, isHeard]);
}

/** The cards that have been asked, those that were missed first. */
export function Asked({ view }: { view: RoundView }) {
  const t = roundText[useLang()];
  const rows = view.shown
    .flatMap((faces, card) => (faces ? { faces, card, state: must(view.states[card]) } : []))
    .sort((a, b) => Number(a.state === 'first') - Number(b.state === 'first'));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ul class="asked" tabIndex={0}>
      {rows.map(({ faces, card, state }) => {
        const icon = ICONS[state];
        return (
          <li key={card} class={state}>
            <span role="img" aria-label={t.states[state]}>
              {icon && <Icon name={icon} />}
            </span>
            <span>
              <Faces faces={faces} media={view.media} between=" = " />
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** Under a question there is one cell, which keeps the focus for the keys. */
export function RoundBoard({ view, onPress }: BoardProps & { view: RoundView }) {
  const lang = useLang();
  useHearing();
  useSaidPrompt(view, onPress && view.asking?.prompt);
  if (!onPress || view.outcome) return <Asked view={view} />;
  return (
    <div role="toolbar" aria-label={titleOf('choose', lang)}>
      <button
        type="button"
        class="unseen"
        data-cell={0}
        data-first
        aria-label={quizText[lang].whichPair}
        onClick={(click) => onPress(0, click)}
      />
    </div>
  );
}
