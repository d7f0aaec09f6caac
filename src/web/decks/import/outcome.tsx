import { useId } from 'preact/hooks';
import { deckWarnings, lostLines } from '../../../app/deck-remarks.ts';
import {
  type Doubt,
  isFrame,
  type ReadDeck,
  type Reading,
  type Skipped,
} from '../../../decks/read/types.ts';
import { deckText } from '../../../text/deck-commands.ts';
import { choiceLabel, doubtQuestions } from '../../../text/deck-doubts.ts';
import { deckNotes, skippedLine, titleLine } from '../../../text/deck-reading.ts';
import { word } from '../../../text/translated.ts';
import { webDecksText } from '../../../text/web-decks.ts';
import { importText } from '../../../text/web-import.ts';
import { useLang } from '../../state/settings.ts';
import { Pairs } from '../pair-list.tsx';

const MOST_SKIPPED = 20;
const FIRST_PAIRS = 3;

/** What a list gives: its first pairs, the lines that were left out, and the reader's notes. */
export function Outcome({ deck }: { deck: ReadDeck }) {
  const lang = useLang();
  const t = importText[lang];
  const { title, pairs, skipped, notes } = deck;
  const lost = lostLines(deck);
  const framing = skipped.filter(({ reason }) => isFrame(reason));
  const listed = (lines: Skipped[]) => (
    <ul>
      {lines.slice(0, MOST_SKIPPED).map((line) => (
        <li key={line.line}>{skippedLine(line, lang)}</li>
      ))}
      {lines.length > MOST_SKIPPED && (
        <li>{webDecksText[lang].andMore(lines.length - MOST_SKIPPED)}</li>
      )}
    </ul>
  );
  const remarks = [
    title && titleLine(title, lang),
    ...notes
      .filter(({ code }) => code !== 'other-sheets' && code !== 'extra-columns')
      .map((note) => word(deckNotes[lang], note)),
    ...deckWarnings(deck, lang),
  ];
  return (
    <>
      <div class="pairs">
        <Pairs pairs={pairs.slice(0, FIRST_PAIRS)} />
      </div>
      {lost.length > 0 && (
        <div class="warning skipped">
          <strong>{deckText[lang].skipped(lost.length)}</strong>
          {listed(lost)}
          <small>{t.keptToMend}</small>
        </div>
      )}
      {framing.length > 0 && (
        <details>
          <summary>{t.framing(framing.length)}</summary>
          {listed(framing)}
        </details>
      )}
      {remarks.filter(Boolean).map((remark) => (
        <p key={remark} class="note">
          {remark}
        </p>
      ))}
    </>
  );
}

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
      <h3 id={id}>{doubtQuestions[lang][doubt.code]}</h3>
      <div class="readings">
        {doubt.choices.map(({ reading, pairs }) => (
          <button
            key={JSON.stringify(reading)}
            type="button"
            class="reading"
            onClick={() => onChoose(reading)}
          >
            <strong>{choiceLabel(reading, lang)}</strong>
            <Pairs pairs={pairs} />
          </button>
        ))}
      </div>
    </section>
  );
}
