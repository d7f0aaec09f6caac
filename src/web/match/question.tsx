import { useLayoutEffect, useRef } from 'preact/hooks';
import { correctionIn, questionIn } from '../../app/activities.ts';
import { spokenFace } from '../../app/faces.ts';
import { questionLine } from '../../app/narration.ts';
import type { Cell } from '../../core/grid.ts';
import { must } from '../../core/result.ts';
import { boxOfAll } from '../../core/text-box.ts';
import type { View } from '../../games/registry.ts';
import { choiceCell } from '../../games/velha/questions.ts';
import { commonText } from '../../text/common.ts';
import { matchText } from '../../text/match.ts';
import { Face } from '../board/face.tsx';
import { sharedSize } from '../board/words.tsx';
import { useLang } from '../state/settings.ts';
import { Icon } from '../ui/button.tsx';
import { directionOf, keyOf, moveFocus, useKeys } from '../ui/keys.ts';
import { cardIn } from './commentator.ts';

interface Props {
  view: View;
  /** Whether the answer is awaited from this side. */
  awaiting: boolean;
  onPick(cell: Cell): void;
}

/** The question in play, over the board; or the one just missed, with its right answer marked. */
export function QuestionCard({ view, awaiting, onPick }: Props) {
  const lang = useLang();
  const t = matchText[lang].quiz;
  const [question, missed] = [questionIn(view), correctionIn(view)];
  const { prompt, choices } = must(question ?? missed);
  const panel = useRef<HTMLDivElement>(null);
  // The panel takes the focus and not a choice, so the Enter that picked the cell cannot also answer.
  useLayoutEffect(() => {
    if (awaiting && question) panel.current?.focus();
  }, [prompt]);
  useLayoutEffect(() => {
    if (missed) document.querySelector<HTMLElement>('.status button')?.focus();
  }, [missed === null]);

  const choose = (choice: number) => question && awaiting && onPick(choiceCell(view, choice));
  useKeys((event) => {
    const key = keyOf(event);
    if (/^\d$/.test(key)) {
      if (!event.repeat && choices[Number(key) - 1] !== undefined) choose(Number(key) - 1);
      return true;
    }
    const direction = directionOf(event);
    if (direction && question)
      moveFocus(direction === 'up' || direction === 'left' ? -1 : 1, must(panel.current));
    return direction !== undefined;
  });

  const card = cardIn(view, prompt);
  const verdictOf = (face: string) =>
    face === missed?.right ? 'right' : face === missed?.given ? 'wrong' : missed ? 'idle' : '';
  return (
    <div
      class="question"
      role="toolbar"
      aria-roledescription={commonText[lang].shortQuiz}
      aria-label={awaiting && question ? questionLine({ prompt, choices }, lang) : t.whichPair}
      tabIndex={-1}
      ref={panel}
    >
      <p class="asks" aria-hidden="true">
        {t.whichPair}
      </p>
      <div class="prompt" aria-hidden="true">
        <span class="side front">
          <Face card={card} />
        </span>
      </div>
      <div class="answers-offered" style={sharedSize(boxOfAll(choices))}>
        {choices.map((face, choice) => (
          <button
            key={face}
            type="button"
            class={`offer ${verdictOf(face)}`}
            aria-label={`${choice + 1}: ${spokenFace(face, lang)}`}
            aria-disabled={!(question && awaiting) || undefined}
            tabIndex={missed ? -1 : 0}
            onClick={() => choose(choice)}
          >
            <span class="side front">
              <Face card={cardIn(view, face)} isLabelled />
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
