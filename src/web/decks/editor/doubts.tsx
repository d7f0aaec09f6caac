import { useId } from 'preact/hooks';
import type { Doubt, Reading } from '../../../decks/read/types.ts';
import { choiceLabel, doubtQuestions } from '../../../text/deck-doubts.ts';
import { useLang } from '../../state/settings.ts';

/** What the reader cannot know: each way to read the list, as its first pairs, to pick with one tap. */
export function DoubtChoices({
  doubt,
  onChoose,
}: {
  doubt: Doubt;
  onChoose(reading: Reading): void;
}) {
  const lang = useLang();
  const id = useId();
  return (
    <section class="doubt" aria-labelledby={id}>
      <h2 id={id}>{doubtQuestions[lang][doubt.code]}</h2>
      <div class="readings">
        {doubt.choices.map(({ reading, pairs }) => (
          <button
            key={JSON.stringify(reading)}
            type="button"
            class="reading"
            onClick={() => onChoose(reading)}
          >
            <strong>{choiceLabel(reading, lang)}</strong>
            {pairs.map(([a, b], index) => (
              <span key={index} class="pair" data-tone={index}>
                <bdi>{a}</bdi> <bdi>{b}</bdi>
              </span>
            ))}
          </button>
        ))}
      </div>
    </section>
  );
}
