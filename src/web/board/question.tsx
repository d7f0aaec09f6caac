import { useLayoutEffect, useRef } from 'preact/hooks';
import { quizText } from '../../activities/quiz/narrator.ts';
import { spokenFace } from '../../app/faces.ts';
import { kindOfFace } from '../../core/faces.ts';
import type { BaseView } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import { range } from '../../core/lists.ts';
import { cardOf } from '../../core/media.ts';
import { asksByItself, choiceCell, USUAL_CHOICES } from '../../core/question.ts';
import { must } from '../../core/result.ts';
import { boxOfAll } from '../../core/text-box.ts';
import { Face } from '../board/face.tsx';
import { useLang } from '../state/settings.ts';
import { Icon } from '../ui/button.tsx';
import { usesTouch } from '../ui/focus.ts';
import { around, directionOf, keyOf, moveFocus, useKeys } from '../ui/keys.ts';
import { tell } from '../ui/notices.tsx';
import { sharedSize, wideSize } from './face.tsx';
import { cellOf } from './grid.tsx';

export interface QuestionProps {
  view: BaseView;
  /** Whether the answer is awaited from this side. */
  awaiting: boolean;
  /** The choice that the arrows have reached. */
  aimed: number | null;
  onAim(choice: number): void;
  onPick(cell: Cell): void;
}

/** Past these lengths, each text takes the whole width. */
const LONG_PROMPT = 60;
const LONG_CHOICE = 24;

/**
 * The question in play, over the board; or the one just missed, with its right answer marked. The focus
 * stays on the board beneath, since a screen reader says each place that it comes to before any news.
 */
export function QuestionCard({ view, awaiting, aimed, onAim, onPick }: QuestionProps) {
  const lang = useLang();
  const t = quizText[lang];
  const { asking: question, correction: missed } = view;
  const { prompt, choices } = must(missed ?? question);
  const panel = useRef<HTMLDivElement>(null);
  const isOpen = !missed && awaiting;
  // With no keys, a screen reader would have to be swiped over the rest of the board.
  useLayoutEffect(() => {
    if (isOpen && usesTouch()) panel.current?.focus();
  }, [isOpen]);
  useLayoutEffect(() => {
    if (aimed !== null)
      panel.current?.querySelector('.aimed')?.scrollIntoView({ block: 'nearest' });
  }, [aimed]);

  const nameOf = (choice: number) => `${choice + 1}: ${spokenFace(must(choices[choice]), lang)}`;
  const choose = (choice: number) => isOpen && onPick(choiceCell(view, choice));
  useKeys((event) => {
    const key = keyOf(event);
    if (/^\d$/.test(key)) {
      if (!event.repeat && choices[Number(key) - 1] !== undefined) choose(Number(key) - 1);
      return true;
    }
    const direction = directionOf(event);
    if (!direction || !isOpen) return direction !== undefined;
    const step = direction === 'up' || direction === 'left' ? -1 : 1;
    if (cellOf(event.target) === null) moveFocus(step, must(panel.current));
    else {
      const next = must(around(range(choices.length), aimed ?? -1, step));
      onAim(next);
      tell(nameOf(next), 0);
    }
    return true;
  });

  const card = cardOf(view.media, prompt);
  const verdictOf = (face: string) =>
    face === missed?.right ? 'right' : face === missed?.given ? 'wrong' : missed ? 'idle' : '';
  const isWordy =
    (card.face.length > LONG_PROMPT || choices.some(({ length }) => length > LONG_CHOICE)) &&
    [card.face, ...choices].every((face) => kindOfFace(face) === 'text');

  return (
    <div
      class={`question ${isWordy ? 'wordy' : ''} of-${kindOfFace(card.face)}`}
      role="toolbar"
      aria-label={t.question(spokenFace(prompt, lang))}
      tabIndex={-1}
      ref={panel}
    >
      <p class="asks" aria-hidden="true">
        {asksByItself(card.face) ? t.whichAnswer : t.whichPair}
      </p>
      <div class="prompt" aria-hidden="true" style={wideSize([prompt])}>
        <span class="side front">
          <Face card={card} />
        </span>
      </div>
      <div
        class={choices.length > USUAL_CHOICES ? 'answers-offered crowded' : 'answers-offered'}
        style={{ ...sharedSize(boxOfAll(choices)), ...wideSize(choices) }}
      >
        {choices.map((face, choice) => (
          <button
            key={face}
            type="button"
            class={`offer ${choice === aimed ? 'aimed' : verdictOf(face)}`}
            aria-label={nameOf(choice)}
            aria-disabled={!isOpen || undefined}
            tabIndex={missed ? -1 : 0}
            onClick={() => choose(choice)}
          >
            <span class="side front">
              <Face card={cardOf(view.media, face)} isLabelled />
            </span>
            <span class="number">
              {missed && verdictOf(face) !== 'idle' ? (
                <Icon name={face === missed.right ? 'check' : 'close'} />
              ) : (
                choice + 1
              )}
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
